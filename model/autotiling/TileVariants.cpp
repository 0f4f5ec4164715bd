#include "model/autotiling/TileVariants.h"

#include "model/tileset/WangOrientation.h"

#include <limits>

namespace keepsmith::model {

TileVariants TileVariants::findMatching(const QList<Tileset> &tilesets, int tilesetIndex,
                                        const WangSet &wangSet, const WangId &labels,
                                        quint8 priorityMask)
{
    // Tiled reads an omitted color probability as 0, which must not zero the tiles' own weights.
    constexpr double minProbability = 1e-6;

    const Tileset &tileset = tilesets[tilesetIndex];
    QList<std::pair<Tile, double>> bestMatches;
    std::array minCost{std::numeric_limits<int>::max(), 0, 0};
    for (const Orientation orientation : getPermittedOrientations(tileset.transformations)) {
        for (const WangTile &candidate : wangSet.tiles) {
            const WangId transformedLabels = transformLabels(candidate.labels, orientation);
            // Compared lexicographically: mismatches, mismatches in `priorityMask`, transformation.
            std::array cost{
                0, 0,
                int(tileset.transformations.prefersUntransformed && orientation != Orientation())};
            for (int i = 0; i < 8; ++i) {
                const bool isMismatch =
                    wangSet.usesPosition(i) && transformedLabels[i] != labels[i];
                cost[0] += isMismatch;
                cost[1] += isMismatch && (priorityMask >> i & 1);
            }
            // Tiled keeps the labels of tiles that no longer exist after an image shrinks.
            if (cost > minCost || !tileset.hasTile(candidate.tile))
                continue;
            if (std::exchange(minCost, cost) > cost)
                bestMatches.clear();

            double weight = tileset.tiles.value(candidate.tile).probability;
            for (int i = 0; i < 8; ++i) {
                if (wangSet.usesPosition(i) && transformedLabels[i] != 0)
                    weight *= std::max(wangSet.colors[transformedLabels[i] - 1].probability,
                                       minProbability);
            }
            bestMatches.append({Tile(tilesetIndex, candidate.tile, orientation), weight});
        }
    }
    return {bestMatches, minCost[0] == 0};
}

TileVariants TileVariants::fromTileIds(const QList<Tileset> &tilesets, int tilesetIndex,
                                       const QList<int> &tileIds)
{
    QList<std::pair<Tile, double>> weightedTiles;
    for (const int tileId : tileIds)
        weightedTiles.append(
            {Tile(tilesetIndex, tileId), tilesets[tilesetIndex].tiles.value(tileId).probability});
    return {weightedTiles, !tileIds.isEmpty()};
}

TileVariants::TileVariants(const QList<std::pair<Tile, double>> &weightedTiles, bool isExactMatch)
    : m_isExactMatch(isExactMatch)
{
    double totalWeight = 0;
    for (const auto &[tile, weight] : weightedTiles)
        totalWeight += weight;

    // Weights are converted to integers, so that every platform picks the same tile.
    quint32 cumulativeWeight = 0;
    for (const auto &[tile, weight] : weightedTiles) {
        // If all weights are 0, the tiles are equally likely, so that the cell is not left empty.
        const quint32 integerWeight =
            totalWeight > 0 && qIsFinite(totalWeight) ? quint32(weight / totalWeight * 0x1p24) : 1;
        if (integerWeight > 0)
            m_choices.push_back({tile, cumulativeWeight += integerWeight});
    }
    m_tileByHighByte.resize(m_choices.size() > 1 ? 256 : 1);
    for (quint32 byte = 0; byte < m_tileByHighByte.size() && !m_choices.empty(); ++byte) {
        const quint64 minSample = (quint64(byte) << 24) * cumulativeWeight >> 32;
        const quint64 maxSample = ((quint64(byte + 1) << 24) - 1) * cumulativeWeight >> 32;
        const auto choice =
            std::ranges::upper_bound(m_choices, minSample, {}, &Choice::cumulativeWeight);
        m_tileByHighByte[byte] = maxSample < choice->cumulativeWeight ? choice->tile : Tile();
    }
}

} // namespace keepsmith::model
