#pragma once

#include "model/base/Progress.h"
#include "model/project/Project.h"

namespace keepsmith::model {

inline constexpr int projectFormatVersion = 2;

// Returns a zip archive; see docs/project-format.md. Equal projects produce equal bytes. The source
// paths of assets are stored relative to the project file `path`, unless it is empty.
Result<QByteArray> serializeProject(const Project &project, const QString &path = {});
Result<Project> deserializeProject(const QByteArray &bytes, const QString &path = {});

struct RecoveredProject {
    Project project;
    QStringList losses; // One message for each damaged part that was omitted or replaced.
};

// Returns the readable parts of a damaged project. Fails if no level is readable.
Result<RecoveredProject> recoverProject(const QByteArray &bytes, const QString &path = {});

Status saveProject(const Project &project, const QString &path, Progress &progress);
Result<Project> openProject(const QString &path);

} // namespace keepsmith::model
