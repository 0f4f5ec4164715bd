#include "model/validation/Integrity.h"

#include "model/base/Lookup.h"
#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/validation/internal/LevelIntegrity.h"

namespace keepsmith::model {

Status checkIntegrity(const Project &project)
{
    if (project.levels.isEmpty())
        return Error{Tr::tr("The project has no level.")};
    for (const Theme &theme : project.themes) {
        if (Status status = theme.validateReferences(project.tilesets); !status)
            return status;
    }
    for (const Level &level : project.levels) {
        if (project.findLevel(level.id) != &level)
            return Error{Tr::tr("Two levels have the id %1.").arg(level.id.value)};
    }
    for (const Level &level : project.levels + project.prefabs) {
        if (!project.findTheme(level.theme)) {
            return Error{
                Tr::tr("The theme “%1” of level “%2” is missing. Available themes: %3.")
                    .arg(level.theme, level.name, joinNames(project.themes, &Theme::name))};
        }
        if (Status status = checkIntegrity(level, project.tilesets); !status)
            return status;
    }
    return {};
}

Status checkIntegrity(const Level &level, const QList<Tileset> &tilesets)
{
    return LevelIntegrityChecker(level, tilesets).checkLevel();
}

} // namespace keepsmith::model
