#pragma once

#include "generators/api/Generator.h"

// Repairs that make a generated level consistent with the request's RegionPartition. The host
// applies them to the result of any generator that needs them.

namespace keepsmith {

// Removes the rooms, corridors, doors and cells of `request.run` that make a boundary cell
// walkable. Requires that the request has a partition.
void removeBoundaryCrossings(Level &level, const Request &request);

// Returns `level` with all floor of each region connected by tunnels and doors within `area`.
// Returns it unchanged if the area is too large or the theme has no walkable material "floor".
[[nodiscard]] Level connectRegions(const Level &level, const Request &request, QRect area);

// Moves the start and exit of `request.run` into the regions that contained the previous ones,
// unless they are already there. `footing` must be the footing of `level`.
void moveStartAndExitToTheirRegions(Level &level, const Request &request,
                                    const Grid<Footing> &footing);

} // namespace keepsmith
