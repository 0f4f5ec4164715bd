#pragma once

#include "model/project/Project.h"

#include <optional>

namespace keepsmith::model {

// Identifies one color of a Wang set, which is painted directly on a tile layer.
struct Terrain {
    QString tileset;
    int setIndex = 0; // An index, because Tiled allows duplicate set and color names.
    int label = 1;    // The color's index plus 1.

    // Returns null if `tilesets` lacks the tileset, the Wang set or the color.
    const WangSet *findWangSet(const QList<Tileset> &tilesets) const;

    bool operator==(const Terrain &) const = default;
};

// Returns the terrains of `tileset` that appear in at least one tile.
QList<Terrain> getTerrains(const Tileset &tileset);
// Returns the terrains of all tilesets except those of the built-in themes. If `level` is an
// imported map, the terrains of its own tilesets are first.
QList<Terrain> getAvailableTerrains(const Project &project, const Level &level);
// Returns whether `level` is an imported map that references the tileset `tilesetName`.
bool isMapTileset(const Project &project, const Level &level, const QString &tilesetName);

// Returns the terrain that painting `name` uses: the Wang color of that name, or the color of a
// material that is drawn with a Wang set of the imported map. Returns nullopt if there is none, or
// if `name` is a material that is painted on the theme's material layers.
std::optional<Terrain> findTerrain(const Project &project, const Level &level, const QString &name);

// Returns the grid projection that `tileset` was drawn for.
GridProjection getTilesetProjection(const Tileset &tileset);

} // namespace keepsmith::model
