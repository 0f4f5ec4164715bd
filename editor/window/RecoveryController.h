#pragma once

#include "editor/recovery/Autosaver.h"

#include <QWidget>

namespace keepsmith::editor {

class ProjectController;

// Offers to recover data that would otherwise be lost: the autosaves of an editor that was killed,
// the readable parts of a damaged project, and earlier saved versions.
class RecoveryController final : public QObject {
    Q_OBJECT

public:
    RecoveryController(Workspace &workspace, ProjectController &projectController, QWidget &window);

    // Does nothing if there are no orphaned autosaves.
    void offerAutosaveRecovery();
    // Handles a file at `path` that failed to open with `error`.
    void offerPartialRecovery(const QString &path, const Error &error);
    void offerSavedVersions(const QString &path);

signals:
    void warningRaised(const QString &message);

private:
    void recoverOrphan(const RecoveryDirectory::Orphan &orphan);
    void openCopy(const QString &title,
                  const std::function<Result<Project>(Progress &)> &loadProject,
                  const QString &path = {},
                  const std::function<void(OpenProject &)> &onOpened = {});

    ProjectController &m_projectController;
    QWidget &m_window;
    Autosaver m_autosaver;
};

} // namespace keepsmith::editor
