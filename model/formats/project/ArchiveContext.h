#pragma once

#include "model/formats/tiled/elements/TilesetJson.h"
#include "model/io/Files.h"
#include "model/io/ZipArchive.h"

namespace keepsmith::model {

// Resolves the references from a project's levels and tilesets to other archive entries and files.
struct ArchiveContext {
    // The path of the project file, which is the base of relative paths. Empty if there is none.
    QString projectPath;
    tiled::ImageNamer nameImage;
    tiled::ImageLoader loadImage;
    // Stores a grid that is too large for JSON in a new archive entry, and returns the entry's
    // name.
    std::function<QString(const QByteArray &)> addGrid;
    FileReader readEntry;
    // During recovery, receives a message for each part that could not be read. Otherwise null.
    QStringList *losses = nullptr;
};

// Returns a context that adds each distinct image to `archive` once, and appends its entry name and
// source path to `imageList`. Both must outlive the context.
ArchiveContext makeWriteContext(Archive &archive, QJsonArray &imageList,
                                const QString &projectPath);
// Returns a context that loads the images of `imageList` through `readEntry`.
ArchiveContext makeReadContext(const FileReader &readEntry, const JsonReader &imageList,
                               const QString &projectPath, QStringList *losses);

QJsonObject serializeProjectTileset(const Tileset &tileset, const ArchiveContext &context);
Tileset deserializeProjectTileset(const JsonReader &json, const ArchiveContext &context);

} // namespace keepsmith::model
