#include "model/formats/tiled/export/WorldFile.h"

#include "model/formats/tiled/export/MapTilesets.h"
#include "model/io/Files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace keepsmith::model::tiled {

namespace {

QStringList readWorldMapNames(const QString &worldPath)
{
    const Result<QByteArray> bytes = readFile(worldPath);
    const QJsonDocument world = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    QStringList names;
    for (const QJsonValue map : world["maps"].toArray())
        names.append(map["fileName"].toString());
    return names;
}

// File systems limit a name to 255 bytes, which must also hold the world's name, a number and the
// suffix.
QString truncateLevelName(QString name)
{
    constexpr int maxBytes = 96;
    name.truncate(maxBytes);
    while (name.toUtf8().size() > maxBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return name;
}

} // namespace

QStringList getWorldMapPaths(const QString &worldPath, const Project &project, TiledFormat format)
{
    const QStringList listedNames = readWorldMapNames(worldPath);
    QStringList paths;
    const auto isAvailable = [&](const QString &path) {
        const QFileInfo fileInfo(path);
        // Some file systems are case-insensitive.
        return !paths.contains(path, Qt::CaseInsensitive)
               && (listedNames.contains(fileInfo.fileName())
                   || (!fileInfo.exists() && !fileInfo.isSymLink()));
    };
    for (const Level &level : project.levels) {
        const QString stem =
            QFileInfo(worldPath).completeBaseName() + '-' + truncateLevelName(level.name);
        const auto makePath = [&](const QString &nameSuffix) {
            return resolveSiblingPath(
                makeAbsolutePath(worldPath),
                sanitizeFileName(stem + nameSuffix + '.' + tiledFormatNames.getName(format)));
        };
        QString path = makePath({});
        for (int suffixNumber = 2; !isAvailable(path); ++suffixNumber)
            path = makePath('-' + QString::number(suffixNumber));
        paths.append(path);
    }
    return paths;
}

QByteArray serializeWorld(const QList<Scene> &scenes, const QStringList &mapPaths)
{
    constexpr int gapInCells = 4;
    QJsonArray maps;
    qint64 left = 0;
    for (qsizetype i = 0; i < scenes.size(); ++i) {
        const Scene &scene = scenes[i];
        const QSize size =
            scene.getProjection().getPixelBounds(getMapArea(scene.getLevel())).size();
        maps.append(QJsonObject{{"fileName", QFileInfo(mapPaths[i]).fileName()},
                                {"x", left},
                                {"y", 0},
                                {"width", size.width()},
                                {"height", size.height()}});
        left += size.width() + gapInCells * scene.getCellSize().width();
    }
    return QJsonDocument(
               QJsonObject{{"type", "world"}, {"maps", maps}, {"onlyShowAdjacentMaps", false}})
        .toJson();
}

} // namespace keepsmith::model::tiled
