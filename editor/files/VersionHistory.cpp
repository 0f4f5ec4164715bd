#include "editor/files/VersionHistory.h"

#include "model/io/Files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QStandardPaths>

#include <atomic>

namespace keepsmith::editor {

namespace {

QString getVersionsRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/versions";
}

// Reads in blocks, since a map can be larger than the memory that its export needs.
bool haveEqualContent(const QString &path, const QString &otherPath)
{
    constexpr qint64 blockSize = 1 << 18;
    QFile file(path);
    QFile otherFile(otherPath);
    if (!file.open(QIODevice::ReadOnly) || !otherFile.open(QIODevice::ReadOnly))
        return false;
    for (;;) {
        const QByteArray block = file.read(blockSize);
        if (block != otherFile.read(blockSize))
            return false;
        if (block.isEmpty())
            return true;
    }
}

// Deletes the oldest versions of all files until their total size is at most maxVersionBytes. Never
// deletes `newestBackupPath`.
void enforceVersionSizeLimit(const QString &newestBackupPath)
{
    // A scan visits every version, so only the first call scans, and then one call per
    // `scanIntervalBytes` stored.
    constexpr qint64 scanIntervalBytes = maxVersionBytes / 64;
    static std::atomic<qint64> bytesSinceScan = scanIntervalBytes;
    bytesSinceScan += QFileInfo(newestBackupPath).size();
    if (bytesSinceScan < scanIntervalBytes)
        return;
    bytesSinceScan = 0;

    QFileInfoList backupFiles;
    qint64 totalBytes = 0;
    for (QDirIterator it(getVersionsRoot(), QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        totalBytes += backupFiles.emplaceBack(it.nextFileInfo()).size();
    if (totalBytes <= maxVersionBytes)
        return;
    std::ranges::sort(backupFiles, {},
                      [](const QFileInfo &backupFile) { return backupFile.lastModified(); });
    for (const QFileInfo &backupFile : std::as_const(backupFiles)) {
        if (totalBytes <= maxVersionBytes)
            break;
        if (backupFile.filePath() != newestBackupPath && QFile::remove(backupFile.filePath()))
            totalBytes -= backupFile.size();
        QDir().rmdir(backupFile.path());
    }
}

} // namespace

// A version's file name consists of its sequence number and its save time in milliseconds:
// "00000012-1767225600000.keepsmith".
QList<FileVersion> listVersions(const QString &path)
{
    QList<FileVersion> versions;
    const QDir directory(getVersionsRoot() + '/' + hashFilePath(path));
    for (const QFileInfo &backupFile : directory.entryInfoList(
             {"*-*." + QFileInfo(path).suffix()}, QDir::Files, QDir::Name | QDir::Reversed)) {
        versions.append({backupFile.filePath(),
                         QDateTime::fromMSecsSinceEpoch(backupFile.baseName().mid(9).toLongLong()),
                         backupFile.size()});
    }
    return versions;
}

void storeVersion(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0 || file.size() > maxFileSize)
        return;
    const QList<FileVersion> versions = listVersions(path);
    const FileVersion newestVersion = versions.value(0);
    if (newestVersion.size == file.size() && haveEqualContent(path, newestVersion.backupPath))
        return;
    const QDir directory(getVersionsRoot() + '/' + hashFilePath(path));
    const int sequenceNumber = QFileInfo(newestVersion.backupPath).baseName().left(8).toInt() + 1;
    const QString backupPath = directory.filePath(
        QString::number(sequenceNumber).rightJustified(8, '0') + '-'
        + QString::number(file.lastModified().toMSecsSinceEpoch()) + '.' + file.suffix());
    if (!createPrivateDirectory(getVersionsRoot()) || !directory.mkpath(".")
        || !QFile::copy(path, backupPath))
        return;
    for (const FileVersion &expiredVersion : versions.mid(maxVersionCount - 1))
        QFile::remove(expiredVersion.backupPath);
    enforceVersionSizeLimit(backupPath);
}

QString hashFilePath(const QString &path)
{
    const QFileInfo file(path);
    const QString canonicalPath = file.exists()
                                      ? file.canonicalFilePath()
                                      : file.absoluteDir().canonicalPath() + '/' + file.fileName();
    return QCryptographicHash::hash(canonicalPath.toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(24);
}

} // namespace keepsmith::editor
