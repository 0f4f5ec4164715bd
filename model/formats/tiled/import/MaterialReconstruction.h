#pragma once

#include "model/autotiling/Scene.h"

namespace keepsmith::model {

struct ReconstructedLevel {
    Level level;
    QStringList addedLayers; // The names of the new tile layers.
};

// Reconstructs materials from tiles. `level` must already have its rooms and corridors. It gets the
// paint that makes its material layers show `tiles`, with pins where the theme would choose
// different tiles. `collisionTiles` has a tile in every solid cell. Tiles that match no material
// move to new tile layers, and paint inside a room is assigned to that room.
Result<ReconstructedLevel> reconstructMaterials(const Project &project, Level level,
                                                const QMap<LayerId, Grid<Tile>> &tiles,
                                                const Grid<Tile> &collisionTiles,
                                                Progress &progress);

} // namespace keepsmith::model
