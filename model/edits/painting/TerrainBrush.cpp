#include "model/edits/painting/TerrainBrush.h"

#include "model/autotiling/TileVariants.h"
#include "model/base/Hash.h"
#include "model/edits/MapBounds.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/grid/GridTopology.h"
#include "model/level/Composition.h"
#include "model/tileset/WangOrientation.h"

#include <map>
#include <numeric>

namespace keepsmith::model {

// One paint or erase operation. Each cell's new tile depends only on the old tiles around it, so
// the order of the cells does not matter.
class TerrainBrush::Stroke {
public:
    Stroke(const TerrainBrush &brush, const Level &level, LayerId layer, const CellSet &cells,
           bool isErasing)
        : m_brush(brush)
        , m_level(level)
        , m_layer(layer)
        , m_topology(level.projection)
        , m_paintableArea(getPaintableArea(level))
        , m_isErasing(isErasing)
        , m_oldTiles(level.findLayer(layer)->paint.tiles)
    {
        if (!level.rooms.isEmpty()) {
            forEachManualCell(level, *level.findLayer(layer), &Paint::tiles,
                              expandRect(cells.getBounds(), 4),
                              [this](QPoint cell, Tile tile) { m_oldTiles.set(cell, tile); });
        }
        cells.forEachIn(m_paintableArea, [&](QPoint cell) {
            if (!isErasing || brush.isInTile(m_oldTiles.at(cell)))
                m_strokeCells.add(makeCellRect(cell));
        });
    }

    Level apply()
    {
        CellSet affectedCells = m_strokeCells;
        m_strokeCells.forEach([&](QPoint cell) {
            for (const QPoint offset : wangIndexOffsets) {
                if (const QPoint neighbor = m_topology.getNeighbor(cell, offset);
                    !affectedCells.contains(neighbor))
                    affectedCells.add(makeCellRect(neighbor));
            }
        });
        CellSet changedCells;
        Grid<Tile> newTiles;
        affectedCells.forEachIn(m_paintableArea, [&](QPoint cell) {
            if (const Tile tile = pickTile(cell); tile != m_oldTiles.at(cell)) {
                changedCells.add(makeCellRect(cell));
                newTiles.set(cell, tile);
            }
        });
        if (changedCells.isEmpty())
            return m_level;
        return paintTiles(m_level, m_layer, changedCells,
                          [&](QPoint cell) { return newTiles.at(cell); });
    }

private:
    // Returns the offsets to the neighbors that share the Wang position `position`. A corner has
    // three such neighbors. An edge has one, which is repeated three times.
    static std::array<QPoint, 3> getSharingOffsets(int position)
    {
        const QPoint offset = wangIndexOffsets[position];
        if (position % 2 == 0)
            return {offset, offset, offset};
        return {QPoint(offset.x(), 0), offset, QPoint(0, offset.y())};
    }

    bool isPainted(QPoint cell, QPoint offset = {}) const
    {
        return m_strokeCells.contains(m_topology.getNeighbor(cell, offset));
    }

    // Returns the label at `position` of `cell` according to the neighbor at `offset`, which shares
    // that position, or nullopt if the neighbor has no labels.
    std::optional<int> getSharedLabel(QPoint cell, int position, QPoint offset) const
    {
        const auto labels = m_brush.getLabels(m_oldTiles.at(m_topology.getNeighbor(cell, offset)));
        if (!labels)
            return std::nullopt;
        return (*labels)[getWangIndex(wangIndexOffsets[position] - 2 * offset)];
    }

    // Returns the label that the neighbors of `cell` imply at `position`, where the cell's own tile
    // has `ownLabel`.
    int inferLabel(QPoint cell, int position, int ownLabel) const
    {
        const int terrainLabel = m_brush.m_label;
        const std::array offsets = getSharingOffsets(position);
        std::array<std::optional<int>, 3> labels;
        std::ranges::transform(offsets, labels.begin(), [&](QPoint offset) {
            return getSharedLabel(cell, position, offset);
        });
        if (!m_brush.m_traits.connectsCells) {
            // A corner takes the majority label. An edge has only one neighbor, and keeps
            // `ownLabel`.
            const auto majority = std::ranges::find_if(labels, [&](std::optional<int> label) {
                return label && std::ranges::count(labels, label) >= 2;
            });
            return position % 2 == 1 && majority != labels.end() ? **majority : ownLabel;
        }
        const bool isSurrounded = std::ranges::all_of(offsets, [&](QPoint offset) {
            return m_brush.isInTile(m_oldTiles.at(m_topology.getNeighbor(cell, offset)));
        });
        if (!isSurrounded)
            return ownLabel == terrainLabel ? m_brush.m_traits.outsideLabel : ownLabel;
        return std::ranges::contains(labels, terrainLabel) ? terrainLabel : ownLabel;
    }

    static int countMismatches(const WangId &lhs, const WangId &rhs)
    {
        return std::transform_reduce(lhs.begin(), lhs.end(), rhs.begin(), 0, std::plus(),
                                     std::not_equal_to());
    }

