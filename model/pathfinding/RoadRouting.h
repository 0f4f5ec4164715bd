#pragma once

#include "model/level/Level.h"
#include "model/level/Theme.h"
#include "model/pathfinding/Footing.h"

namespace keepsmith::model {

// Returns the cells of a low-cost road from `from` to `to`, or std::nullopt if there is none. The
// road avoids walls and trees, prefers the existing roads of `layer`, and bridges water where a
// detour would be much longer.
std::optional<QList<QPoint>> findRoad(const Level &level, const Palette &palette,
                                      const Grid<Footing> &footing, const Layer &layer, QPoint from,
                                      QPoint to);

} // namespace keepsmith::model
