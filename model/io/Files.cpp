#include "model/io/Files.h"

#include "model/base/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace keepsmith::model {

namespace {

// A single letter before the colon is a Windows drive. On other platforms it counts as a URL
// scheme, because such a path cannot be made relative either.
bool isUrl(const QString &path)
{
    static const QRegularExpression schemePattern(R"(^[a-zA-Z][\w+.-]*:)");
    return !QDir::isAbsolutePath(path) && path.contains(schemePattern);
}

} // namespace

Status writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFiles({{path, bytes}});
}

Result<QByteArray> readFile(const QString &path)
{
    // Opening a named pipe would block until a writer opens it.
    if (const QFileInfo fileInfo(path); fileInfo.exists() && !fileInfo.isFile())
        return makeOpenError(path, Tr::tr("The path is not a regular file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return makeOpenError(path, file.errorString());
    if (file.size() > maxFileSize) {
        return makeOpenError(path, Tr::tr("The file size must be at most %1 MB, got %L2 bytes.")
                                       .arg(maxFileSize >> 20)
                                       .arg(file.size()));
    }
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFile::NoError)
        return makeOpenError(path, file.errorString());
    return bytes;
}

bool createPrivateDirectory(const QString &path)
{
    return QDir().mkpath(path)
           && QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString resolveSiblingPath(const QString &baseFile, const QString &path)
{
    return QDir::cleanPath(QFileInfo(baseFile).dir().filePath(path));
}

QString resolveAbsolutePath(const QString &baseFile, const QString &path)
{
    if (baseFile.isEmpty() || path.isEmpty() || isUrl(path))
        return path;
    return QDir::cleanPath(
        QFileInfo(baseFile).absoluteDir().filePath(QString(path).replace('\\', '/')));
}

QString makeAbsolutePath(const QString &path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString makeRelativePath(const QString &baseFile, const QString &path)
{
    // A Qt resource path, such as Tiled's ":/automap-tiles.tsx", has no relative form.
    if (baseFile.isEmpty() || path.isEmpty() || isUrl(path) || path.startsWith(":/"))
        return path;
    const QString relativePath = QFileInfo(baseFile).absoluteDir().relativeFilePath(path);
    return isUrl(relativePath) ? "./" + relativePath : relativePath;
}

QString sanitizeFileName(const QString &text)
{
    static const QRegularExpression unsafePattern(R"([\x00-\x1f/\\:*?"<>|]|^\.|[. ]$|^$)");
    return QString(text).replace(unsafePattern, "_");
}

Error makeOpenError(const QString &path, const QString &cause)
{
    return {Tr::tr("Cannot open “%1”: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Error makeWriteError(const QString &path, const QString &cause)
{
    return {Tr::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace keepsmith::model