    // Returns the labels of `cell` before the stroke. If its tile is the fallback for a pattern
    // that the set lacks, returns that pattern's labels, so that the fallback's mismatches do not
    // propagate.
    std::optional<WangId> getIntendedLabels(QPoint cell)
    {
        const Tile tile = m_oldTiles.at(cell);
        const std::optional<WangId> labels = m_brush.getLabels(tile);
        if (!labels || (m_brush.m_traits.connectsCells && !m_brush.isInTile(tile)))
            return labels;
        WangId inferredLabels{};
        for (int position = 0; position < 8; ++position) {
            if (m_brush.m_wangSet.usesPosition(position))
                inferredLabels[position] = quint8(inferLabel(cell, position, (*labels)[position]));
        }
        if (inferredLabels == *labels || inferredLabels == m_brush.getLabels(m_isolatedTile))
            return labels;
        const std::optional<WangId> nearestLabels =
            m_brush.getLabels(getVariants(inferredLabels, 0).pickTile(0));
        const bool isFallback = nearestLabels
                                && countMismatches(*nearestLabels, inferredLabels)
                                       == countMismatches(*labels, inferredLabels);
        return isFallback ? inferredLabels : *labels;
    }

    // Returns whether the terrain connects `cell` to its neighbor at `offset` after the stroke.
    bool isConnected(QPoint cell, QPoint offset)
    {
        const QPoint neighbor = m_topology.getNeighbor(cell, offset);
        if (m_strokeCells.contains(cell))
            return m_strokeCells.contains(neighbor) || m_brush.isInTile(m_oldTiles.at(neighbor));
        if (m_strokeCells.contains(neighbor))
            return m_brush.isInTile(m_oldTiles.at(cell));
        const std::optional<WangId> labels = getIntendedLabels(cell);
        return labels && (*labels)[getWangIndex(offset)] == m_brush.m_label;
    }

    // Returns whether the stroke determines the label at `position` of `cell`.
    bool determinesLabel(QPoint cell, int position)
    {
        const std::array offsets = getSharingOffsets(position);
        if (!isPainted(cell) && std::ranges::none_of(offsets, [&](QPoint offset) {
                return isPainted(cell, offset);
            }))
            return false;
        if (m_isErasing || !m_brush.m_traits.connectsCells)
            return true;
        if (position % 2 == 0)
            return isConnected(cell, offsets[0]);
        const QPoint diagonalCell = m_topology.getNeighbor(cell, offsets[1]);
        return isConnected(cell, offsets[0]) && isConnected(cell, offsets[2])
               && isConnected(diagonalCell, -offsets[0]) && isConnected(diagonalCell, -offsets[2]);
    }

    // Returns the label at `position` of a `cell` without labels: that of a neighbor that shares
    // the position, or otherwise the terrain's outside label.
    int getLabelFromNeighbors(QPoint cell, int position)
    {
        for (const QPoint offset : getSharingOffsets(position)) {
            if (const auto labels = getIntendedLabels(m_topology.getNeighbor(cell, offset)))
                return (*labels)[getWangIndex(wangIndexOffsets[position] - 2 * offset)];
        }
        return m_brush.m_traits.outsideLabel;
    }

    Tile pickTile(QPoint cell)
    {
        const WangColorTraits &traits = m_brush.m_traits;
        const Tile oldTile = m_oldTiles.at(cell);
        const std::optional<WangId> oldLabels = m_brush.getLabels(oldTile);
        // Empty cells receive the transition tiles of a foreground terrain. A background terrain
        // ends without a transition.
        const bool needsTransition =
            !oldTile && !m_isErasing && !traits.connectsCells && !traits.isBackground;
        if (!oldLabels && !isPainted(cell) && !needsTransition)
            return oldTile;

        // A painted cell of a terrain that does not connect cells gets a new label at every
        // position.
        const bool isOverwritten = isPainted(cell) && !m_isErasing && !traits.connectsCells;
        const std::optional<WangId> intendedLabels =
            isOverwritten ? oldLabels : getIntendedLabels(cell);
        WangId newLabels{};
        quint8 fixedPositionMask = 0;
        for (int position = 0; position < 8; ++position) {
            if (!m_brush.m_wangSet.usesPosition(position))
                continue;
            newLabels[position] = quint8(intendedLabels ? (*intendedLabels)[position]
                                                        : getLabelFromNeighbors(cell, position));
            if (determinesLabel(cell, position)
                && (!m_isErasing || newLabels[position] == m_brush.m_label)) {
                newLabels[position] = quint8(m_isErasing ? traits.outsideLabel : m_brush.m_label);
                fixedPositionMask |= 1 << position;
            }
        }
        const bool isRemoved = m_isErasing && isPainted(cell);
        if (!isPainted(cell)
            && (fixedPositionMask == 0 || newLabels == oldLabels || newLabels == intendedLabels))
            return oldTile;
        if (traits.isolatedTile >= 0 && !isRemoved
            && newLabels == makeLabelsFromMask(m_brush.m_wangSet, 0, 0, traits.outsideLabel))
            return oldTile.copyWithFlags(0) == m_isolatedTile ? oldTile : m_isolatedTile;
        if (m_isErasing && newLabels == WangId() && (isRemoved || !traits.connectsCells))
            return {};
        if (newLabels == oldLabels && oldTile.copyWithFlags(0) != m_isolatedTile)
            return oldTile;
        // Ties between fallbacks depend on the pattern alone, not on the stroke that completed it.
        for (int position = 0; position < 8 && !m_isErasing; ++position)
            fixedPositionMask |= int(newLabels[position] == m_brush.m_label) << position;
        const Tile tile = getVariants(newLabels, fixedPositionMask)
                              .pickTile(hashCell(cell, mixHash(m_level.seed)));
        return tile ? tile : oldTile;
    }

