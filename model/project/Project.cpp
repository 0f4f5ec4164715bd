#include "model/project/Project.h"

namespace keepsmith::model {

Project::Project(Level level, QList<Theme> themes, QList<Tileset> tilesets)
    : levels{std::move(level)}
    , themes(std::move(themes))
    , tilesets(std::move(tilesets))
{
}

Project::Project() = default;
Project::Project(const Project &other) = default;
Project::Project(Project &&other) noexcept = default;
Project &Project::operator=(const Project &other) = default;
Project &Project::operator=(Project &&other) noexcept = default;
Project::~Project() = default;
bool Project::operator==(const Project &other) const = default;

const Level *Project::findLevel(LevelId id) const
{
    return findBy(levels, &Level::id, id);
}

Project Project::replaceLevel(const Level &level) const
{
    Project project = *this;
    *findBy(project.levels, &Level::id, level.id) = level;
    return project;
}

const Theme *Project::findTheme(const QString &name) const
{
    return findBy(themes, &Theme::name, name);
}

const Object *Project::findLinkedPortal(const Level &level, const Object &portal) const
{
    const Level *linkedLevel = findLevel(portal.linkedPortal.level);
    const Object *linkedPortal =
        linkedLevel ? linkedLevel->objects.find(portal.linkedPortal.object) : nullptr;
    const bool arePortals = linkedPortal && linkedPortal->type == ObjectType::portal
                            && portal.type == ObjectType::portal;
    return arePortals && linkedPortal->linkedPortal == ObjectReference{level.id, portal.id}
               ? linkedPortal
               : nullptr;
}

} // namespace keepsmith::model
