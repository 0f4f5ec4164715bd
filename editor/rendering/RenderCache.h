#pragma once

#include "editor/rendering/MapRenderCache.h"
#include "editor/rendering/TileBlitter.h"

namespace keepsmith::editor {

// Caches a scene as square pages that have about the same pixel size at every zoom. A page is
// rendered when it first becomes visible and updated where the scene changes, so the cost of a
// frame does not depend on the zoom.
class RenderCache {
public:
    void setScene(const Scene &scene);

    // Paints the part of the scene under `exposed`. `viewTransform` maps cells to the painter's
    // coordinates. After `deadline`, no further new pages are rendered. Returns false if any page
    // was skipped.
    bool paint(QPainter &painter, const QTransform &viewTransform, QRect exposed,
               const RenderContext &renderContext = {},
               QDeadlineTimer deadline = QDeadlineTimer::Forever);

    // Returns whether paint() includes tile and text objects, so that no overlay needs to draw
    // them.
    bool drawsObjects() const { return m_mapCache.has_value(); }
    // Returns whether a visible animated tile shows another frame at `animationTimeMs`.
    bool isOutdated(qint64 animationTimeMs) const
    {
        return m_mapCache && m_mapCache->isOutdated(animationTimeMs);
    }

private:
    using Key = std::tuple<int, int, int>; // Mip level, column, row.

    struct Page : CachePage {
        QRect cells;
        QRect dirtyCells;
    };

    int getPageSizeInCells(int mipLevel) const;
    Page &getPage(int mipLevel, QPoint pageIndex);
    void paintFallback(QPainter &painter, const QTransform &viewTransform, int mipLevel,
                       QRect cells);
    const TileBlitter &getBlitter(int mipLevel);

    std::unique_ptr<const Scene> m_scene;
    std::map<int, TileBlitter> m_blitters;
    std::map<Key, Page> m_pages;
    quint64 m_frameNumber = 0;
    // Used instead of the members above while hasUniformTiles() is false for the scene.
    std::optional<MapRenderCache> m_mapCache;
};

} // namespace keepsmith::editor
