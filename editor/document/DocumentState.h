#pragma once

#include "model/autotiling/Scene.h"

namespace keepsmith::editor {

// A project with the scene of each level. The undo history stores whole states, so undo never has
// to run the autotiler.
struct DocumentState {
    Project project;
    QList<Scene> scenes; // In the order of `project.levels`.

    // `level` must exist in `project`.
    const Scene &getScene(LevelId level) const;
    // Returns the state for `newProject`, updating the scenes of this state incrementally where
    // possible. On an empty state, builds every scene.
    [[nodiscard]] DocumentState updateFromProject(const Project &newProject,
                                                  Progress *progress = nullptr) const;
};

} // namespace keepsmith::editor