    const TileVariants &getVariants(const WangId &labels, quint8 fixedPositionMask)
    {
        const std::pair key(labels, fixedPositionMask);
        auto it = m_variantCache.find(key);
        if (it == m_variantCache.end()) {
            it = m_variantCache
                     .emplace(key, TileVariants::findMatching(
                                       m_brush.m_tilesets, m_brush.m_tilesetIndex,
                                       m_brush.m_wangSet, labels, fixedPositionMask))
                     .first;
        }
        return it->second;
    }

    const TerrainBrush &m_brush;
    const Level &m_level;
    LayerId m_layer;
    GridTopology m_topology;
    QRect m_paintableArea;
    bool m_isErasing;
    Tile m_isolatedTile = m_brush.m_traits.isolatedTile < 0
                              ? Tile()
                              : Tile(m_brush.m_tilesetIndex, m_brush.m_traits.isolatedTile);
    Grid<Tile> m_oldTiles;
    CellSet m_strokeCells;
    std::map<std::pair<WangId, quint8>, TileVariants> m_variantCache;
};

TerrainBrush::TerrainBrush(const QList<Tileset> &tilesets, const Terrain &terrain)
    : m_tilesets(tilesets)
    , m_tilesetIndex(findTilesetIndex(tilesets, terrain.tileset))
    , m_wangSet(*terrain.findWangSet(tilesets))
    , m_label(terrain.label)
    , m_traits(inferColorTraits(tilesets[m_tilesetIndex], m_wangSet, m_label))
{
    for (const WangTile &tile : std::as_const(m_wangSet.tiles)) {
        WangId &labels = m_labelsByTileId[tile.tile];
        for (int position = 0; position < 8; ++position)
            labels[position] = m_wangSet.usesPosition(position) ? tile.labels[position] : 0;
    }
    if (m_traits.isolatedTile >= 0)
        m_labelsByTileId[m_traits.isolatedTile] =
            makeLabelsFromMask(m_wangSet, 0, 0, m_traits.outsideLabel);
}

std::optional<WangId> TerrainBrush::getLabels(Tile tile) const
{
    const auto it = tile.getTilesetIndex() == m_tilesetIndex ? m_labelsByTileId.find(tile.getId())
                                                             : m_labelsByTileId.end();
    if (it == m_labelsByTileId.end())
        return std::nullopt;
    return transformLabels(*it, tile.getOrientation());
}

bool TerrainBrush::isInTile(Tile tile) const
{
    const std::optional<WangId> labels = getLabels(tile);
    return labels
           && (std::ranges::contains(*labels, m_label) || tile.getId() == m_traits.isolatedTile);
}

Tile TerrainBrush::pickTile(const WangId &labels, const Level &level, QPoint cell) const
{
    if (m_traits.isolatedTile >= 0 && labels == m_labelsByTileId[m_traits.isolatedTile])
        return {m_tilesetIndex, m_traits.isolatedTile};
    return TileVariants::findMatching(m_tilesets, m_tilesetIndex, m_wangSet, labels)
        .pickTile(hashCell(cell, mixHash(level.seed)));
}

LayerId TerrainBrush::findBestLayer(const Level &level, QRect area) const
{
    constexpr qsizetype maxSampledChunkCount = 64;
    LayerId bestLayer;
    std::pair bestCounts(0, 0);
    for (const Layer &layer : level.layers) {
        std::pair counts(0, 0);
        const QList<QRect> chunks = layer.paint.tiles.getChunkRects(area);
        for (qsizetype i = 0; i < chunks.size(); i += chunks.size() / maxSampledChunkCount + 1) {
            layer.paint.tiles.forEachIn(chunks[i] & area, [&](QPoint, Tile tile) {
                counts.first += isInTile(tile);
                counts.second += getLabels(tile).has_value();
            });
        }
        if (counts > bestCounts) {
            bestCounts = counts;
            bestLayer = layer.id;
        }
    }
    if (bestCounts.first > 0 || area == maxLevelBounds)
        return bestLayer;
    return findBestLayer(level);
}

Level TerrainBrush::paint(const Level &level, LayerId layer, const CellSet &cells) const
{
    return Stroke(*this, level, layer, cells, false).apply();
}

Level TerrainBrush::erase(const Level &level, LayerId layer, const CellSet &cells) const
{
    return Stroke(*this, level, layer, cells, true).apply();
}

} // namespace keepsmith::model
