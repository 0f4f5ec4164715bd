#pragma once

#include "model/level/Level.h"

#include <set>

namespace keepsmith::model {

// Returns whether `room` is a generated, unlocked passage without paint, objects or corridor ends.
// Such a passage only widens the corridors that cross it, so any room may replace it, and it is
// removed with the last of those corridors.
bool isDisposablePassage(const Level &level, const Room &room);
bool isCrossedByCorridor(const Level &level, const Room &passage);

// Returns the other rooms that overlap `room`. Main rooms may share a wall, but no floor may lie in
// another room's floor or ring.
std::vector<const Room *> findRoomsUnder(const Level &level, const Room &room);
// Returns the first room of findRoomsUnder() that is neither disposable nor in `ignoredRooms`, or
// null.
const Room *findOverlappingRoom(const Level &level, const Room &room,
                                const std::set<RoomId> &ignoredRooms = {});

// Returns the quoted name of `room` for a message, or "room 12" if it has no name.
QString getRoomLabel(const Room &room);

} // namespace keepsmith::model
