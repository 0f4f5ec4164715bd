#include "model/validation/MissingFiles.h"

#include "model/base/Tr.h"

#include <QDir>
#include <QSet>

namespace keepsmith::model {

QString MissingFile::describeCause() const
{
    const QFileInfo file(path);
    QString message;
    if (!file.exists())
        message = Tr::tr("“%1” is missing. It should be in %2.");
    else if (!file.isFile() || !file.isReadable())
        message = Tr::tr("“%1” in %2 is not a readable file.");
    else if (isImage)
        message = Tr::tr("“%1” in %2 cannot be decoded: the image is damaged, or its format is "
                         "not supported.");
    else
        message = Tr::tr("“%1” in %2 was missing when the map was opened, and is not loaded.");
    return message.arg(file.fileName(), QDir::toNativeSeparators(file.path()));
}

QList<MissingFile> findMissingFiles(const Project &project, const Level &level)
{
    QList<MissingFile> files;
    QSet<QString> seenPaths;
    const auto addFile = [&](const MissingFile &file) {
        // A resource path names a file that is built into Tiled, which the user cannot locate.
        const bool isResource = file.path.startsWith(":/") || file.path.startsWith("qrc:/");
        if (!isResource && !seenPaths.contains(file.path))
            files.append(file);
        seenPaths.insert(file.path);
    };
    const auto addIfMissing = [&](const ImageAsset &image) {
        if (image.isMissing())
            addFile({.path = image.path, .isImage = true});
    };
    for (const int tilesetIndex : level.source.tilesets) {
        const Tileset &tileset = project.tilesets[tilesetIndex];
        if (tileset.isMissing)
            addFile({tileset.file});
        addIfMissing(tileset.image);
        for (const TileInfo &tile : tileset.tiles)
            addIfMissing(tile.image);
    }
    for (const Layer &layer : level.layers)
        addIfMissing(layer.image);
    for (const QString &name : level.source.templates.keys()) {
        if (level.source.templates[name].isNull())
            addFile({QDir::cleanPath(QFileInfo(level.source.file).dir().filePath(name))});
    }
    return files;
}

QStringList findMissingFilePaths(const Project &project, const Level &level)
{
    QStringList paths;
    for (const MissingFile &file : findMissingFiles(project, level))
        paths.append(file.path);
    return paths;
}

} // namespace keepsmith::model
