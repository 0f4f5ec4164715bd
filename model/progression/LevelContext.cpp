#include "model/progression/LevelContext.h"

#include "model/progression/Progression.h"
#include "model/project/Project.h"

namespace keepsmith::model {

namespace {

ObjectId findEntrancePortal(const Project &project, const Level &level)
{
    std::vector<const Object *> portals = level.objects.getAll();
    std::erase_if(portals, [&](const Object *object) {
        return object->linkedPortal.level == level.id || !project.findLinkedPortal(level, *object);
    });
    const int levelIndex = int(&level - project.levels.data());
    if (portals.empty() || levelIndex == 0)
        return {};

    // An empty level stands in for `level`, so that indexes agree with the project's.
    std::vector<Progression::LevelCells> levels;
    for (const Level &otherLevel : project.levels) {
        levels.push_back(Progression::LevelCells::compute(
            &otherLevel == &level ? Level::makeBlank({}, level.theme) : otherLevel,
            project.getTheme(otherLevel)));
        levels.back().level.id = otherLevel.id;
    }
    const Progression progression(std::move(levels));
    std::vector<int> startNodes;
    for (int index = 0; index < levelIndex; ++index) {
        const Object *start = project.levels[index].findObject(ObjectType::start);
        if (const std::optional<int> node =
                start ? progression.findNode(index, *start) : std::nullopt)
            startNodes.push_back(progression.getNodes()[*node].entrance);
    }
    // A portal that can be reached without the keys of `level` is preferred.
    for (const KeySet &heldKeys : {KeySet(), progression.getLockKeys()}) {
        const std::vector<bool> isReached =
            progression.exploreGraph(startNodes, heldKeys).isReached;
        for (const Object *portal : portals) {
            const int linkedLevelIndex =
                int(project.findLevel(portal->linkedPortal.level) - project.levels.data());
            const std::optional<int> node =
                progression.findNode(linkedLevelIndex, *project.findLinkedPortal(level, *portal));
            if (node && isReached[*node])
                return portal->id;
        }
    }
    return {};
}

} // namespace

LevelContext LevelContext::compute(const Project &project, LevelId levelId)
{
    KeySet keyNames;
    KeySet lockNames;
    for (const Level &otherLevel : project.levels) {
        if (otherLevel.id == levelId)
            continue;
        for (const Object *object : otherLevel.objects.getAll()) {
            if (object->type == ObjectType::key)
                keyNames.insert(formatProperty(object->properties.value("key")));
        }
        for (const LockedCell &lockedCell : findLockedCells(otherLevel))
            lockNames.insert_range(lockedCell.keys);
    }
    LevelContext context{findEntrancePortal(project, *project.findLevel(levelId)), keyNames};
    context.usedKeys.insert_range(lockNames);
    std::ranges::set_symmetric_difference(
        keyNames, lockNames, std::inserter(context.unmatchedKeys, context.unmatchedKeys.end()));
    return context;
}

const Object *LevelContext::findEntrance(const Level &level) const
{
    const Object *portal = level.objects.find(entrancePortal);
    return portal ? portal : level.findObject(ObjectType::start);
}

} // namespace keepsmith::model
