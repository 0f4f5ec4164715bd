#pragma once

#include "model/formats/tiled/export/ExportAsset.h"
#include "model/formats/tiled/export/ExportOptions.h"
#include "model/formats/tiled/syntax/Writer.h"
#include "model/io/Files.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model::tiled {

// The format versions that exported files declare. Most importers support `compatibleVersion`.
inline const QJsonObject compatibleVersion{{"version", "1.8"}, {"tiledversion", "1.8.2"}};
inline const QJsonObject latestVersion{{"version", "1.10"}, {"tiledversion", "1.12.0"}};

// Collects the images, tilesets and templates that a map needs. Each is either referenced at its
// current path or scheduled to be written to the map's directory, under a name that is unused or
// that the replacement policy allows to overwrite.
class ExportAssetCollector {
public:
    // The maps of a world share one collector: `mapPath` is then the world's path, and
    // `reservedPaths` are those of the maps. `sourceTilesets` are the project's tilesets, before
    // extrusion or scaling.
    ExportAssetCollector(const QString &mapPath, const ExportOptions &options,
                         QList<Tileset> sourceTilesets = {}, ReplacementPolicy policy = {},
                         const QStringList &reservedPaths = {});

    const QString &getMapPath() const { return m_mapPath; }
    const QList<ExportAsset> &getFiles() const { return m_files; }
    // Returns the entries of getFiles() that are not up to date.
    QList<OutputFile> getFilesToWrite() const;

    // The add functions return the path by which the map references the file. `derivedOrigin` is
    // the origin of an `image` that has no source file.
    QString addAsset(const ImageAsset &image, const QString &derivedOrigin = {});
    QString addAsset(const Tileset &tileset);
    // The paths in `templateObject` must be relative to the map, and its gid, if any, must assume a
    // first gid of 1.
    QString addTemplate(const QString &originalPath, const QJsonObject &templateObject,
                        const Tileset *tileset);

    // Returns the JSON that embeds `tileset` in the map, and adds its images.
    QJsonObject serializeEmbedded(const Tileset &tileset);

private:
    bool canReference(const QString &path) const;
    bool isOnDisk(const ImageAsset &image) const;
    bool isOnDisk(const Tileset &tileset) const;
    QString makeOrigin(const Tileset &tileset, const QString &sourcePath) const;
    QString findSheetSourcePath(const Tileset &tileset) const;
    QString addDocument(const QString &fileName, const QJsonObject &json, bool isXml,
                        const QString &origin);
    QString addFile(const QString &fileName, const QByteArray &bytes, const QString &origin);

    QString m_mapPath;
    QStringList m_reservedPaths;
    ExportOptions m_options;
    QList<Tileset> m_sourceTilesets;
    ReplacementPolicy m_policy;
    QList<ExportAsset> m_files;
    QList<std::pair<ImageAsset, QString>> m_images; // Added images and their paths.
};

} // namespace keepsmith::model::tiled
