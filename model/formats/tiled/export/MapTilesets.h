#pragma once

#include "model/autotiling/Scene.h"

namespace keepsmith::model::tiled {

// Returns true if `level` has a material layer other than an unused default layer.
bool usesMaterials(const Level &level);

// Returns the area of the exported map, in level cells. For an infinite map this is the declared
// size, which is unrelated to the positions of its tiles.
QRect getMapArea(const Level &level);

enum class GidNumbering {
    // Tilesets of the opened map keep their first gids where possible, because a game may have them
    // hard-coded.
    Preserved,
    // Each tileset starts where the previous one ends. LÖVE's STI library requires this.
    Contiguous
};

// Returns the indices of the tilesets that the exported map lists, keyed by first gid.
QMap<quint32, int> assignFirstGids(const Scene &scene,
                                   GidNumbering numbering = GidNumbering::Preserved);

// Returns the tileset at `index` prepared for export: extruded by `extrusion` pixels and, unless it
// came from an opened map, with its color key converted to alpha.
Tileset makeExportedTileset(const Scene &scene, int index, int extrusion);

} // namespace keepsmith::model::tiled
