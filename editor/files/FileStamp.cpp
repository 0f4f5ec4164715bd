#include "editor/files/FileStamp.h"

#include "editor/files/VersionHistory.h"

#include <QFileInfo>
#include <QSettings>

namespace keepsmith::editor {

namespace {

QString formatFileStamp(const FileStamp &stamp)
{
    return QString::number(stamp.first.toMSecsSinceEpoch()) + ' ' + QString::number(stamp.second);
}

} // namespace

FileStamp getFileStamp(const QString &path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void recordExportStamp(const QString &path)
{
    QSettings().setValue("exported/" + hashFilePath(path), formatFileStamp(getFileStamp(path)));
}

bool hasChangedSinceExport(const QString &path)
{
    const QString currentStamp = formatFileStamp(getFileStamp(path));
    return QFileInfo::exists(path)
           && QSettings().value("exported/" + hashFilePath(path), currentStamp) != currentStamp;
}

} // namespace keepsmith::editor
