#pragma once

#include "model/base/Result.h"

#include <functional>

namespace keepsmith::model {

// The maximum size in bytes of a file that Keepsmith reads, and of a decompressed archive entry.
inline constexpr qint64 maxFileSize = qint64(1) << 30;

struct OutputFile {
    QString path;
    QByteArray bytes;
};

// Writes all of `files` or none: each is staged beside its destination before any is renamed, and a
// failed rename rolls the others back. The first is renamed last. Keeps at most three files open.
Status writeFiles(const QList<OutputFile> &files);
// Writes one file atomically. Prefer it to `writeFiles({{path, bytes}})`, which in a conditionally
// evaluated operand makes GCC 16 report a false -Wdangling-pointer: the exception cleanup for the
// initializer list's array lies outside the array's scope, where a flag disables it.
Status writeFile(const QString &path, const QByteArray &bytes);

Result<QByteArray> readFile(const QString &path);
// Creates a directory that only its owner can access, for copies of possibly confidential files.
bool createPrivateDirectory(const QString &path);

// Reads a file that another file refers to, from the disk or from a project archive.
using FileReader = std::function<Result<QByteArray>(const QString &path)>;

// Returns `path` resolved against the directory of `baseFile`.
QString resolveSiblingPath(const QString &baseFile, const QString &path);

// Returns `path` as an absolute path, resolved against the directory of `baseFile`, with
// backslashes converted to slashes. Returns `path` itself if it is a URL or either argument is
// empty.
QString resolveAbsolutePath(const QString &baseFile, const QString &path);
// Resolves `path` against the working directory. An empty `path` stays empty.
QString makeAbsolutePath(const QString &path);
// Returns the absolute `path` relative to the directory of `baseFile`. Returns `path` itself if it
// is a URL or either argument is empty.
QString makeRelativePath(const QString &baseFile, const QString &path);

// Returns `text` as a valid file name on every platform, with "_" for each unsafe character.
QString sanitizeFileName(const QString &text);

Error makeOpenError(const QString &path, const QString &cause);
Error makeWriteError(const QString &path, const QString &cause);

} // namespace keepsmith::model
