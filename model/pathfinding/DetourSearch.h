#pragma once

#include "model/pathfinding/RouteObstacles.h"
#include "model/pathfinding/RouteTerminal.h"

namespace keepsmith::model {

// Returns a short route with few bends from `from` to `to` that avoids `obstacles` and stays inside
// `window`, or std::nullopt if the search finds none.
std::optional<Route> findDetour(const RouteObstacles &obstacles, const RouteTerminal &from,
                                const RouteTerminal &to, QRect window);

} // namespace keepsmith::model
