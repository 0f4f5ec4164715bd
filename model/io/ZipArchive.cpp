#include "model/io/ZipArchive.h"

#include "model/base/Tr.h"
#include "model/io/Files.h"
#include "model/io/Limits.h"

#include <QBuffer>

#include <quazip.h>
#include <quazipfile.h>

namespace keepsmith::model {

namespace {

Error makeArchiveSizeError()
{
    return {Tr::tr("The archive exceeds the maximum size of %1 MB.").arg(maxFileSize >> 20)};
}

Error makeEntryLimitError(qsizetype entryCount)
{
    return {Tr::tr("The archive must have at most %L1 entries, got %L2.")
                .arg(maxArchiveEntries)
                .arg(entryCount)};
}

// Orders the entries so that truncation loses the least important ones: first the data that all
// levels need, then the levels, and last the bulk data.
QStringList getEntryWriteOrder(const Archive &archive)
{
    static const QStringList directories{"manifest.json", "themes", "tilesets", "levels",
                                         "pictures",      "grids",  "prefabs"};
    QStringList names = archive.keys();
    std::ranges::stable_sort(names, {}, [](const QString &name) {
        return directories.indexOf(name.section('/', 0, 0));
    });
    return names;
}

} // namespace

// Writes to memory, because QuaZip commits a QSaveFile by itself, even after a failed write.
Result<QByteArray> zipArchive(const Archive &archive)
{
    qint64 totalSize = 0;
    for (const QByteArray &content : archive)
        totalSize += content.size();
    if (totalSize > maxFileSize || archive.size() > maxArchiveEntries)
        return totalSize > maxFileSize ? makeArchiveSizeError()
                                       : makeEntryLimitError(archive.size());

    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    zip.setOsCode(3); // Unix, on every platform.
    zip.setDataDescriptorWritingEnabled(false);
    bool ok = zip.open(QuaZip::mdCreate);
    for (const QString &name : getEntryWriteOrder(archive)) {
        QuaZipNewInfo info(name);
        info.dateTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0));
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup
                            | QFile::ReadOther);
        const QByteArray content = archive[name];
        const bool isCompressed = name.endsWith(".zst") || name.endsWith(".png");
        const int compressionLevel = isCompressed                 ? 0
                                     : content.size() > (4 << 20) ? Z_BEST_SPEED
                                                                  : 6;
        QuaZipFile file(&zip);
        ok = ok
             && file.open(QIODevice::WriteOnly, info, nullptr, 0, isCompressed ? 0 : Z_DEFLATED,
                          compressionLevel)
             && file.write(content) == content.size();
        if (file.isOpen())
            file.close();
        ok = ok && file.getZipError() == ZIP_OK;
    }
    zip.close();
    if (!ok || zip.getZipError() != ZIP_OK)
        return Error{Tr::tr("The project could not be compressed.")};
    return buffer.data().size() > maxFileSize ? makeArchiveSizeError()
                                              : Result<QByteArray>(buffer.data());
}

Result<Archive> unzipArchive(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QuaZip zip(&buffer);
    zip.setFileNameCodec("UTF-8");
    if (!zip.open(QuaZip::mdUnzip))
        return Error{Tr::tr("The file is not a Keepsmith project, or is truncated.")};

    if (zip.getEntriesCount() > maxArchiveEntries)
        return makeEntryLimitError(zip.getEntriesCount());
    quint64 remainingBytes = maxFileSize;
    for (const QuaZipFileInfo64 &info : zip.getFileInfoList64()) {
        if (info.uncompressedSize > remainingBytes)
            return makeArchiveSizeError();
        remainingBytes -= info.uncompressedSize;
    }

    Archive archive;
    for (bool hasEntry = zip.goToFirstFile(); hasEntry; hasEntry = zip.goToNextFile()) {
        // Some Windows programs write backslashes.
        const QString name = zip.getCurrentFileName().replace('\\', '/');
        QuaZipFile file(&zip);
        const Error damageError{Tr::tr("“%1” in the archive is damaged.").arg(name)};
        if (!file.open(QIODevice::ReadOnly))
            return damageError;
        // Reads incrementally, because the declared size can exceed the actual data.
        const qint64 declaredSize = file.usize();
        QByteArray content;
        for (qsizetype previousSize = -1;
             content.size() < declaredSize && content.size() > previousSize;) {
            previousSize = content.size();
            content += file.read(std::min<qint64>(declaredSize - previousSize, 16 << 20));
        }
        file.close(); // Only close() checks the CRC.
        if (content.size() != declaredSize || file.getZipError() != UNZ_OK)
            return damageError;
        archive[name] = content;
    }
    if (zip.getZipError() != UNZ_OK)
        return Error{Tr::tr("The archive's central directory is damaged.")};
    return archive;
}

} // namespace keepsmith::model
