#pragma once

#include "model/formats/tiled/syntax/TileData.h"

namespace keepsmith::model {

enum class TiledFormat { Tmx, Tmj, Lua };

// The names are also the file suffixes.
inline constexpr EnumNames<TiledFormat, 3> tiledFormatNames{"tmx", "tmj", "lua"};

// Where a map's tilesets are stored. With AsOpened, a tileset is external if it was external when
// the map was opened.
enum class TilesetStorage { AsOpened, Embedded, External };

inline constexpr EnumNames<TilesetStorage, 3> tilesetStorageNames{"as-opened", "embedded",
                                                                  "external"};

// The kind of objects into which solid cells are merged.
enum class CollisionShapes { None, Rectangles, Polygons };

inline constexpr EnumNames<CollisionShapes, 3> collisionShapeNames{"none", "rectangles",
                                                                   "polygons"};
inline constexpr int maxExtrusion = 16;

struct ExportOptions {
    TiledFormat format = TiledFormat::Tmx;
    // If nullopt, each layer keeps the encoding that it was opened with, or else uses CSV.
    std::optional<tiled::Encoding> encoding;
    // TilesetStorage::Embedded also detaches objects from their templates.
    TilesetStorage tilesets = TilesetStorage::AsOpened;
    // If true, the map references its files at their current paths instead of copying them. This is
    // set when a map is saved rather than exported.
    bool keepsLinks = false;
    int extrusion = 0; // In pixels, around each tile of a sheet.
    CollisionShapes collision = CollisionShapes::None;

    bool operator==(const ExportOptions &) const = default;
};

} // namespace keepsmith::model
