#pragma once

#include "model/base/Progress.h"
#include "model/project/Project.h"

namespace keepsmith::model {

struct OpenedMap {
    Project project;
    QStringList notes; // Messages for the user about how the map was imported.
};

// Opens a TMX or JSON map as a project with one level. If Keepsmith exported the map, its rooms and
// materials are restored.
Result<OpenedMap> openMap(const QString &path, Progress &progress);
// Opens `bytes`, such as an earlier version of the file, as if they were the content of `path`.
Result<OpenedMap> openMap(const QByteArray &bytes, const QString &path, Progress &progress);

// Reads a map's tiles and objects without restoring a theme, rooms or materials. The result is
// suitable only for conversion or rendering.
Result<Project> readRawMap(const QString &path, Progress &progress);

} // namespace keepsmith::model
