#pragma once

#include "editor/document/Workspace.h"
#include "editor/recovery/RecoveryDirectory.h"

#include <QPointer>
#include <QTimer>

namespace keepsmith::editor {

// Writes a recovery file for each modified project on a worker thread shortly after each edit, and
// deletes it when the changes are saved or discarded.
class Autosaver final : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Workspace &workspace);
    ~Autosaver() override;

    RecoveryDirectory &getDirectory() { return m_directory; }
    // Deletes the recovery file at `orphanPath` once `project`, which was opened from it, has its
    // own recovery file or no longer needs one.
    void adoptOrphan(const OpenProject &project, const QString &orphanPath);

signals:
    // Emitted for the first failed write, and again only after a write has succeeded.
    void failed(const QString &reason);

private:
    struct Entry {
        QPointer<const Document> document;
        int fileNumber = 0;
        std::optional<Project> writtenProject;
        FileStamp stamp;
        QString orphanPath;
    };

    Entry &getEntry(const OpenProject &project);
    void scheduleWrite();
    void writeEntries();

    Workspace &m_workspace;
    RecoveryDirectory m_directory;
    std::vector<Entry> m_entries;
    int m_lastFileNumber = 0;
    bool m_hasFailed = false;
    QTimer m_writeTimer;
    JobQueue m_jobQueue;
};

} // namespace keepsmith::editor
