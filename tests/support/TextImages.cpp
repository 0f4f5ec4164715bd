#include "tests/support/TextImages.h"

#include "model/grid/CellGeometry.h"

#include <algorithm>
#include <map>
#include <optional>

namespace keepsmith::test {

namespace {

int findMaximumAlpha(const QImage &image, QRect area)
{
    int maximumAlpha = 0;
    forEachCell(area & image.rect(), [&](QPoint pixel) {
        maximumAlpha = std::max(maximumAlpha, qAlpha(image.pixel(pixel)));
    });
    return maximumAlpha;
}

int sumAlpha(const QImage &image)
{
    int sum = 0;
    forEachCell(image.rect(), [&](QPoint pixel) { sum += qAlpha(image.pixel(pixel)); });
    return sum;
}

// Returns a pixel of `source` with at least `minimumAlpha` whose 3x3 neighborhood in `target` has
// less than a third of its alpha. Skips the border, whose neighborhood is clipped.
std::optional<QPoint> findUnmatchedPixel(const QImage &source, const QImage &target,
                                         int minimumAlpha)
{
    std::optional<QPoint> unmatchedPixel;
    forEachCell(expandRect(source.rect(), -1), [&](QPoint pixel) {
        const int alpha = qAlpha(source.pixel(pixel));
        if (!unmatchedPixel && alpha >= minimumAlpha
            && findMaximumAlpha(target, expandRect(makeCellRect(pixel), 1)) < alpha / 3)
            unmatchedPixel = pixel;
    });
    return unmatchedPixel;
}

} // namespace

QString compareTextCoverage(const QImage &actual, const QImage &expected)
{
    constexpr int alphaSumTolerancePercent = 5;

    if (actual.size() != expected.size())
        return "The image sizes differ.";
    const int expectedSum = sumAlpha(expected);
    if (expectedSum == 0)
        return "The expected image is blank.";
    if (const int actualSum = sumAlpha(actual);
        std::abs(actualSum - expectedSum) > expectedSum * alphaSumTolerancePercent / 100)
        return QString("The alpha sum is %1, expected %2.").arg(actualSum).arg(expectedSum);
    const int minimumAlpha = findMaximumAlpha(expected, expected.rect()) / 4;
    if (const auto pixel = findUnmatchedPixel(expected, actual, minimumAlpha))
        return QString("Text is missing at pixel %1, %2.").arg(pixel->x()).arg(pixel->y());
    if (const auto pixel = findUnmatchedPixel(actual, expected, minimumAlpha))
        return QString("Unexpected text at pixel %1, %2.").arg(pixel->x()).arg(pixel->y());
    return {};
}

QRgb findDominantPixel(const QImage &image)
{
    const QImage premultipliedImage = image.convertedTo(QImage::Format_ARGB32_Premultiplied);
    std::map<QRgb, int> alphaSums;
    forEachCell(premultipliedImage.rect(), [&](QPoint pixel) {
        const QRgb value = premultipliedImage.pixel(pixel);
        alphaSums[value] += qAlpha(value);
    });
    const auto dominantEntry =
        std::ranges::max_element(alphaSums, {}, [](const auto &entry) { return entry.second; });
    return dominantEntry == alphaSums.end() ? 0 : dominantEntry->first;
}

} // namespace keepsmith::test
