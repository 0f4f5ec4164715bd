#pragma once

#include "model/progression/LockedCells.h"

namespace keepsmith::model {

struct Project;

// What the other levels of a project contribute to one level's progression.
struct LevelContext {
    // The portal at which a player arrives from the start of an earlier level. If there is one, it
    // replaces the level's own start as the entrance.
    ObjectId entrancePortal;
    KeySet usedKeys; // The key names that keys and locks in other levels use.
    // The names for which other levels have only a key or only a lock.
    KeySet unmatchedKeys;

    static LevelContext compute(const Project &project, LevelId levelId);

    // Returns the object at which a player enters `level`, or null if there is none.
    const Object *findEntrance(const Level &level) const;

    bool operator==(const LevelContext &) const = default;
};

} // namespace keepsmith::model
