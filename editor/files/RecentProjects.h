#pragma once

#include <QStringList>

namespace keepsmith::editor {

// Returns the paths of recently opened or saved projects that still exist, newest first.
QStringList getRecentProjects();
void addRecentProject(const QString &path);

struct ExampleProject {
    QString title;
    QString description;
    QString path; // A Qt resource path.
};

QList<ExampleProject> getExampleProjects();

} // namespace keepsmith::editor
