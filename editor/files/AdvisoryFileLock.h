#pragma once

#include <QLockFile>

#include <memory>

namespace keepsmith::editor {

// Tells other editor processes on this machine that a file is open in this one. It does not
// restrict access to the file.
class AdvisoryFileLock {
public:
    // An empty `path` creates no lock.
    explicit AdvisoryFileLock(const QString &path = {});

    // Returns whether another editor also has the file open. Locks of terminated processes are
    // ignored.
    bool isHeldByOtherProcess() const;

private:
    QString m_fileNamePrefix;
    std::unique_ptr<QLockFile> m_lockFile;
    QString m_fileName;
};

} // namespace keepsmith::editor
