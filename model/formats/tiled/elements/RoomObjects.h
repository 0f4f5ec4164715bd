#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"

// Conversion of rooms, corridors and doors to and from the objects of an exported Rooms layer.

namespace keepsmith::model::tiled {

// Returns an object for each room, corridor and door. Cell coordinates in their properties are
// relative to `origin`. Rooms and corridors keep their ids, and doors get ids above `level.lastId`.
QList<Object> makeRoomObjects(const Level &level, QPoint origin);

// Replaces the room, corridor and door objects on `layer` with the entities that they describe, and
// keeps all other objects. Returns the areas of the painted locked doors.
Result<QList<QRect>> restoreRooms(Level &level, LayerId layer, QPoint origin);

// Locks the door cells in `areas`. Tiles alone do not identify a locked door, because a theme
// without a matching locked door tile substitutes the tile of another door.
void restorePaintedLocks(Level &level, const QList<QRect> &areas);

} // namespace keepsmith::model::tiled
