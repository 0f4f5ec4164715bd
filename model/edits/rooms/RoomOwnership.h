#pragma once

#include "model/base/Result.h"
#include "model/grid/CellSet.h"
#include "model/level/Level.h"

// Determines and transfers the ownership of paint and objects between rooms and their level.

namespace keepsmith::model {

// Returns the room that contains all of `area` or `cells`, or a null id.
RoomId findOwnerRoom(const Level &level, QRect area);
RoomId findOwnerRoom(const Level &level, const CellSet &cells);

// Replaces room `id` with `newRoom` in place, or removes it if `newRoom` is nullopt. The paint and
// objects that `newRoom` does not contain are transferred to the level at their current cells.
void replaceRoom(Level &level, RoomId id, const std::optional<Room> &newRoom);

} // namespace keepsmith::model
