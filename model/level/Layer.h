#pragma once

#include "model/grid/Id.h"
#include "model/level/LayerRenderSettings.h"
#include "model/level/Paint.h"
#include "model/tileset/ImageAsset.h"

namespace keepsmith::model {

// The first five kinds are material layers, whose tiles are derived from their cells.
enum class LayerKind { Floor, Roads, Walls, Doors, Plants, Objects, Tiles, Group, Image };

inline constexpr EnumNames<LayerKind, 9> layerKindNames{
    "floor", "roads", "walls", "doors", "plants", "objects", "tiles", "group", "image"};
inline constexpr int maxLayers = 1000;

constexpr bool isMaterialLayer(LayerKind kind)
{
    return kind < LayerKind::Objects;
}

// A ground cell is exactly one of floor, wall or door. The three ground layers each show their part
// of one shared set of cells, which the floor layer stores.
constexpr bool isGroundLayer(LayerKind kind)
{
    return kind == LayerKind::Floor || kind == LayerKind::Walls || kind == LayerKind::Doors;
}

struct Layer;
using LayerId = Id<Layer>;

struct Layer {
    LayerId id;
    LayerKind kind = LayerKind::Floor;
    QString name;
    LayerId group; // The parent group, or null at the top level.
    bool isVisible = true;
    bool isLocked = false;
    double opacity = 1;
    Paint paint; // Excludes the paint that rooms own.
    // Ground or plants painted outside rooms and corridors. Rooms and corridors cover these cells.
    Grid<Cell> terrain;
    LayerRenderSettings renderSettings;
    ImageAsset image; // Used only by an image layer.
    Properties properties;
    QJsonObject tiled; // Other fields of Tiled's JSON. Empty unless imported from a map.

    bool hasTiles() const { return isMaterialLayer(kind) || kind == LayerKind::Tiles; }
    bool operator==(const Layer &) const = default;
};

} // namespace keepsmith::model
