#include "model/edits/regeneration/DependencyGroup.h"

#include <map>

namespace keepsmith::model {

std::size_t DependencyGroup::countMembersIn(const Level &level) const
{
    return std::ranges::count_if(objects, [&](ObjectId id) { return level.objects.find(id); })
           + std::ranges::count_if(doors, [&](const DoorReference &door) {
                 const Corridor *corridor = level.corridors.find(door.corridor);
                 return corridor && (corridor->*door.corridorEnd).door.state == DoorState::Locked;
             });
}

std::vector<DependencyGroup> findDependencyGroups(const Level &level)
{
    std::map<QString, DependencyGroup> locksByKey;
    std::map<ObjectId, DependencyGroup> portalPairs;
    // Records a member's `origin` in `group`, and returns whether the member is generated.
    const auto recordOrigin = [](DependencyGroup &group, RunId origin) {
        group.hasManualEdits |= !origin;
        group.origin = std::max(group.origin, origin);
        return bool(origin);
    };

    for (const Object *object : level.objects.getAll()) {
        const std::optional<Door> door = object->toDoor();
        DependencyGroup *group = nullptr;
        if (object->type == ObjectType::key || (door && door->state == DoorState::Locked)) {
            group = &locksByKey[formatProperty(object->properties.value("key"))];
        } else if (object->type == ObjectType::portal && object->linkedPortal.level == level.id) {
            group = &portalPairs[std::min(object->id, object->linkedPortal.object)];
        }
        if (group && recordOrigin(*group, object->origin))
            group->objects.push_back(object->id);
    }
    for (const Corridor *corridor : level.corridors.getAll()) {
        for (const auto corridorEnd : {&Corridor::from, &Corridor::to}) {
            const Door &door = (corridor->*corridorEnd).door;
            const RunId origin = door.origin ? door.origin : corridor->origin;
            if (door.state == DoorState::Locked && recordOrigin(locksByKey[door.key], origin))
                locksByKey[door.key].doors.push_back({corridor->id, corridorEnd});
        }
    }

    std::vector<DependencyGroup> groups;
    for (auto &[key, group] : locksByKey) {
        group.key = key;
        groups.push_back(std::move(group));
    }
    for (auto &[id, group] : portalPairs)
        groups.push_back(std::move(group));
    std::erase_if(groups, [](const DependencyGroup &group) { return !group.origin; });
    return groups;
}

} // namespace keepsmith::model
