#include "editor/files/AdvisoryFileLock.h"

#include "editor/files/VersionHistory.h"

#include <QDir>
#include <QUuid>

namespace keepsmith::editor {

// Each instance has its own lock file, so that the first editor to open a file also detects later
// ones.
AdvisoryFileLock::AdvisoryFileLock(const QString &path)
{
    if (path.isEmpty())
        return;
    m_fileNamePrefix = "keepsmith-" + hashFilePath(path) + '-';
    m_fileName = m_fileNamePrefix + QUuid::createUuid().toString(QUuid::Id128) + ".lock";
    m_lockFile = std::make_unique<QLockFile>(QDir::temp().filePath(m_fileName));
    m_lockFile->tryLock();
}

bool AdvisoryFileLock::isHeldByOtherProcess() const
{
    const auto isLockHeld = [this](const QString &fileName) {
        QLockFile otherLock(QDir::temp().filePath(fileName));
        otherLock.setStaleLockTime(0); // A lock is stale only once its process has exited.
        return fileName != m_fileName && !otherLock.tryLock()
               && otherLock.error() == QLockFile::LockFailedError;
    };
    return m_lockFile
           && std::ranges::any_of(
               QDir::temp().entryList({m_fileNamePrefix + "*.lock"}, QDir::Files), isLockHeld);
}

} // namespace keepsmith::editor
