#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/tiled/export/ExportOptions.h"

// The exported layers that tell a game engine which cells are solid.

namespace keepsmith::model::tiled {

inline const QString collisionShapesLayer = QStringLiteral("Collision shapes");
// The map property that records the kind of collision shapes, so that saving the map regenerates
// their layer.
inline const QString collisionShapesProperty = QStringLiteral("collisionShapes");

// Returns a grid with the collision marker tile in every solid cell.
Grid<Tile> makeCollisionTiles(const Scene &scene);

// Returns objects that cover the solid cells, with consecutive ids from `firstId`.
QList<Object> makeCollisionObjects(const Scene &scene, CollisionShapes shapes, int firstId,
                                   Progress &progress);

} // namespace keepsmith::model::tiled
