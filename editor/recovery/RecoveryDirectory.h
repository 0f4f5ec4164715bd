#pragma once

#include "editor/files/FileStamp.h"
#include "model/base/Result.h"
#include "model/project/Project.h"

#include <QLockFile>

#include <map>
#include <memory>

namespace keepsmith::editor {

// Identifies the project whose unsaved changes a recovery file contains.
struct RecoveryMetadata {
    QString path; // Empty if the project was never saved.
    QString title;
    FileStamp stamp; // The stamp of `path` when it was opened or last saved.
};

// The recovery files of one editor process. The directory is locked while that process runs, so an
// unlocked directory was left by an editor that terminated abnormally.
class RecoveryDirectory {
public:
    RecoveryDirectory();
    // Deletes the directory and its files.
    ~RecoveryDirectory();
    Q_DISABLE_COPY_MOVE(RecoveryDirectory)

    // Writing, removing and reading may be done on any thread, but on only one at a time.
    Status writeProject(int fileNumber, const RecoveryMetadata &metadata,
                        const Project &project) const;
    void removeProject(int fileNumber) const;
    static Result<Project> readRecoveryFile(const QString &filePath);

    struct Orphan {
        QString filePath;
        RecoveryMetadata metadata;
        QDateTime modificationTime;
    };

    // Returns the recovery files left by terminated editors, oldest first. No other editor can
    // claim them while this object exists. The files remain on disk until discardFile() is called.
    QList<Orphan> claimOrphans();
    // Deletes the recovery file at `filePath` and its metadata.
    static void discardFile(const QString &filePath);

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::map<QString, std::unique_ptr<QLockFile>> m_claimedLocks;
};

} // namespace keepsmith::editor
