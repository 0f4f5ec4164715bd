#include "model/edits/tilesets/TilesetDetection.h"

#include "model/edits/tilesets/WangColorTraits.h"
#include "model/tileset/Tile.h"
#include "model/tileset/WangOrientation.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

namespace keepsmith::model {

namespace {

// Returns the fraction of the color variance at the tiles' borders that the labels of `layout`
// explain, from 0 to 1.
double computeLayoutFit(const Tileset &tileset, const AutotileLayout &layout, QPoint blockOrigin)
{
    const WangSet set{.kind = layout.kind};
    // By Wang position, then by whether the position is labeled.
    std::array<std::array<QList<MeanColor>, 2>, 8> samples;
    for (int i = 0; i < layout.masks.size(); ++i) {
        const QPoint tilePosition =
            blockOrigin + QPoint(i % layout.size.width(), i / layout.size.width());
        const QImage tile =
            tileset.getTileImage(tilePosition.y() * tileset.getColumnCount() + tilePosition.x());
        for (int position = 0; position < 8 && layout.masks[i] >= 0; ++position) {
            if (set.usesPosition(position))
                samples[position][layout.masks[i] >> position & 1].append(
                    computeMeanColor(tile, wangIndexOffsets[position]));
        }
    }
    const auto sumSquaredDeviations = [](const QList<MeanColor> &group) {
        double squaredDeviation = 0;
        for (int channel = 0; channel < 4 && !group.isEmpty(); ++channel) {
            double sum = 0;
            for (const MeanColor &sample : group) {
                sum += sample[channel];
                squaredDeviation += sample[channel] * sample[channel];
            }
            squaredDeviation -= sum * sum / double(group.size());
        }
        return squaredDeviation;
    };
    double totalVariance = 0;
    double residualVariance = 0;
    for (const auto &[unlabeledSamples, labeledSamples] : samples) {
        totalVariance += sumSquaredDeviations(unlabeledSamples + labeledSamples);
        residualVariance +=
            sumSquaredDeviations(unlabeledSamples) + sumSquaredDeviations(labeledSamples);
    }
    return totalVariance < 1 ? 0 : 1 - residualVariance / totalVariance;
}

// Returns the color difference of each pixel column from the previous one, and likewise of each
// row.
std::array<std::vector<double>, 2> computeGradientProfiles(const QImage &image)
{
    std::array gradients{std::vector<double>(image.width() + 1),
                         std::vector<double>(image.height() + 1)};
    const auto getPixelDistance = [](QRgb a, QRgb b) {
        return getColorDistance({qRed(a), qGreen(a), qBlue(a), qAlpha(a)},
                                {qRed(b), qGreen(b), qBlue(b), qAlpha(b)});
    };
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        const auto *previousRow =
            reinterpret_cast<const QRgb *>(image.constScanLine(std::max(0, y - 1)));
        for (int x = 0; x < image.width(); ++x) {
            gradients[0][x] += getPixelDistance(row[x], row[std::max(0, x - 1)]);
            gradients[1][y] += getPixelDistance(row[x], previousRow[x]);
        }
    }
    return gradients;
}

// Scores a slicing along one axis. The score is high if `gradients` are larger at the tile edges
// than beside them, and if they repeat from tile to tile. Returns nullopt unless the tiles fill the
// length, except for a trailing margin or spacing.
std::optional<double> scoreSlicing(const std::vector<double> &gradients, int tileLength, int margin,
                                   int spacing)
{
    const int length = int(gradients.size()) - 1;
    const int pitch = tileLength + spacing;
    const int tileCount = (length - margin + spacing) / pitch;
    const int remainder = length - (margin + tileCount * pitch - spacing);
    if (tileCount <= 0 || (remainder != margin && remainder != spacing && remainder > 1))
        return std::nullopt;
    const double meanGradient = std::ranges::fold_left(gradients, 1.0, std::plus()) / length;
    double sharpness = 0;
    for (int tileIndex = 1; tileIndex < tileCount; ++tileIndex) {
        const int start = margin + tileIndex * pitch;
        const double edgeGradient = std::min(gradients[start], gradients[start - spacing]);
        const double adjacentGradient = (gradients[start - spacing - 1] + gradients[start + 1]) / 2;
        sharpness += (edgeGradient - adjacentGradient)
                     / (edgeGradient + adjacentGradient + meanGradient / 2);
    }
    double autocovariance = 0;
    double squaredDeviation = 1;
    for (int i = 1; i < length; ++i) {
        squaredDeviation += (gradients[i] - meanGradient) * (gradients[i] - meanGradient);
        if (tileCount > 1 && i + pitch < length)
            autocovariance += (gradients[i] - meanGradient) * (gradients[i + pitch] - meanGradient);
    }
    // The exponent is below 1 so that a size outscores its multiples, whose edges are equally
    // sharp. Negative sharpness is ignored, because tiles can be seamless.
    return std::max(0.0, sharpness) / std::pow(tileCount, 0.75) + autocovariance / squaredDeviation;
}

// Returns the index of the layout that matches the entire sheet, or nullopt.
std::optional<int> detectSheetLayout(const Tileset &tileset)
{
    const QList<AutotileLayout> layouts = getCommonLayouts();
    const QSize size = getTileGridRect(tileset).size();
    const std::optional<int> layoutIndex =
        std::ranges::contains(layouts, size, &AutotileLayout::size) ? detectLayout(tileset, {})
                                                                    : std::nullopt;
    return layoutIndex && layouts[*layoutIndex].size == size ? layoutIndex : std::nullopt;
}

} // namespace

