#include "editor/document/MemoryEstimate.h"

namespace keepsmith::editor {

namespace {

template <typename T>
qint64 estimateUnsharedBytes(const Grid<T> &retained, const Grid<T> &baseline)
{
    // The 256 bytes are the chunk's share of the page that points to it.
    constexpr qint64 bytesPerChunk = sizeof(T) * chunkSize * chunkSize + 256;
    const qsizetype chunkCount = retained.findUnsharedChunks(baseline).size();
    return chunkCount * bytesPerChunk + (chunkCount > 0 ? 2048 : 0);
}

template <typename T>
qint64 estimateUnsharedBytes(const EntityStore<T> &retained, const EntityStore<T> &baseline)
{
    // The added count accounts for entities being copied by bucket, and the factor for their lists
    // and strings.
    const auto entityCount = qint64(retained.findDifferences(baseline).size());
    return (entityCount + (entityCount > 0 ? 32 : 0)) * qint64(sizeof(T)) * 2;
}

qint64 estimateUnsharedBytes(const ImageAsset &retained, const ImageAsset &baseline)
{
    return retained.pixels.cacheKey() == baseline.pixels.cacheKey()
               ? 0
               : retained.pixels.sizeInBytes() + retained.bytes.size();
}

qint64 estimateUnsharedBytes(const QList<Tileset> &retained, const QList<Tileset> &baseline)
{
    qint64 byteCount = 0;
    for (qsizetype i = 0; i < retained.size() && !retained.isSharedWith(baseline); ++i) {
        const Tileset baselineTileset = baseline.value(i);
        byteCount += estimateUnsharedBytes(retained[i].image, baselineTileset.image);
        for (const int tileId :
             retained[i].isCollection() ? retained[i].getTileIds() : QList<int>())
            byteCount += estimateUnsharedBytes(retained[i].getImageAsset(tileId),
                                               baselineTileset.getImageAsset(tileId));
    }
    return byteCount;
}

qint64 estimateUnsharedBytes(const Scene &retained, const Scene *baseline)
{
    const Level &level = retained.getLevel();
    const Level baselineLevel = baseline ? baseline->getLevel() : Level();
    qint64 byteCount =
        estimateUnsharedBytes(level.rooms, baselineLevel.rooms)
        + estimateUnsharedBytes(level.corridors, baselineLevel.corridors)
        + estimateUnsharedBytes(level.objects, baselineLevel.objects)
        + estimateUnsharedBytes(retained.getFooting(),
                                baseline ? baseline->getFooting() : Grid<Footing>())
        + estimateUnsharedBytes(retained.getTilesets(),
                                baseline ? baseline->getTilesets() : QList<Tileset>());
    for (const Layer &layer : level.layers) {
        const Layer baselineLayer =
            baselineLevel.findLayer(layer.id) ? *baselineLevel.findLayer(layer.id) : Layer();
        byteCount +=
            qint64(sizeof(Layer)) + estimateUnsharedBytes(layer.image, baselineLayer.image)
            + estimateUnsharedBytes(layer.terrain, baselineLayer.terrain)
            + estimateUnsharedBytes(layer.paint.cells, baselineLayer.paint.cells)
            + estimateUnsharedBytes(layer.paint.pins, baselineLayer.paint.pins)
            + estimateUnsharedBytes(layer.paint.tiles, baselineLayer.paint.tiles)
            + estimateUnsharedBytes(retained.getTiles(layer.id),
                                    baseline ? baseline->getTiles(layer.id) : Grid<Tile>());
        for (const GeneratorRun &run : level.runs) {
            const GeneratorRun *baselineRun = baselineLevel.findRun(run.id);
            byteCount += estimateUnsharedBytes(run.cells.value(layer.id),
                                               baselineRun ? baselineRun->cells.value(layer.id)
                                                           : Grid<Cell>());
        }
    }
    return byteCount;
}

} // namespace

qint64 estimateRetainedBytes(const DocumentState &retained, const DocumentState &baseline)
{
    qint64 byteCount = estimateUnsharedBytes(retained.project.tilesets, baseline.project.tilesets);
    for (const Scene &scene : retained.scenes) {
        const LevelId id = scene.getLevel().id;
        byteCount += estimateUnsharedBytes(
            scene, baseline.project.findLevel(id) ? &baseline.getScene(id) : nullptr);
    }
    return byteCount;
}

} // namespace keepsmith::editor
