#pragma once

#include "model/progression/LevelContext.h"
#include "model/project/Project.h"

#include <set>

namespace keepsmith::model {

// Returns the rooms that generators neither furnish nor clear: the locked rooms. Returns none if
// the level has no other floor, as when it was drawn manually, because a generator would then have
// no cells to work on.
std::set<RoomId> findProtectedRooms(const Level &level);

// The generated content that a rerun replaces.
struct RemovalScope {
    QStringList generators; // In the order of removal: furnishings before their layout.
    QRect region = maxLevelBounds;
    // A new layout adds floor, so every locked room is protected even if there is no other floor
    // yet.
    bool precedesLayout = false;
    LevelContext context;
};

struct RemovalResult {
    Level level;
    // The keys of generated locks that were in scope but retained.
    QStringList retainedKeys;
};

// Removes the unlocked output of `scope.generators` that lies entirely in `scope.region`, and the
// output of other generators on the removed floor. Manual edits in a removed room are transferred
// to the level, and the floor under manually painted roads and plants becomes terrain.
//
// A DependencyGroup is retained or removed as a whole. It is retained if any member is, or if a
// retained room requires its key. A retained lock also retains the adjacent rooms, corridors and
// floor.
[[nodiscard]] RemovalResult removeGeneratedContent(const Level &level, const Theme &theme,
                                                   const RemovalScope &scope);

// Removes the generator runs that have no remaining output in `level`.
[[nodiscard]] Level removeEmptyRuns(Level level);

} // namespace keepsmith::model
