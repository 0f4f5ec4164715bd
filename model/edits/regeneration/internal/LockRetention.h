#pragma once

#include "model/edits/regeneration/DependencyGroup.h"
#include "model/edits/regeneration/GeneratedContent.h"
#include "model/progression/Progression.h"

namespace keepsmith::model {

// Determines which generated locks and portal pairs a removal must retain. The constructor's
// arguments must outlive this object.
class LockRetention {
public:
    LockRetention(const Level &level, const Theme &theme, const RemovalScope &scope,
                  const std::set<RoomId> &protectedRooms);

    // Removes the groups that must be retained from `groups`, and returns them. `remainder` is the
    // level after a removal that retained none of `groups`.
    std::vector<DependencyGroup> takeRequiredGroups(std::vector<DependencyGroup> &groups,
                                                    const Level &remainder);

private:
    bool isRequired(const DependencyGroup &group, const Level &remainder);
    bool isKeyRequired(const QString &key, const std::set<RoomId> &rooms, const Object *exit);
    KeySet findSupportingKeys(const KeySet &removableKeys);
    bool bypassesOtherLock(const KeySet &openKeys, const KeySet &removableKeys);
    std::vector<bool> findReachedNodes(KeySet heldKeys, const std::optional<QString> &excludedKey);
    const Progression &getProgression();

    const Level &m_level;
    const Theme &m_theme;
    const RemovalScope &m_scope;
    const std::set<RoomId> &m_protectedRooms;
    std::optional<Progression> m_progression; // Computed on first use.
};

} // namespace keepsmith::model
