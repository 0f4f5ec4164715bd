#include "editor/document/DocumentState.h"

namespace keepsmith::editor {

const Scene &DocumentState::getScene(LevelId level) const
{
    return scenes[project.findLevel(level) - project.levels.data()];
}

DocumentState DocumentState::updateFromProject(const Project &newProject, Progress *progress) const
{
    DocumentState state{newProject};
    for (const Level &level : newProject.levels) {
        const Scene *oldScene = project.findLevel(level.id) ? &getScene(level.id) : nullptr;
        state.scenes.append(oldScene && oldScene->hasSameArt(newProject, level)
                                ? oldScene->updateFromLevel(level, progress)
                                : Scene(newProject, level, progress));
    }
    return state;
}

} // namespace keepsmith::editor
