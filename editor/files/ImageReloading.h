#pragma once

#include "model/project/Project.h"

#include <QSet>

namespace keepsmith::editor {

// Returns the absolute paths of the files that the images of `project` were read from.
QSet<QString> findImagePaths(const Project &project);

struct ImageReload {
    Project project;
    // One for each file that exists but was not reloaded, and for each external tileset of a map
    // that had to be embedded.
    QStringList warnings;
};

// Replaces the images of `project` that come from `paths` with the current content of those files.
// The project keeps its copy of an image whose file is absent or unusable.
ImageReload reloadImages(const Project &project, const QSet<QString> &paths);

} // namespace keepsmith::editor
