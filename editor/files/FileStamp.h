#pragma once

#include <QDateTime>

namespace keepsmith::editor {

// The modification time of a file and its size in bytes.
using FileStamp = std::pair<QDateTime, qint64>;
FileStamp getFileStamp(const QString &path);

// Stores the stamp of the exported file at `path` in the user's settings.
void recordExportStamp(const QString &path);
// Returns whether `path` exists and its stamp differs from the recorded one. Returns false if none
// was recorded.
bool hasChangedSinceExport(const QString &path);

} // namespace keepsmith::editor
