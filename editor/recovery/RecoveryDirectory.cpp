#include "editor/recovery/RecoveryDirectory.h"

#include "model/base/Tr.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/Files.h"
#include "model/io/Json.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace keepsmith::editor {

namespace {

QString getRecoveryRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

// Returns null if the lock cannot be acquired, as when another editor holds it. The lock file is
// next to `directory`, so that it can be held before the directory exists.
std::unique_ptr<QLockFile> tryLockDirectory(const QString &directory)
{
    auto lock = std::make_unique<QLockFile>(directory + ".lock");
    lock->setStaleLockTime(0); // A lock is stale only once its process has exited.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QString getMetadataPath(const QString &filePath)
{
    return filePath + ".json";
}

QFileInfoList listRecoveryFiles(const QString &directory)
{
    return QDir(directory).entryInfoList({"*.keepsmith"}, QDir::Files);
}

} // namespace

RecoveryDirectory::RecoveryDirectory()
    : m_path(getRecoveryRoot() + '/' + QUuid::createUuid().toString(QUuid::Id128))
{
    createPrivateDirectory(getRecoveryRoot());
    m_lock = tryLockDirectory(m_path);
}

RecoveryDirectory::~RecoveryDirectory()
{
    QDir(m_path).removeRecursively();
    for (const auto &[directory, lock] : m_claimedLocks) {
        if (listRecoveryFiles(directory).isEmpty())
            QDir(directory).removeRecursively();
    }
}

Status RecoveryDirectory::writeProject(int fileNumber, const RecoveryMetadata &metadata,
                                       const Project &project) const
{
    const QString filePath = m_path + '/' + QString::number(fileNumber) + ".keepsmith";
    if (!m_lock)
        return makeWriteError(filePath, Tr::tr("The recovery directory could not be locked."));
    if (!QDir().mkpath(m_path))
        return makeWriteError(filePath, Tr::tr("The recovery directory could not be created."));
    const Result<QByteArray> bytes = serializeProject(project);
    if (!bytes)
        return makeWriteError(filePath, bytes.error().message);
    const QJsonObject metadataJson{{"path", metadata.path},
                                   {"title", metadata.title},
                                   {"modified", metadata.stamp.first.toMSecsSinceEpoch()},
                                   {"size", metadata.stamp.second}};
    return writeFiles(
        {{filePath, *bytes}, {getMetadataPath(filePath), formatReadableJson(metadataJson)}});
}

void RecoveryDirectory::removeProject(int fileNumber) const
{
    discardFile(m_path + '/' + QString::number(fileNumber) + ".keepsmith");
}

Result<Project> RecoveryDirectory::readRecoveryFile(const QString &filePath)
{
    // A recovery file stores absolute paths, so it needs no base path.
    const Result<QByteArray> bytes = readFile(filePath);
    const Result<Project> project = bytes ? deserializeProject(*bytes) : bytes.error();
    return project || !bytes ? project : makeOpenError(filePath, project.error().message);
}

QList<RecoveryDirectory::Orphan> RecoveryDirectory::claimOrphans()
{
    QList<Orphan> orphans;
    // Files are listed too, because an editor that was killed without unsaved changes leaves only
    // its lock file.
    for (const QFileInfo &entry :
         QDir(getRecoveryRoot()).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
        const QString directory = entry.path() + '/' + entry.baseName();
        if (directory == m_path || m_claimedLocks.contains(directory))
            continue;
        if (std::unique_ptr<QLockFile> lock = tryLockDirectory(directory))
            m_claimedLocks[directory] = std::move(lock);
    }
    for (const auto &[directory, lock] : m_claimedLocks) {
        for (const QFileInfo &fileInfo : listRecoveryFiles(directory)) {
            const Result<QByteArray> bytes = readFile(getMetadataPath(fileInfo.filePath()));
            const QJsonDocument metadataJson =
                QJsonDocument::fromJson(bytes ? *bytes : QByteArray());
            const FileStamp stamp{
                QDateTime::fromMSecsSinceEpoch(metadataJson["modified"].toInteger()),
                metadataJson["size"].toInteger()};
            orphans.append({fileInfo.filePath(),
                            {metadataJson["path"].toString(),
                             metadataJson["title"].toString(Tr::tr("Untitled")), stamp},
                            fileInfo.lastModified()});
        }
    }
    std::ranges::sort(orphans, {}, &Orphan::modificationTime);
    return orphans;
}

void RecoveryDirectory::discardFile(const QString &filePath)
{
    QFile::remove(filePath);
    QFile::remove(getMetadataPath(filePath));
}

} // namespace keepsmith::editor
