#include "model/formats/tiled/export/TiledExport.h"

#include "model/base/Tr.h"
#include "model/formats/common/Extrusion.h"
#include "model/formats/tiled/export/MapSerializer.h"
#include "model/formats/tiled/export/MapTilesets.h"
#include "model/formats/tiled/export/WorldFile.h"

namespace keepsmith::model {

namespace {

Status validateExtrusion(const Scene &scene, int extrusion)
{
    for (const int index : extrusion > 0 ? tiled::assignFirstGids(scene).values() : QList<int>()) {
        if (const Tileset &tileset = scene.getTilesets()[index]; !canExtrude(tileset, extrusion))
            return Error{Tr::tr("With an extrusion of %1, the image of tileset “%2” would exceed "
                                "the maximum of %3 million pixels.")
                             .arg(QString::number(extrusion), tileset.name,
                                  QString::number(maxImageAssetPixels / 1'000'000))};
    }
    return {};
}

Result<OutputFile> makeMapFile(const Project &project, const Scene &scene, ExportOptions options,
                               const QString &path, tiled::ExportAssetCollector &assets,
                               Progress &progress)
{
    for (const Status &status :
         {validateExportOptions(options), validateExtrusion(scene, options.extrusion)}) {
        if (!status)
            return makeWriteError(path, status.error().message);
    }
    if (options.format == TiledFormat::Lua)
        options.tilesets = TilesetStorage::Embedded;

    progress.beginStage(Tr::tr("Exporting"));
    tiled::OutputDocument document = tiled::serializeMap(project, scene, options, assets, progress);
    qint64 rowCount = 0;
    qint64 cellCount = 0;
    for (const tiled::TileBlock &block : document.blocks) {
        rowCount += block.area.height();
        cellCount += qint64(block.area.width()) * block.area.height();
    }
    if (cellCount > maxExportedCells) {
        return makeWriteError(
            path,
            Tr::tr(
                "The map's layers have %1 million cells. The maximum for an export is %2 million.")
                .arg(cellCount / 1'000'000)
                .arg(maxExportedCells / 1'000'000));
    }

    progress.beginStage(Tr::tr("Exporting"), rowCount);
    tiled::compressBlocks(document.blocks, document.gidMapper, progress);
    static constexpr std::array writers{tiled::writeXml, tiled::writeJson, tiled::writeLua};
    const QByteArray bytes = writers.at(std::size_t(options.format))(document, progress);
    if (progress.isCancelled())
        return Progress::cancellation();
    return OutputFile{path, bytes};
}

Result<QList<tiled::ExportAsset>> writeWithAssets(const QList<OutputFile> &maps,
                                                  const tiled::ExportAssetCollector &assets)
{
    if (const Status status = writeFiles(maps + assets.getFilesToWrite()); !status)
        return status.error();
    return assets.getFiles();
}

} // namespace

Status validateExportOptions(const ExportOptions &options)
{
    if (options.format != TiledFormat::Tmx && options.encoding == tiled::Encoding::Xml)
        return Error{Tr::tr("Only a TMX map can have its tiles encoded as XML.")};
    if (options.format == TiledFormat::Lua && options.encoding == tiled::Encoding::Zstd)
        return Error{Tr::tr("LÖVE cannot read Zstandard. Choose zlib or gzip.")};
    if (options.format == TiledFormat::Lua && options.tilesets == TilesetStorage::External)
        return Error{Tr::tr("A Lua map always has its tilesets embedded.")};
    return {};
}

Result<QList<tiled::ExportAsset>> exportToTiled(const Project &project, const Scene &scene,
                                                const ExportOptions &options, const QString &path,
                                                Progress &progress,
                                                const tiled::ReplacementPolicy &policy)
{
    tiled::ExportAssetCollector assets(path, options, project.tilesets, policy);
    const Result<OutputFile> map = makeMapFile(project, scene, options, path, assets, progress);
    if (!map)
        return map.error();
    return writeWithAssets({*map}, assets);
}

Result<QList<tiled::ExportAsset>> exportWorld(const Project &project, const QList<Scene> &scenes,
                                              const ExportOptions &options, const QString &path,
                                              Progress &progress,
                                              const tiled::ReplacementPolicy &policy)
{
    const QStringList paths = tiled::getWorldMapPaths(path, project, options.format);
    tiled::ExportAssetCollector assets(path, options, project.tilesets, policy, paths);
    QList<OutputFile> files{{path, tiled::serializeWorld(scenes, paths)}};
    for (qsizetype i = 0; i < scenes.size(); ++i) {
        const Result<OutputFile> map =
            makeMapFile(project, scenes[i], options, paths[i], assets, progress);
        if (!map)
            return map.error();
        files.append(*map);
    }
    return writeWithAssets(files, assets);
}

} // namespace keepsmith::model