Tileset detectTileset(const ImageAsset &image)
{
    const QSize size = image.getSize();
    const QString name = QFileInfo(image.fileName).completeBaseName();
    Tileset bestTileset{.name = name, .tileSize = size.boundedTo({16, 16}), .image = image};
    static const QRegularExpression sizePattern("([0-9]{1,3})x([0-9]{1,3})");
    const QRegularExpressionMatch match = sizePattern.match(name);
    const QSize sizeFromName(match.captured(1).toInt(), match.captured(2).toInt());

    // Each with a score bias that favors common sizes.
    QList<std::pair<QSize, double>> candidateSizes;
    for (int sideLength = 8; sideLength <= 256; ++sideLength) {
        const bool isCommonSize =
            sideLength == 16 || sideLength == 32 || sideLength == 48 || sideLength == 64;
        candidateSizes.append({{sideLength, sideLength},
                               isCommonSize          ? 0.6
                               : sideLength % 8 == 0 ? 0.3
                                                     : -0.3});
    }
    if (sizeFromName.width() >= 8 && sizeFromName.height() >= 8 && sizeFromName != size)
        candidateSizes.append({sizeFromName, 100});

    const auto gradients = computeGradientProfiles(image.pixels);
    double bestScore = std::numeric_limits<double>::lowest();
    for (const std::pair<QSize, double> &candidate : std::as_const(candidateSizes)) {
        forEachCell({0, 0, 5, 5}, [&](QPoint marginAndSpacing) {
            const auto [tileSize, bias] = candidate;
            const auto horizontalScore = scoreSlicing(gradients[0], tileSize.width(),
                                                      marginAndSpacing.x(), marginAndSpacing.y());
            const auto verticalScore = scoreSlicing(gradients[1], tileSize.height(),
                                                    marginAndSpacing.x(), marginAndSpacing.y());
            // A tile size of 28 with a spacing of 4 is far more likely to be a tile size of 32.
            const bool isInset = tileSize != sizeFromName && tileSize.width() % 8 != 0
                                 && (tileSize.width() + marginAndSpacing.y()) % 8 == 0;
            if (!horizontalScore || !verticalScore || isInset)
                return;
            const Tileset slicedTileset{name, tileSize, marginAndSpacing.x(), marginAndSpacing.y(),
                                        image};
            // Terrain tiles are seamless, so a matching layout is the main evidence for them.
            const double score = *horizontalScore + *verticalScore + bias
                                 - (marginAndSpacing.isNull() ? 0 : 0.6)
                                 + (detectSheetLayout(slicedTileset) ? 20 : 0);
            if (score > bestScore && slicedTileset.getTileCount() <= Tile::maxTiles) {
                bestScore = score;
                bestTileset = slicedTileset;
            }
        });
    }
    return applyDetectedLabels(bestTileset);
}

std::optional<int> detectLayout(const Tileset &tileset, QPoint blockOrigin)
{
    const QList<AutotileLayout> layouts = getCommonLayouts();
    std::optional<int> bestIndex;
    double bestScore = 0.6;
    for (int index = 0; index < layouts.size(); ++index) {
        if (!getTileGridRect(tileset).contains(QRect(blockOrigin, layouts[index].size)))
            continue;
        // The start of a large blob layout can resemble a small layout, but not the reverse, so
        // larger layouts are preferred.
        const double fitScore = computeLayoutFit(tileset, layouts[index], blockOrigin);
        const bool isLarger =
            bestIndex && layouts[index].masks.size() > layouts[*bestIndex].masks.size();
        if (fitScore > (isLarger ? std::max(0.6, bestScore - 0.15) : bestScore)) {
            bestScore = fitScore;
            bestIndex = index;
        }
    }
    return bestIndex;
}

Tileset applyDetectedLabels(const Tileset &tileset)
{
    const std::optional<int> layoutIndex = detectSheetLayout(tileset);
    return layoutIndex ? labelBlock(tileset, getCommonLayouts()[*layoutIndex], {}).value()
                       : tileset;
}

} // namespace keepsmith::model
