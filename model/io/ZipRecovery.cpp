#include "model/io/Decompressor.h"
#include "model/io/Files.h"
#include "model/io/Limits.h"
#include "model/io/ZipArchive.h"

#include <QtEndian>

#include <zlib.h>

// QuaZip needs the central directory at the end of an archive, which truncation destroys first.
// Recovery scans for the entries' local headers instead.

namespace keepsmith::model {

namespace {

constexpr QByteArrayView entrySignature("PK\3\4");
constexpr QByteArrayView descriptorSignature("PK\7\10");
constexpr int localHeaderSize = 30;

// Returns the little-endian integer at `offset`, or 0 if it extends past the end of `bytes`.
template <typename T>
qsizetype readLittleEndian(QByteArrayView bytes, qsizetype offset)
{
    return offset + qsizetype(sizeof(T)) <= bytes.size()
               ? qFromLittleEndian<T>(bytes.data() + offset)
               : 0;
}

struct RecoveredEntry {
    QString name;
    QByteArray content;
    qsizetype length = 0; // In bytes, including the header. 0 if the entry is damaged.
};

// Reads the entry at the start of `entryBytes`. Subtracts the decompressed size from
// `remainingBytes`, also when the CRC check fails.
RecoveredEntry readLocalEntry(QByteArrayView entryBytes, qint64 &remainingBytes)
{
    const qsizetype nameSize = readLittleEndian<quint16>(entryBytes, 26);
    const qsizetype dataOffset =
        localHeaderSize + nameSize + readLittleEndian<quint16>(entryBytes, 28);
    if (dataOffset > entryBytes.size())
        return {};
    const QByteArrayView data = entryBytes.sliced(dataOffset);
    RecoveredEntry entry{
        QString::fromUtf8(entryBytes.sliced(localHeaderSize, nameSize)).replace('\\', '/')};
    qsizetype compressedSize = std::min(
        {readLittleEndian<quint32>(entryBytes, 18), data.size(), qsizetype(remainingBytes)});
    if (readLittleEndian<quint16>(entryBytes, 8) == Z_DEFLATED) {
        Decompressor decompressor(data, Decompressor::Format::Deflate);
        std::vector<char> buffer(1 << 16);
        for (qsizetype readCount = 1; readCount > 0 && entry.content.size() < remainingBytes;)
            entry.content.append(buffer.data(), readCount = decompressor.read(buffer));
        compressedSize = decompressor.getConsumedByteCount();
    } else {
        entry.content = data.first(compressedSize).toByteArray();
    }
    remainingBytes -= entry.content.size() + localHeaderSize;

    // If flag bit 3 is set, the CRC is in a data descriptor after the data.
    const bool hasDataDescriptor = readLittleEndian<quint16>(entryBytes, 6) & 8;
    const QByteArrayView descriptor = data.sliced(compressedSize);
    const qsizetype checksum =
        hasDataDescriptor ? readLittleEndian<quint32>(
                                descriptor, descriptor.startsWith(descriptorSignature) ? 4 : 0)
                          : readLittleEndian<quint32>(entryBytes, 14);
    const auto *content = reinterpret_cast<const Bytef *>(entry.content.constData());
    if (qsizetype(crc32_z(0, content, entry.content.size())) == checksum)
        entry.length = dataOffset + compressedSize;
    return entry;
}

} // namespace

Archive recoverZipEntries(const QByteArray &bytes)
{
    Archive archive;
    qint64 remainingBytes = maxFileSize;
    qsizetype offset = bytes.indexOf(entrySignature);
    for (int attemptCount = 0;
         offset >= 0 && remainingBytes > 0 && attemptCount < maxArchiveEntries; ++attemptCount) {
        const RecoveredEntry entry =
            readLocalEntry(QByteArrayView(bytes).sliced(offset), remainingBytes);
        if (entry.length > 0)
            archive[entry.name] = entry.content;
        offset = bytes.indexOf(entrySignature, offset + std::max<qsizetype>(entry.length, 1));
    }
    return archive;
}

} // namespace keepsmith::model
