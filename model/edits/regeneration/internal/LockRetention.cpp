#include "model/edits/regeneration/internal/LockRetention.h"

#include "model/edits/rooms/RoomConstraints.h"

namespace keepsmith::model {

LockRetention::LockRetention(const Level &level, const Theme &theme, const RemovalScope &scope,
                             const std::set<RoomId> &protectedRooms)
    : m_level(level)
    , m_theme(theme)
    , m_scope(scope)
    , m_protectedRooms(protectedRooms)
{
}

std::vector<DependencyGroup> LockRetention::takeRequiredGroups(std::vector<DependencyGroup> &groups,
                                                               const Level &remainder)
{
    std::vector<DependencyGroup> requiredGroups;
    const auto takeGroupsIf = [&](auto predicate) {
        std::erase_if(groups, [&](const DependencyGroup &group) {
            const bool isTaken = predicate(group);
            if (isTaken)
                requiredGroups.push_back(group);
            return isTaken;
        });
    };
    takeGroupsIf([&](const DependencyGroup &group) { return isRequired(group, remainder); });
    if (!requiredGroups.empty())
        return requiredGroups;

    KeySet removableKeys;
    for (const DependencyGroup &group : groups) {
        if (group.key)
            removableKeys.insert(*group.key);
    }
    if (removableKeys.empty() || findLockedCells(remainder).empty())
        return {};
    const KeySet supportingKeys = findSupportingKeys(removableKeys);
    takeGroupsIf([&](const DependencyGroup &group) {
        return group.key && supportingKeys.contains(*group.key);
    });
    return requiredGroups;
}

bool LockRetention::isRequired(const DependencyGroup &group, const Level &remainder)
{
    const auto isAtProtectedRoom = [&](const DependencyGroup::DoorReference &door) {
        return m_protectedRooms.contains((m_level.corridors[door.corridor].*door.corridorEnd).room);
    };
    if (group.hasManualEdits || group.countMembersIn(remainder) > 0
        || std::ranges::any_of(group.doors, isAtProtectedRoom))
        return true;
    if (!group.key)
        return false;
    if (m_scope.context.unmatchedKeys.contains(*group.key))
        return true;
    // A generator replaces its own locks, unless a locked room is behind them.
    if (m_scope.generators.contains(m_level.findRun(group.origin)->generator))
        return isKeyRequired(*group.key, m_protectedRooms, nullptr);
    if (m_scope.region != maxLevelBounds)
        return true;
    std::set<RoomId> retainedRooms;
    for (const Room *room : remainder.rooms.getAll()) {
        if (!isDisposablePassage(remainder, *room))
            retainedRooms.insert(room->id);
    }
    return isKeyRequired(*group.key, retainedRooms, remainder.findObject(ObjectType::exit));
}

// Returns whether `exit` or one of `rooms` is reachable only with `key`. `exit` may be null.
bool LockRetention::isKeyRequired(const QString &key, const std::set<RoomId> &rooms,
                                  const Object *exit)
{
    if (rooms.empty() && !exit)
        return false;
    const std::vector<bool> isReached = findReachedNodes({}, {});
    const std::vector<bool> isReachedWithoutKey = findReachedNodes({}, key);
    const auto requiresKey = [&](std::optional<int> node) {
        return node && isReached[*node] && !isReachedWithoutKey[*node];
    };
    const Progression &progression = getProgression();
    const auto roomRequiresKey = [&](RoomId id) {
        const std::optional<QPoint> cell =
            findWalkableCell(progression.getLevels().front().footing, m_level.rooms[id]);
        return cell && requiresKey(progression.findNode(0, *cell));
    };
    return (exit && requiresKey(progression.findNode(0, *exit)))
           || std::ranges::any_of(rooms, roomRequiresKey);
}

// Returns the subset of `removableKeys` whose doors block a path around a retained lock.
KeySet LockRetention::findSupportingKeys(const KeySet &removableKeys)
{
    if (!bypassesOtherLock(removableKeys, removableKeys))
        return {};
    KeySet openKeys;
    KeySet supportingKeys;
    for (const QString &key : removableKeys) {
        openKeys.insert(key);
        if (bypassesOtherLock(openKeys, removableKeys))
            supportingKeys.insert(openKeys.extract(key));
    }
    return supportingKeys;
}

// Returns whether opening the doors of `openKeys` lets a player skip a key that is not removable.
bool LockRetention::bypassesOtherLock(const KeySet &openKeys, const KeySet &removableKeys)
{
    return std::ranges::any_of(getProgression().getLockKeys(), [&](const QString &key) {
        return !removableKeys.contains(key)
               && findReachedNodes(openKeys, key) != findReachedNodes({}, key);
    });
}

// Returns, by node, whether a player with `heldKeys` reaches it without `excludedKey`. The player
// also holds the keys that the level lacks, since they can be in another level.
std::vector<bool> LockRetention::findReachedNodes(KeySet heldKeys,
                                                  const std::optional<QString> &excludedKey)
{
    const Progression &progression = getProgression();
    const std::optional<int> entrance = progression.findMainEntrance(0);
    if (!entrance)
        return {};
    heldKeys.merge(progression.findMissingKeys());
    return progression.exploreGraph({&*entrance, 1}, std::move(heldKeys), excludedKey).isReached;
}

const Progression &LockRetention::getProgression()
{
    if (!m_progression)
        m_progression.emplace(std::vector{
            Progression::LevelCells::compute(m_level, m_theme, m_scope.context.entrancePortal)});
    return *m_progression;
}

} // namespace keepsmith::model
