#pragma once

#include "model/level/Level.h"

namespace keepsmith::model {

// The role of a cell in the layout of rooms and corridors, ignoring paint. Where zones overlap, the
// higher value takes precedence.
enum class Zone : quint8 { Empty, Corridor, PassageRoom, Ring, MainRoom };

// The maximum distance in cells from a corridor's center line to its edge, and therefore the
// maximum distance at which a ring can clip a corridor.
inline constexpr int maxCorridorRadius = maxCorridorWidth / 2;

// Returns the zones in `area`. The patch may be larger, but only the cells in `area` are valid.
Patch<Zone> computeZones(const Level &level, QRect area);

} // namespace keepsmith::model
