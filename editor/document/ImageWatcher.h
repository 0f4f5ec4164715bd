#pragma once

#include "editor/document/Workspace.h"
#include "editor/files/FileStamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace keepsmith::editor {

// Reloads the images of the current project as an undo step when their files change. A project in
// another tab is checked when it becomes current.
class ImageWatcher final : public QObject {
public:
    ImageWatcher(Workspace &workspace, QObject *parent = nullptr);

private:
    using StampsByPath = QHash<QString, FileStamp>;

    void updateWatchedPaths();
    void checkForChanges();
    void reloadFiles(const QSet<QString> &paths);

    Workspace &m_workspace;
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer; // Delays reading until writes to a file have stopped.
    QSet<QString> m_imagePaths;
    QHash<const Document *, StampsByPath> m_stampsByDocument;
};

} // namespace keepsmith::editor
