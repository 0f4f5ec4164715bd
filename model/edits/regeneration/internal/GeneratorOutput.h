#pragma once

#include "model/grid/CellSet.h"
#include "model/progression/LockedCells.h"

namespace keepsmith::model {

// Generated content that a rerun of its generator must not remove.
struct RetainedContent {
    // Includes their objects, plants, roads and door locks.
    std::set<RoomId> protectedRooms;
    std::set<ObjectId> objects; // Includes the rooms that own them.
    KeySet keys;                // The corridor doors with these keys stay locked.
    CellSet floor;              // Includes the rooms and corridors that intersect it.
};

// Removes the unlocked output of `generator` that lies entirely in `region`, except `retained`.
// This can separate a key from its doors; removeGeneratedContent() chooses `retained` to prevent
// that.
[[nodiscard]] Level removeGeneratorOutput(const Level &level, const QString &generator,
                                          QRect region, const RetainedContent &retained);

} // namespace keepsmith::model
