#pragma once

#include "model/level/Level.h"

namespace keepsmith::model {

// Generated entities that depend on each other, and so are kept or removed together: two linked
// portals, or a key and the doors that it opens.
struct DependencyGroup {
    struct DoorReference {
        CorridorId corridor;
        CorridorEnd Corridor::*corridorEnd;
    };

    RunId origin;
    std::optional<QString> key; // The key name. nullopt for a portal pair.
    // True if the user created or changed another member, which is not listed.
    bool hasManualEdits = false;
    std::vector<ObjectId> objects;
    std::vector<DoorReference> doors;

    // Returns how many members remain in `level`, which is a later version of the group's level.
    std::size_t countMembersIn(const Level &level) const;
    std::size_t size() const { return objects.size() + doors.size(); }
};

// Returns the groups of `level` that have at least one generated member.
std::vector<DependencyGroup> findDependencyGroups(const Level &level);

} // namespace keepsmith::model
