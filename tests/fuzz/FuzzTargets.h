#pragma once

#include <QString>

// Entry points shared by the fuzzers and by the tests that replay their findings. Each check
// returns a description of the defect, or an empty string. Rejecting invalid input is not a defect.

namespace keepsmith::test {

// Opens `bytes` as a Tiled map. Relative references are resolved as if the map were at `path`.
QString checkMapInput(const QByteArray &bytes, const QString &path);
// Opens `bytes` as a project: either a zip archive or the output of flattenArchive().
QString checkProjectInput(const QByteArray &bytes);
// Concatenates the entries of `zipBytes` without compression or checksums, so that mutated input
// reaches the entry parsers.
QByteArray flattenArchive(const QByteArray &zipBytes);

} // namespace keepsmith::test
