#include "editor/rendering/MapRenderCache.h"

#include "editor/rendering/ObjectRendering.h"

namespace keepsmith::editor {

namespace {

// Returns the layers without paint and terrain, which leaves the settings that determine how they
// are composited.
QList<Layer> copyLayersWithoutContent(const Level &level)
{
    QList<Layer> layers = level.layers;
    for (Layer &layer : layers) {
        layer.paint = {};
        layer.terrain = {};
    }
    return layers;
}

} // namespace

void MapRenderCache::setScene(const Scene &scene)
{
    const auto oldScene = std::exchange(m_scene, std::make_unique<Scene>(scene));
    const Level &level = scene.getLevel();
    if (!oldScene || oldScene->getTilesets() != scene.getTilesets()
        || oldScene->getProjection() != scene.getProjection()
        || oldScene->getBackground() != scene.getBackground()
        || copyLayersWithoutContent(oldScene->getLevel()) != copyLayersWithoutContent(level)) {
        m_painter = {};
        m_pages.clear();
    }
    if (m_pages.empty())
        return;
    for (const Layer &layer : level.layers) {
        QList<QRect> changedAreas =
            oldScene->getTiles(layer.id).findDifferences(scene.getTiles(layer.id));
        if (changedAreas.size() > 64)
            changedAreas = {getBoundingRect(changedAreas)};
        for (const QRect cells : changedAreas)
            invalidateRect(MapPainter::getTileDrawBounds(m_context, cells)
                               .translated(m_context.getLayerOffset(level, layer)));
    }
    for (const Object *object : oldScene->getLevel().objects.findDifferences(level.objects)) {
        // In pixels. Covers overflowing text and tileset offsets.
        constexpr int overhang = 256;
        if (isArtObject(*object))
            invalidateRect(scene.getProjection()
                               .getPixelTransform()
                               .mapRect(m_context.getObjectOutline(level, *object).boundingRect())
                               .adjusted(-overhang, -overhang, overhang, overhang));
    }
}

bool MapRenderCache::paint(QPainter &painter, const QTransform &viewTransform, QRect exposed,
                           const RenderContext &renderContext, QDeadlineTimer deadline)
{
    const QTransform pixelsToView =
        m_scene->getProjection().getPixelTransform().inverted() * viewTransform;
    const Level &level = m_scene->getLevel();
    const auto hasOffsetChanged = [&](const Layer &layer) {
        return renderContext.getLayerOffset(level, layer) != m_context.getLayerOffset(level, layer);
    };
    // With parallax, scrolling invalidates every page, so each frame must be rendered completely
    // regardless of the deadline.
    if (std::ranges::any_of(level.layers, hasOffsetChanged) && !std::exchange(m_pages, {}).empty())
        deadline = QDeadlineTimer::Forever;
    m_context = {m_scene->getProjection(),
                 m_scene->getTilesets(),
                 renderContext.viewCenter,
                 {},
                 renderContext.animationTimeMs};

    const double scale = pixelsToView.m11() * painter.device()->devicePixelRatioF();
    const int mipLevel = std::clamp(-std::ilogb(scale * 1.999), 0, 16);
    const int pageSize = maxPagePixelSize << mipLevel;
    constexpr double maxCoordinate = 1 << 29;
    const QRectF visiblePixels =
        pixelsToView.inverted().mapRect(QRectF(exposed))
        & QRectF(-maxCoordinate, -maxCoordinate, 2 * maxCoordinate, 2 * maxCoordinate);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    ++m_frameNumber;
    bool isComplete = true;
    bool isFirstRender = true;
    forEachCell(getPageRange(visiblePixels.toAlignedRect(), pageSize), [&](QPoint pageIndex) {
        Page &page = m_pages[{mipLevel, pageIndex.x(), pageIndex.y()}];
        page.pixelBounds = {pageIndex * pageSize, QSize(pageSize, pageSize)};
        page.lastUsedFrame = m_frameNumber;
        const QRectF target = pixelsToView.mapRect(QRectF(page.pixelBounds));
        if (page.image.isNull() && !isFirstRender && deadline.hasExpired()) {
            isComplete = false;
            return painter.fillRect(target, m_scene->getBackground());
        }
        if (page.image.isNull() || std::exchange(page.isStale, false)
            || isOutdated(page, renderContext.animationTimeMs)) {
            isFirstRender = false;
            renderPage(page, 1.0 / (1 << mipLevel), m_context);
        }
        page.draw(painter, target);
    });
    evictOldestPages(m_pages, m_frameNumber);
    return isComplete;
}

bool MapRenderCache::isOutdated(qint64 animationTimeMs) const
{
    return std::ranges::any_of(m_pages, [&](const auto &entry) {
        return entry.second.lastUsedFrame == m_frameNumber
               && isOutdated(entry.second, animationTimeMs);
    });
}

bool MapRenderCache::isOutdated(const Page &page, qint64 animationTimeMs) const
{
    return std::ranges::any_of(page.animationFrames, [&](const auto &drawnFrame) {
        const auto [tilesetIndex, tileId] = drawnFrame.first;
        return m_scene->getTilesets()[tilesetIndex].getAnimationFrame(tileId, animationTimeMs)
               != drawnFrame.second;
    });
}

void MapRenderCache::invalidateRect(const QRectF &pixelBounds)
{
    for (auto &[key, page] : m_pages)
        page.isStale |= pixelBounds.intersects(page.pixelBounds);
}

void MapRenderCache::renderPage(Page &page, double scale, const RenderContext &renderContext)
{
    page.scaledImage = {};
    page.image = QImage(maxPagePixelSize, maxPagePixelSize, QImage::Format_RGB32);
    page.image.fill(m_scene->getBackground());
    QPainter painter(&page.image);
    painter.scale(scale, scale);
    painter.translate(-page.pixelBounds.topLeft());
    m_painter.paint(painter, *m_scene, renderContext, page.pixelBounds,
                    MapPainter::ObjectMode::Art);
    page.animationFrames = m_painter.getTileRenderer().takeAnimationFrames();
}

} // namespace keepsmith::editor
