#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

#include <QSet>

namespace keepsmith::editor {

// Returns the paths of the images, tilesets and templates of `project`, and of the files that its
// properties refer to. A property that was not read from a file is relative to `outputPath`.
QStringList findUsedFiles(const Project &project, const QString &outputPath);

// The files that an output must not replace: those that a project uses, and other inputs.
class ProtectedFiles {
public:
    // `project` must outlive this object. It is scanned only when a queried path exists.
    ProtectedFiles(const Project &project, QStringList inputPaths, QString outputPath);

    // Compares canonical paths, so symbolic links and other spellings of `path` match too.
    bool contains(const QString &path);
    // Fails if `path` is protected.
    Status checkOutput(const QString &path);

private:
    const Project &m_project;
    QStringList m_inputPaths;
    QString m_outputPath;
    std::optional<QSet<QString>> m_canonicalPaths;
};

} // namespace keepsmith::editor
