#pragma once

#include "model/pathfinding/RouteObstacles.h"

namespace keepsmith::model {

// Returns a route within `bounds` that connects the rooms of `corridor` through its waypoints.
// Tries a straight line, then both L shapes, then a detour around main rooms and manually painted
// water or walls. Returns std::nullopt if there is no route, as when rings enclose one end.
std::optional<Route> findRoute(const Level &level, const Corridor &corridor,
                               QRect bounds = maxDrawableBounds,
                               const ForbiddenAreas &forbiddenAreas = {});

// Returns true if the route of `corridor` still connects its rooms, and crosses rings only at its
// own two doors.
bool hasClearRoute(const Level &level, const Corridor &corridor);

// Returns true if `corridor` runs through or along `passage`, so that the two merge.
bool crossesPassage(const Corridor &corridor, const Room &passage);

} // namespace keepsmith::model
