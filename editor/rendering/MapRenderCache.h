#pragma once

#include "editor/rendering/CachePage.h"
#include "editor/rendering/MapPainter.h"

#include <QDeadlineTimer>

namespace keepsmith::editor {

// The counterpart of RenderCache for scenes for which hasUniformTiles() is false. Its pages are
// squares of level pixels rather than of cells.
class MapRenderCache {
public:
    void setScene(const Scene &scene);
    // See RenderCache::paint().
    bool paint(QPainter &painter, const QTransform &viewTransform, QRect exposed,
               const RenderContext &renderContext, QDeadlineTimer deadline);
    // Returns whether an animated tile in the last painted pages shows another frame at
    // `animationTimeMs`.
    bool isOutdated(qint64 animationTimeMs) const;

private:
    using Key = std::tuple<int, int, int>; // Mip level, column, row.

    struct Page : CachePage {
        QRect pixelBounds;
        TileRenderer::AnimationFrames animationFrames;
        bool isStale = false;
    };

    bool isOutdated(const Page &page, qint64 animationTimeMs) const;
    void invalidateRect(const QRectF &pixelBounds);
    void renderPage(Page &page, double scale, const RenderContext &renderContext);

    std::unique_ptr<const Scene> m_scene;
    MapPainter m_painter;
    RenderContext m_context; // The context of the last paint() call.
    std::map<Key, Page> m_pages;
    quint64 m_frameNumber = 0;
};

} // namespace keepsmith::editor
