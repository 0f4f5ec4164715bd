#pragma once

#include "model/autotiling/Scene.h"
#include "model/grid/CellSet.h"

namespace keepsmith::model {

class TerrainBrush;

// Returns the cells within the level's bounds that are connected to `start` and have the same
// content on `layer`: the region of the bucket fill and the magic wand. On a layer above the
// ground, an empty region also ends where the ground material changes, so that filling a room with
// plants stops at its walls. If `terrainBrush` is not null, tiles of its Wang set match if their
// labels are equal.
CellSet findFloodFillCells(const Scene &scene, const Layer &layer, QPoint start,
                           Progress *progress = nullptr,
                           const TerrainBrush *terrainBrush = nullptr);

} // namespace keepsmith::model
