#include "model/edits/tilesets/WangColorTraits.h"

#include "model/base/Lookup.h"
#include "model/tileset/WangOrientation.h"

#include <limits>
#include <set>

namespace keepsmith::model {

namespace {

using Kind = WangSet::Kind;

int getLabelMask(const WangSet &set, const WangId &labels, int label)
{
    int mask = 0;
    for (int position = 0; position < 8; ++position)
        mask |= int(set.usesPosition(position) && labels[position] == label) << position;
    return mask;
}

// Returns, for each other label, the number of positions that it has in tiles that contain `label`.
std::vector<int> countCooccurringLabels(const WangSet &set, int label)
{
    std::vector<int> counts(set.colors.size() + 1);
    for (const WangTile &tile : set.tiles) {
        const bool hasLabel = getLabelMask(set, tile.labels, label) != 0;
        for (int position = 0; hasLabel && position < 8; ++position)
            counts[tile.labels[position]] +=
                set.usesPosition(position) && tile.labels[position] != label;
    }
    return counts;
}

// A blob color has edges without corners, and the color around it has corners without edges.
bool isBlobColor(const WangSet &set, int label)
{
    int blobScore = 0;
    for (const WangTile &tile : set.tiles) {
        const int mask = getLabelMask(set, tile.labels, label);
        blobScore += int(isBlobMask(mask)) - int(isBlobMask(~mask & 0xff));
    }
    return blobScore > 0;
}

// Returns the color difference between the edges and corners of the tile that has only `label`. A
// road never covers a tile's corners, so the background has the lowest contrast.
int computeBorderContrast(const Tileset &tileset, const WangSet &set, int label)
{
    const WangId uniformLabels = makeLabelsFromMask(set, 0xff, label, 0);
    const WangTile *tile = findBy(set.tiles, &WangTile::labels, uniformLabels);
    if (!tile)
        return std::numeric_limits<int>::max();
    const QImage image = tileset.getTileImage(tile->tile);
    int contrast = 0;
    for (int position = 0; position < 8; position += 2)
        contrast += getColorDistance(computeMeanColor(image, wangIndexOffsets[position]),
                                     computeMeanColor(image, wangIndexOffsets[position + 1]));
    return contrast;
}

// Returns the label that shares tiles with the most other colors, or 0 if there is none, as in a
// set with one color.
int findBackgroundLabel(const Tileset &tileset, const WangSet &set)
{
    int backgroundLabel = 0;
    std::pair bestRank(0, 0);
    for (int label = 1; label <= set.colors.size(); ++label) {
        const std::vector<int> cooccurrenceCounts = countCooccurringLabels(set, label);
        const int adjacentColorCount = int(std::count_if(
            cooccurrenceCounts.begin() + 1, cooccurrenceCounts.end(), std::identity()));
        if (adjacentColorCount == 0 || (set.kind == Kind::Mixed && isBlobColor(set, label)))
            continue;
        const std::pair rank(adjacentColorCount, set.kind == Kind::Edge
                                                     ? -computeBorderContrast(tileset, set, label)
                                                     : 0);
        if (rank > bestRank) {
            bestRank = rank;
            backgroundLabel = label;
        }
    }
    return backgroundLabel;
}

WangColorTraits inferTraitsForBackground(int backgroundLabel, const Tileset &tileset,
                                         const WangSet &set, int label)
{
    const std::vector<int> cooccurrenceCounts = countCooccurringLabels(set, label);
    const int mostFrequentLabel =
        int(std::ranges::max_element(cooccurrenceCounts) - cooccurrenceCounts.begin());
    WangColorTraits traits{.isBackground = label == backgroundLabel,
                           .outsideLabel =
                               backgroundLabel != 0 && cooccurrenceCounts[backgroundLabel] > 0
                                   ? backgroundLabel
                                   : mostFrequentLabel};
    traits.connectsCells = set.kind == Kind::Edge
                               ? !traits.isBackground
                               : set.kind == Kind::Mixed && isBlobColor(set, label);
    const int iconTileId = set.colors[label - 1].tile;
    if (traits.connectsCells && tileset.hasTile(iconTileId)
        && !findBy(set.tiles, &WangTile::tile, iconTileId))
        traits.isolatedTile = iconTileId;
    return traits;
}

} // namespace

WangColorTraits inferColorTraits(const Tileset &tileset, const WangSet &set, int label)
{
    return inferTraitsForBackground(findBackgroundLabel(tileset, set), tileset, set, label);
}

QList<WangId> findMissingPatterns(const Tileset &tileset, const WangSet &set)
{
    std::set<WangId> seenPatterns{WangId()};
    for (const Orientation orientation : getPermittedOrientations(tileset.transformations)) {
        for (const WangTile &tile : set.tiles) {
            if (tileset.hasTile(tile.tile))
                seenPatterns.insert(transformLabels(tile.labels, orientation));
        }
    }
    QList<WangId> missingPatterns;
    const int backgroundLabel = findBackgroundLabel(tileset, set);
    for (int label = 1; label <= set.colors.size(); ++label) {
        const WangColorTraits traits =
            inferTraitsForBackground(backgroundLabel, tileset, set, label);
        const std::vector<int> cooccurrenceCounts = countCooccurringLabels(set, label);
        for (int otherLabel = 0; otherLabel < std::ssize(cooccurrenceCounts); ++otherLabel) {
            if (otherLabel != traits.outsideLabel && cooccurrenceCounts[otherLabel] == 0)
                continue;
            for (int mask = 0; mask < 256; ++mask) {
                const WangId labels = makeLabelsFromMask(set, mask, label, otherLabel);
                const bool isRequired = set.kind != Kind::Mixed
                                        || isBlobMask(traits.connectsCells ? mask : ~mask & 0xff);
                if (isRequired && seenPatterns.insert(labels).second)
                    missingPatterns.append(labels);
            }
        }
    }
    return missingPatterns;
}

WangId makeLabelsFromMask(const WangSet &set, int mask, int label, int outsideLabel)
{
    WangId labels{};
    for (int position = 0; position < 8; ++position) {
        if (set.usesPosition(position))
            labels[position] = quint8(mask >> position & 1 ? label : outsideLabel);
    }
    return labels;
}

bool isBlobMask(int mask)
{
    const int edgeMask = mask & 0x55;
    return (mask & 0xaa & ~((edgeMask << 1) & (edgeMask >> 1 | edgeMask << 7))) == 0;
}

MeanColor computeMeanColor(const QImage &tile, QPoint direction)
{
    // The sample is small and touches the border, where the pixels match the label most reliably.
    const QSize sampleSize = (tile.size() / 5).expandedTo({1, 1});
    const QSize maxOffset = tile.size() - sampleSize;
    const QRect area(QPoint(maxOffset.width() * (direction.x() + 1) / 2,
                            maxOffset.height() * (direction.y() + 1) / 2),
                     sampleSize);
    MeanColor meanColor{};
    forEachCell(area & tile.rect(), [&](QPoint point) {
        const QRgb pixel = tile.pixel(point);
        const MeanColor channels{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
        std::ranges::transform(meanColor, channels, meanColor.begin(), std::plus());
    });
    for (int &channel : meanColor)
        channel /= sampleSize.width() * sampleSize.height();
    return meanColor;
}

int getColorDistance(const MeanColor &lhs, const MeanColor &rhs)
{
    int distance = 0;
    for (std::size_t i = 0; i < lhs.size(); ++i)
        distance += std::abs(lhs[i] - rhs[i]);
    return distance;
}

} // namespace keepsmith::model
