#pragma once

#include <QPainter>

#include <algorithm>
#include <bit>

// Definitions shared by RenderCache and MapRenderCache.

namespace keepsmith::editor {

inline constexpr int maxPagePixelSize = 256; // The maximum width and height of a page.

// Returns the column and row indices of the square pages that cover `area`. `pageSize` must be a
// power of two.
inline QRect getPageRange(QRect area, int pageSize)
{
    const int shift = std::countr_zero(unsigned(pageSize));
    return area.isEmpty() ? QRect()
                          : QRect(QPoint(area.left() >> shift, area.top() >> shift),
                                  QPoint(area.right() >> shift, area.bottom() >> shift));
}

// The image of a page, and a copy scaled to the size at which it was last drawn, so that panning
// does not rescale.
struct CachePage {
    QImage image;
    QImage scaledImage;
    quint64 lastUsedFrame = 0;

    // Snaps the edges of `target` to whole device pixels to avoid seams between pages.
    void draw(QPainter &painter, const QRectF &target)
    {
        const double pixelRatio = painter.device()->devicePixelRatioF();
        const QPoint topLeft = (target.topLeft() * pixelRatio).toPoint();
        const QPoint extent = (target.bottomRight() * pixelRatio).toPoint() - topLeft;
        const QSize size(extent.x(), extent.y());
        const QRectF snappedTarget(QPointF(topLeft) / pixelRatio, QSizeF(size) / pixelRatio);
        if (size == image.size() || size.isEmpty() || size.width() > 4 * maxPagePixelSize)
            return painter.drawImage(snappedTarget, image);
        if (scaledImage.size() != size) {
            scaledImage = QImage(size, image.format());
            QPainter scaler(&scaledImage);
            scaler.setRenderHints(painter.renderHints() & QPainter::SmoothPixmapTransform);
            scaler.drawImage(scaledImage.rect(), image);
        }
        painter.drawImage(snappedTarget, scaledImage);
    }
};

// Frees the scaled images that were unused for 30 frames, and removes the least recently used pages
// above the limit. Pages used in `frameNumber` are never removed.
template <typename Map>
void evictOldestPages(Map &pages, quint64 frameNumber)
{
    // About 200 MB, which covers a 4K screen and its surroundings at any zoom.
    constexpr std::size_t maxPageCount = 768;
    for (auto &[key, page] : pages) {
        if (page.lastUsedFrame + 30 < frameNumber && !page.scaledImage.isNull())
            page.scaledImage = {};
    }
    while (pages.size() > maxPageCount) {
        const auto oldestPage = std::ranges::min_element(
            pages, {}, [](const auto &entry) { return entry.second.lastUsedFrame; });
        if (oldestPage->second.lastUsedFrame == frameNumber)
            break;
        pages.erase(oldestPage);
    }
}

} // namespace keepsmith::editor
