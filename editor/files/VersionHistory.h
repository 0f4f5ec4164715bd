#pragma once

#include <QDateTime>

// Copies of the most recent saves of each file, stored in the user's data directory.

namespace keepsmith::editor {

inline constexpr int maxVersionCount = 10;                 // Per file.
inline constexpr qint64 maxVersionBytes = qint64(2) << 30; // Total of all files.

struct FileVersion {
    QString backupPath;
    QDateTime saveTime;
    qint64 size = 0; // In bytes.
};

// Returns the stored versions of the file at `path`, newest first.
QList<FileVersion> listVersions(const QString &path);

// Stores the current content of `path` as a version, unless it equals the newest version. Errors
// are ignored, because they must not prevent a save.
void storeVersion(const QString &path);

// Returns a hash of the canonical form of `path`, for use in file names and settings keys.
QString hashFilePath(const QString &path);

} // namespace keepsmith::editor
