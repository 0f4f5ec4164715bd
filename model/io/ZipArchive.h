#pragma once

#include "model/base/Result.h"

#include <QMap>

namespace keepsmith::model {

// The files of a zip archive, by name.
using Archive = QMap<QString, QByteArray>;

// Equal archives produce equal bytes, independent of the time and the platform.
Result<QByteArray> zipArchive(const Archive &archive);
Result<Archive> unzipArchive(const QByteArray &bytes);
// Returns the intact entries of a damaged or truncated archive.
Archive recoverZipEntries(const QByteArray &bytes);

} // namespace keepsmith::model
