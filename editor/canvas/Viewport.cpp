#include "editor/canvas/Viewport.h"

#include <algorithm>
#include <array>

namespace keepsmith::editor {

namespace {

constexpr std::array zoomLevels{
    1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.1875, 0.25, 0.375, 0.5,
    0.75,      1.0,       1.5,       2.0,      3.0,      4.0,      6.0,   8.0,    12.0, 16.0};

} // namespace

Viewport Viewport::fitToCells(QRect cells, const GridProjection &projection, QSize viewSize)
{
    constexpr int margin = 24;
    const QRectF pixelBounds = projection.getPixelBounds(cells);
    const QPointF center = projection.getPixelTransform().inverted().map(pixelBounds.center());
    const double widthZoom = (viewSize.width() - margin) / pixelBounds.width();
    const double heightZoom = (viewSize.height() - margin) / pixelBounds.height();
    const double fittedZoom = std::clamp(std::min(widthZoom, heightZoom), zoomLevels.front(), 3.0);
    if (fittedZoom >= 1)
        return {center, *std::prev(std::ranges::upper_bound(zoomLevels, fittedZoom))};
    // Round down to a whole number of pixels per cell, unless a cell is smaller than 4 pixels.
    const double pixelsPerCell = fittedZoom * projection.cellSize.width();
    return {center, pixelsPerCell >= 4 ? int(pixelsPerCell) / double(projection.cellSize.width())
                                       : fittedZoom};
}

double Viewport::getSteppedZoom(double zoom, int stepCount)
{
    const auto currentLevel = stepCount > 0 ? std::ranges::upper_bound(zoomLevels, zoom) - 1
                                            : std::ranges::lower_bound(zoomLevels, zoom);
    return zoomLevels[std::clamp<qsizetype>(currentLevel - zoomLevels.begin() + stepCount, 0,
                                            zoomLevels.size() - 1)];
}

QTransform Viewport::getViewTransform(const GridProjection &projection, QSize viewSize,
                                      double pixelRatio) const
{
    const QTransform zoomTransform =
        projection.getPixelTransform() * QTransform::fromScale(zoom, zoom);
    const QPointF origin = QRectF({}, viewSize).center() - zoomTransform.map(center);
    const QPointF snappedOrigin = QPointF((origin * pixelRatio).toPoint()) / pixelRatio;
    return zoomTransform * QTransform::fromTranslate(snappedOrigin.x(), snappedOrigin.y());
}

} // namespace keepsmith::editor
