#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"

// Each edit in this file locks both rooms of the corridor.

namespace keepsmith::model {

// Adds a corridor between two different rooms. Its id is the result's `lastId`.
Result<Level> connectRooms(Level level, RoomId from, RoomId to, int width = Corridor().width);

// Copies the width, doors and waypoints of `updatedCorridor` to the corridor with the same id. The
// corridor is rerouted only if the waypoints changed.
Result<Level> updateCorridor(Level level, const Corridor &updatedCorridor);

// Returns the index in `corridor.waypoints` for a new waypoint that starts at `cell` of the route.
int findWaypointInsertionIndex(const Corridor &corridor, QPoint cell);

} // namespace keepsmith::model
