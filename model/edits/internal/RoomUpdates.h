#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"

#include <set>

// Updates that the edits share after a change to rooms or corridors. They modify `level` in place.

namespace keepsmith::model {

// Marks room `id` as manually edited, so that generators keep it. Ignores a null `id`.
void lockRoom(Level &level, RoomId id);

// Call after moving or reshaping `rooms`. Fails if one does not fit. Otherwise removes the
// disposable passages under them, and reroutes `corridors` and any corridor that they now block.
Status applyRoomConstraints(Level &level, const std::set<RoomId> &rooms,
                            std::set<CorridorId> corridors);

// Stores `corridor` with its current route. Fails if the route leaves a finite map.
Status storeCorridor(Level &level, Corridor corridor);
// Computes a new route for `corridor` and stores it. Fails if there is no route.
Status rerouteCorridor(Level &level, Corridor corridor);

// Removes the disposable passages and the erasures that only `oldCorridor` needed. Call it after
// removing or rerouting that corridor.
void removeOrphanedPassages(Level &level, const Corridor &oldCorridor);

} // namespace keepsmith::model
