#pragma once

#include "model/autotiling/Scene.h"
#include "model/edits/painting/TerrainBrush.h"

namespace keepsmith::model {

// Returns the cells of the road that findRoad() finds between `from` and `to`. The route prefers
// cells where `layer` already has the terrain of `brush`.
Result<CellSet> findTerrainRoad(const Scene &scene, const TerrainBrush &brush, LayerId layer,
                                QPoint from, QPoint to);

// Returns whether `brush` uses an edge set, and both `cell` and its neighbor at `sideOffsets[side]`
// contain its terrain.
bool canCutLink(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell,
                int side);
bool isLinkCut(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell, int side);
// Disconnects or reconnects `cell` and its neighbor. Painting either cell reconnects them.
Result<Level> setLinkCut(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell,
                         int side, bool isCut);

} // namespace keepsmith::model
