#include "model/formats/project/ArchiveContext.h"

#include "model/base/Lookup.h"
#include "model/base/Tr.h"
#include "model/formats/tiled/import/AssetLoader.h"

namespace keepsmith::model {

ArchiveContext makeWriteContext(Archive &archive, QJsonArray &imageList, const QString &projectPath)
{
    const auto nameImage = [&archive, &imageList, projectPath,
                            entriesByFileName =
                                QHash<QString, QList<std::pair<ImageAsset, QString>>>()](
                               const ImageAsset &image) mutable {
        auto &sameNameEntries = entriesByFileName[image.fileName];
        if (const auto *existingEntry =
                findBy(sameNameEntries, &std::pair<ImageAsset, QString>::first, image))
            return existingEntry->second;
        const QString entryName = "pictures/" + QString::number(imageList.size() + 1) + '/'
                                  + sanitizeFileName(image.fileName);
        QJsonObject json{{"entry", entryName}, {"name", image.fileName}};
        insertUnlessDefault(json, "source", makeRelativePath(projectPath, image.path), "");
        insertUnlessDefault(json, "missing", image.isMissing(), false);
        if (!image.isMissing())
            archive[entryName] = image.getFileContent();
        imageList.append(json);
        sameNameEntries.append({image, entryName});
        return entryName;
    };
    const auto addGrid = [&archive, gridCount = 0](const QByteArray &bytes) mutable {
        const QString entryName = "grids/" + QString::number(++gridCount) + ".zst";
        archive[entryName] = bytes;
        return entryName;
    };
    return {.projectPath = projectPath, .nameImage = nameImage, .addGrid = addGrid};
}

ArchiveContext makeReadContext(const FileReader &readEntry, const JsonReader &imageList,
                               const QString &projectPath, QStringList *losses)
{
    QHash<QString, QJsonObject> imageInfoByEntry;
    for (const JsonReader &item : imageList.readItems())
        imageInfoByEntry.insert(item["entry"].readString(), item.readObject());
    const auto loadImage = [=, imageCache = QHash<QString, ImageAsset>()](
                               const QString &entryName,
                               QColor transparentColor) mutable -> Result<ImageAsset> {
        if (imageCache.contains(entryName)
            && imageCache[entryName].transparentColor == transparentColor)
            return imageCache[entryName];
        const QJsonObject json = imageInfoByEntry.value(entryName);
        bool isMissing = json["missing"].toBool();
        if (const Result<QByteArray> entryBytes = readEntry(entryName);
            losses && !entryBytes && !isMissing) {
            losses->append(entryBytes.error().message);
            isMissing = true;
        }
        const Result<QByteArray> bytes = isMissing ? QByteArray() : readEntry(entryName);
        Result<ImageAsset> image =
            bytes ? decodeImage(entryName, *bytes, transparentColor) : bytes.error();
        if (!image)
            return image;
        if (image->isMissing() && !isMissing)
            return Error{Tr::tr("“%1” in the archive is damaged: the image cannot be decoded.")
                             .arg(entryName)};
        if (const QString name = json["name"].toString(); !name.isEmpty())
            image->fileName = name;
        image->path = resolveAbsolutePath(projectPath, json["source"].toString());
        return imageCache[entryName] = *image;
    };
    return {.projectPath = projectPath,
            .loadImage = loadImage,
            .readEntry = readEntry,
            .losses = losses};
}

QJsonObject serializeProjectTileset(const Tileset &tileset, const ArchiveContext &context)
{
    QJsonObject json = tiled::serializeTileset(tileset, context.nameImage);
    // Stores only the values that the map declared. They are the only source for a missing image.
    for (const QString key : {"tilecount", "columns"})
        json.insert(key, tileset.tiled[key]);
    insertUnlessDefault(json, "source", makeRelativePath(context.projectPath, tileset.file), "");
    insertUnlessDefault(json, "external", tileset.isExternal, false);
    insertUnlessDefault(json, "missing", tileset.isMissing, false);
    if (const AutotileSource &autotileSource = tileset.autotileSource;
        !autotileSource.blockOrigins.isEmpty()) {
        QJsonObject sourceJson{
            {"blocks", toJsonArray(autotileSource.blockOrigins, qOverload<QPoint>(toJson))}};
        tiled::writeImageKeys(sourceJson, autotileSource.original, context.nameImage);
        json["makings"] = sourceJson;
    }
    return json;
}

Tileset deserializeProjectTileset(const JsonReader &json, const ArchiveContext &context)
{
    Tileset tileset = tiled::deserializeTileset(json, context.loadImage);
    tileset.tiled = removeKeys(tileset.tiled, "source external missing makings");
    tileset.file = resolveAbsolutePath(context.projectPath, json["source"].readString(""));
    tileset.isExternal = json["external"].readBool();
    tileset.isMissing = json["missing"].readBool();
    const JsonReader autotileSource = json["makings"];
    tileset.autotileSource.original = tiled::deserializeImage(autotileSource, context.loadImage);
    for (const JsonReader &block : autotileSource["blocks"].readItems())
        tileset.autotileSource.blockOrigins.append(block.readPoint());
    return tileset;
}

} // namespace keepsmith::model
