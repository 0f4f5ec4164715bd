#include "model/formats/tiled/export/ExportAssetCollector.h"

#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/import/AssetLoader.h"

#include <QDir>

namespace keepsmith::model::tiled {

namespace {

bool hasFileContent(const QString &path, const QByteArray &bytes)
{
    if (QFileInfo(path).size() != bytes.size())
        return false;
    const Result<QByteArray> content = readFile(path);
    return content && *content == bytes;
}

} // namespace

ExportAssetCollector::ExportAssetCollector(const QString &mapPath, const ExportOptions &options,
                                           QList<Tileset> sourceTilesets, ReplacementPolicy policy,
                                           const QStringList &reservedPaths)
    : m_mapPath(makeAbsolutePath(mapPath))
    , m_reservedPaths(reservedPaths + QStringList{m_mapPath})
    , m_options(options)
    , m_sourceTilesets(std::move(sourceTilesets))
    , m_policy(std::move(policy))
{
}

QList<OutputFile> ExportAssetCollector::getFilesToWrite() const
{
    QList<OutputFile> files;
    for (const ExportAsset &file : m_files) {
        if (!file.isUpToDate)
            files.append({file.path, file.bytes});
    }
    return files;
}

QString ExportAssetCollector::addAsset(const ImageAsset &image, const QString &derivedOrigin)
{
    if (image.isMissing() || isOnDisk(image))
        return makeRelativePath(m_mapPath, image.path);
    for (const auto &[addedImage, path] : std::as_const(m_images)) {
        if (addedImage == image)
            return path;
    }
    QFileInfo name(image.fileName);
    // Leave the map's base name free: next to dungeon.tmx, the user is likely to export an image of
    // the level as dungeon.png.
    if (name.completeBaseName().compare(QFileInfo(m_mapPath).completeBaseName(),
                                        Qt::CaseInsensitive)
        == 0)
        name.setFile(name.completeBaseName() + "-tiles." + name.suffix());
    const QString origin = image.path.isEmpty() ? derivedOrigin : image.path;
    m_images.append({image, addFile(name.fileName(), image.getFileContent(), origin)});
    return m_images.last().second;
}

QString ExportAssetCollector::addAsset(const Tileset &tileset)
{
    if (tileset.isMissing || isOnDisk(tileset))
        return makeRelativePath(m_mapPath, tileset.file);
    const QString name =
        tileset.isExternal ? QFileInfo(tileset.file).completeBaseName() : tileset.name;
    QJsonObject json = mergeObjects(serializeEmbedded(tileset),
                                    tileset.file.isEmpty() ? compatibleVersion : latestVersion);
    json["type"] = "tileset";
    const bool isXml = m_options.format == TiledFormat::Tmx;
    return addDocument(name + (isXml ? ".tsx" : ".tsj"), json, isXml,
                       makeOrigin(tileset, tileset.isExternal ? tileset.file : QString()));
}

QString ExportAssetCollector::addTemplate(const QString &originalPath,
                                          const QJsonObject &templateObject, const Tileset *tileset)
{
    if (m_options.keepsLinks && canReference(originalPath) && (!tileset || isOnDisk(*tileset)))
        return makeRelativePath(m_mapPath, originalPath);
    QJsonObject json{{"type", "template"}, {"object", templateObject}};
    if (tileset)
        json["tileset"] = QJsonObject{{"firstgid", 1}, {"source", addAsset(*tileset)}};
    const QFileInfo file(originalPath);
    return addDocument(file.fileName(), json, file.suffix() != "tj" && file.suffix() != "json",
                       originalPath);
}

QJsonObject ExportAssetCollector::serializeEmbedded(const Tileset &tileset)
{
    const QString sheetOrigin =
        tileset.isCollection() ? QString() : makeOrigin(tileset, findSheetSourcePath(tileset));
    const auto getPath = [&](const ImageAsset &image) { return addAsset(image, sheetOrigin); };
    QJsonObject json =
        rebaseFileProperties(serializeTileset(tileset, getPath), tileset.file, m_mapPath);
    if (json.contains("nameinmaps"))
        json["name"] = json.take("nameinmaps");
    return json;
}

// An export must stay valid when its directory is moved, so it references only files inside that
// directory, unless `keepsLinks` is set.
bool ExportAssetCollector::canReference(const QString &path) const
{
    const QString relativePath = makeRelativePath(m_mapPath, path);
    return QFileInfo(path).isFile() && !path.startsWith(':')
           && (m_options.keepsLinks
               || !(relativePath.startsWith("../") || QDir::isAbsolutePath(relativePath)));
}

// A saved map references its files even if they have changed on disk. An export must contain the
// images that the user sees in the editor.
bool ExportAssetCollector::isOnDisk(const ImageAsset &image) const
{
    return canReference(image.path)
           && (m_options.keepsLinks || hasFileContent(image.path, image.bytes));
}

bool ExportAssetCollector::isOnDisk(const Tileset &tileset) const
{
    if (!tileset.isExternal || !canReference(tileset.file))
        return false;
    if (m_options.keepsLinks)
        return true;
    Result<Tileset> storedTileset = AssetLoader().loadTileset(tileset.file);
    if (!storedTileset)
        return false;
    storedTileset->name = tileset.name;
    storedTileset->tiled.insert("nameinmaps", tileset.tiled["nameinmaps"]);
    const auto canReferenceTileImage = [&](int tile) {
        const ImageAsset &image = tileset.getImageAsset(tile);
        return image.isNull() || image.isMissing() || canReference(image.path);
    };
    return *storedTileset == tileset
           && std::ranges::all_of(tileset.isCollection() ? tileset.getTileIds() : QList{0},
                                  canReferenceTileImage);
}

// Includes the layout, because a map cannot use a sheet that is scaled or extruded differently.
QString ExportAssetCollector::makeOrigin(const Tileset &tileset, const QString &sourcePath) const
{
    const QString path = sourcePath.isEmpty() ? m_policy.projectPath : sourcePath;
    if (path.isEmpty())
        return {};
    return QStringList{path, tileset.name, QString::number(tileset.tileSize.width()),
                       QString::number(tileset.tileSize.height()), QString::number(tileset.margin)}
        .join('|');
}

// Returns the image file from which the sheet of `tileset` is derived, or an empty string.
QString ExportAssetCollector::findSheetSourcePath(const Tileset &tileset) const
{
    const Tileset source = m_sourceTilesets.value(findTilesetIndex(m_sourceTilesets, tileset.name));
    return source.autotileSource.original.isNull() ? source.image.path
                                                   : source.autotileSource.original.path;
}

QString ExportAssetCollector::addDocument(const QString &fileName, const QJsonObject &json,
                                          bool isXml, const QString &origin)
{
    Progress progress;
    return addFile(fileName, (isXml ? writeXml : writeJson)({json}, progress), origin);
}

QString ExportAssetCollector::addFile(const QString &fileName, const QByteArray &bytes,
                                      const QString &origin)
{
    const QFileInfo preferredName(sanitizeFileName(fileName));
    for (int suffixNumber = 1;; ++suffixNumber) {
        const QString name = suffixNumber == 1 ? preferredName.fileName()
                                               : preferredName.completeBaseName() + '-'
                                                     + QString::number(suffixNumber) + '.'
                                                     + preferredName.suffix();
        const QString path = resolveSiblingPath(m_mapPath, name);
        // Some file systems are case-insensitive.
        const auto isAtPath = [&](const QString &otherPath) {
            return otherPath.compare(path, Qt::CaseInsensitive) == 0;
        };
        const auto plannedFile = std::ranges::find_if(m_files, isAtPath, &ExportAsset::path);
        if (plannedFile != m_files.end() && plannedFile->bytes == bytes)
            return QFileInfo(plannedFile->path).fileName();
        if (plannedFile != m_files.end() || std::ranges::any_of(m_reservedPaths, isAtPath))
            continue;
        const QFileInfo existingFile(path);
        const bool isUnused = !existingFile.exists() && !existingFile.isSymLink();
        const bool isUpToDate = !isUnused && hasFileContent(path, bytes);
        if (isUnused || isUpToDate || (m_policy.canReplace && m_policy.canReplace(path, origin))) {
            m_files.append({path, bytes, origin, isUpToDate});
            return name;
        }
    }
}

} // namespace keepsmith::model::tiled
