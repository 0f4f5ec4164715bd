#include "model/edits/painting/FloodFill.h"

#include "model/edits/painting/TerrainBrush.h"
#include "model/grid/GridTopology.h"
#include "model/level/Composition.h"

namespace keepsmith::model {

namespace {

// Tracks the unvisited cells that match the start cell. Each chunk is computed on first access.
class FloodFillMask {
public:
    FloodFillMask(const Scene &scene, const Layer &layer, QPoint start,
                  const TerrainBrush *terrainBrush)
        : m_scene(scene)
        , m_layer(layer)
        , m_terrainBrush(terrainBrush)
        , m_startKey(computeMatchKeys(makeCellRect(start))[start])
    {
    }

    // Returns whether `cell` matches the start cell and is unvisited, and marks it as visited.
    bool tryVisit(QPoint cell)
    {
        if (!m_scene.getLevel().bounds.contains(cell))
            return false;
        if (!m_currentMask || !m_currentMask->getArea().contains(cell))
            m_currentMask = &getChunkMask(getChunkKey(cell));
        return std::exchange((*m_currentMask)[cell], 0) != 0;
    }

private:
    using MatchKey = std::tuple<Tile, std::optional<WangId>, std::array<Material, 2>>;

    Patch<MatchKey> computeMatchKeys(QRect area) const
    {
        const Level &level = m_scene.getLevel();
        const auto composeCells = [&](const Layer &layer) {
            return isMaterialLayer(layer.kind)
                       ? composeLayer(level, m_scene.getPalette(), layer, area)
                       : Patch<Cell>(area);
        };
        const Patch<Cell> layerCells = composeCells(m_layer);
        const Patch<Cell> groundCells = composeCells(level.getLayer(LayerKind::Floor));
        const Patch<Tile> tiles = m_layer.kind == LayerKind::Tiles
                                      ? m_scene.getTiles(m_layer.id).read(area)
                                      : Patch<Tile>(area);
        Patch<MatchKey> keys(area);
        forEachCell(area, [&](QPoint cell) {
            const bool isEmpty = !tiles[cell] && layerCells[cell].material == Material::None;
            const auto labels =
                m_terrainBrush ? m_terrainBrush->getLabels(tiles[cell]) : std::nullopt;
            keys[cell] = {
                labels ? Tile() : tiles[cell],
                labels,
                {layerCells[cell].material, isEmpty ? groundCells[cell].material : Material::None}};
        });
        return keys;
    }

    Patch<quint8> &getChunkMask(QPoint chunkKey)
    {
        Patch<quint8> &mask = m_chunkMasks.getMutable(chunkKey);
        if (mask.getArea().isEmpty()) {
            mask = Patch<quint8>(getChunkRect(chunkKey));
            const Patch<MatchKey> keys = computeMatchKeys(mask.getArea());
            forEachCell(mask.getArea(),
                        [&](QPoint cell) { mask[cell] = keys[cell] == m_startKey; });
        }
        return mask;
    }

    const Scene &m_scene;
    const Layer &m_layer;
    const TerrainBrush *m_terrainBrush;
    MatchKey m_startKey;
    ChunkMap<Patch<quint8>> m_chunkMasks;
    Patch<quint8> *m_currentMask = nullptr;
};

bool isFloodCancelled(const Progress *progress)
{
    return progress && progress->isCancelled();
}

// Scanline fill, for grids whose cells share sides along rows and columns.
CellSet fillByScanlines(FloodFillMask &mask, QPoint start, const Progress *progress)
{
    CellSet cells;
    // Filled spans whose neighbors above and below have not been examined yet.
    std::vector<QRect> pendingSpans;
    const auto fillSpanAt = [&](QPoint cell) {
        if (!mask.tryVisit(cell))
            return;
        QRect span = makeCellRect(cell);
        while (mask.tryVisit(span.topLeft() - QPoint(1, 0)))
            span.setLeft(span.left() - 1);
        while (mask.tryVisit(span.topRight() + QPoint(1, 0)))
            span.setRight(span.right() + 1);
        cells.add(span);
        pendingSpans.push_back(span);
    };
    fillSpanAt(start);
    while (!pendingSpans.empty() && !isFloodCancelled(progress)) {
        const QRect span = pendingSpans.back();
        pendingSpans.pop_back();
        forEachCell(span.translated(0, -1), fillSpanAt);
        forEachCell(span.translated(0, 1), fillSpanAt);
    }
    return cells;
}

// Depth-first fill, for staggered and hexagonal grids.
CellSet fillByNeighbors(FloodFillMask &mask, const GridTopology &topology, QPoint start,
                        const Progress *progress)
{
    const QList<QPoint> offsets = topology.getSideOffsets();
    CellSet cells;
    std::vector<QPoint> pendingCells;
    if (mask.tryVisit(start))
        pendingCells.push_back(start);
    while (!pendingCells.empty() && !isFloodCancelled(progress)) {
        const QPoint cell = pendingCells.back();
        pendingCells.pop_back();
        cells.add(makeCellRect(cell));
        for (const QPoint offset : offsets) {
            if (const QPoint neighbor = topology.getNeighbor(cell, offset); mask.tryVisit(neighbor))
                pendingCells.push_back(neighbor);
        }
    }
    return cells;
}

} // namespace

CellSet findFloodFillCells(const Scene &scene, const Layer &layer, QPoint start, Progress *progress,
                           const TerrainBrush *terrainBrush)
{
    FloodFillMask mask(scene, layer, start, terrainBrush);
    return scene.getProjection().isStaggered()
               ? fillByNeighbors(mask, GridTopology(scene.getProjection()), start, progress)
               : fillByScanlines(mask, start, progress);
}

} // namespace keepsmith::model
