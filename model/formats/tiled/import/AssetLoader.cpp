#include "model/formats/tiled/import/AssetLoader.h"

#include "model/base/Tr.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/syntax/Parser.h"

#include <QFileInfo>

namespace keepsmith::model {

Result<Tileset> readTileset(const QString &path, const FileReader &fileReader)
{
    Result<Tileset> tileset = tiled::AssetLoader(fileReader).loadTileset(makeAbsolutePath(path));
    if (!tileset)
        return tileset;
    if (tileset->isMissing)
        return makeImageLoadError(path, fileReader);
    for (const int tile : tileset->isCollection() ? tileset->getTileIds() : QList{0}) {
        if (const ImageAsset &image = tileset->getImageAsset(tile); image.isMissing())
            return makeOpenError(path, makeImageLoadError(image.path, fileReader).message);
    }
    if (tileset->getTileCount() == 0)
        return makeOpenError(path, Tr::tr("The tileset has no tiles."));
    if (tileset->name.isEmpty())
        tileset->name = QFileInfo(path).completeBaseName();
    return tileset;
}

Tileset clearSourcePaths(Tileset tileset)
{
    tileset.file.clear();
    tileset.isExternal = false;
    tileset.image.path.clear();
    return tileset;
}

namespace tiled {

ImageLoader AssetLoader::makeImageLoader(const QString &filePath)
{
    return [this, filePath](const QString &name, QColor transparentColor) -> Result<ImageAsset> {
        if (!name.startsWith("data:"))
            return m_images.loadFile(resolveAbsolutePath(filePath, name), transparentColor);
        // The image is embedded in the file as a data URL.
        const QString format = name.section(';', 0, 0).section('/', 1);
        Result<ImageAsset> image = m_images.decodeBytes(
            sanitizeFileName(QFileInfo(filePath).completeBaseName() + "-image." + format),
            QByteArray::fromBase64(name.section(',', 1).toLatin1()), transparentColor);
        if (image && image->isMissing())
            return Error{Tr::tr("The embedded image is damaged.")};
        if (image)
            image->path.clear();
        return image;
    };
}

Result<Tileset> AssetLoader::loadTileset(const QString &filePath)
{
    if (const auto it = m_tilesets.constFind(filePath); it != m_tilesets.constEnd())
        return *it;
    Tileset tileset{
        .name = QFileInfo(filePath).completeBaseName(), .tileSize = {0, 0}, .isMissing = true};
    if (const Result<QByteArray> bytes = m_readFile(filePath)) {
        const Status status =
            readTiledFile(*bytes, filePath, "tileset", [&](const JsonReader &json, auto &) {
                tileset = deserializeTileset(json, makeImageLoader(filePath));
            });
        if (!status)
            return status.error();
    }
    tileset.file = filePath;
    tileset.isExternal = true;
    return m_tilesets[filePath] = tileset;
}

} // namespace tiled

} // namespace keepsmith::model
