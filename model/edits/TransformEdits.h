#pragma once

#include "model/base/Result.h"
#include "model/edits/EntitySelection.h"

// Edits that apply to any combination of rooms, corridors and objects.

namespace keepsmith::model {

// Applies `transform` to `entities`. Rooms move with their contents, and their corridors are
// rerouted where necessary.
Result<Level> moveEntities(Level level, const EntitySelection &entities, GridTransform transform);

// Rotates or mirrors `entities` about their center. The result is shifted to the nearest position
// where the rooms fit, and grid-aligned objects stay aligned.
Result<Level> rotateEntities(const Level &level, const EntitySelection &entities,
                             Orientation orientation);

// Returns `transform` plus the smallest translation with which `rooms` of `sourceLevel` overlap no
// room of `targetLevel`, or `transform` itself if no nearby position fits. If both levels are the
// same object, the current positions of `rooms` count as free.
GridTransform findNearestFit(const Level &targetLevel, const Level &sourceLevel,
                             const std::set<RoomId> &rooms, GridTransform transform);

// Removes `entities`. Removing a room also removes its contents and its corridors.
[[nodiscard]] Level removeEntities(Level level, const EntitySelection &entities);

} // namespace keepsmith::model
