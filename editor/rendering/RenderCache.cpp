#include "editor/rendering/RenderCache.h"

namespace keepsmith::editor {

namespace {

// Returns the id and opacity of each visible tile layer, which determine how the layers are
// composited.
auto collectLayerOpacities(const Level &level)
{
    std::vector<std::pair<LayerId, double>> opacities;
    for (const Layer &layer : level.layers) {
        if (layer.hasTiles() && level.isVisible(layer))
            opacities.emplace_back(layer.id, level.getEffectiveOpacity(layer));
    }
    return opacities;
}

} // namespace

void RenderCache::setScene(const Scene &scene)
{
    if (!hasUniformTiles(scene)) {
        m_scene = nullptr;
        m_pages.clear();
        return (m_mapCache ? *m_mapCache : m_mapCache.emplace()).setScene(scene);
    }
    m_mapCache.reset();
    const auto oldScene = std::exchange(m_scene, std::make_unique<Scene>(scene));
    const bool hasSameTilesets = oldScene && oldScene->getTilesets() == scene.getTilesets();
    if (!hasSameTilesets)
        m_blitters.clear();
    if (!hasSameTilesets || oldScene->getBackground() != scene.getBackground()
        || collectLayerOpacities(oldScene->getLevel()) != collectLayerOpacities(scene.getLevel())) {
        m_pages.clear();
        return;
    }

    QList<QRect> changedAreas;
    for (const Layer &layer : scene.getLevel().layers)
        changedAreas += oldScene->getTiles(layer.id).findUnsharedChunks(scene.getTiles(layer.id));
    if (changedAreas.size() > 256)
        changedAreas = {getBoundingRect(changedAreas)};
    for (auto &[key, page] : m_pages) {
        for (const QRect area : changedAreas)
            page.dirtyCells |= area & page.cells;
    }
}

bool RenderCache::paint(QPainter &painter, const QTransform &viewTransform, QRect exposed,
                        const RenderContext &renderContext, QDeadlineTimer deadline)
{
    if (m_mapCache)
        return m_mapCache->paint(painter, viewTransform, exposed, renderContext, deadline);
    if (!m_scene)
        return true;
    const double pixelRatio = painter.device()->devicePixelRatioF();
    const double scale = viewTransform.m11() * pixelRatio / m_scene->getCellSize().width();
    const int mipLevel = LevelOfDetail::getMipLevel(m_scene->getCellSize(), scale);
    const int pageSize = getPageSizeInCells(mipLevel);

    // Upscaled pixels stay sharp. Downscaled pixels are filtered, or thin lines would flicker.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    ++m_frameNumber;
    const Level &level = m_scene->getLevel();
    const QRect visibleCells = getCoveredCells(viewTransform.inverted().mapRect(QRectF(exposed)))
                               & getDisplayBounds(level);
    bool isComplete = true;
    bool hasRenderedPage = false;
    forEachCell(getPageRange(visibleCells, pageSize), [&](QPoint pageIndex) {
        const QRect cells(pageIndex * pageSize, QSize(pageSize, pageSize));
        if (!m_pages.contains({mipLevel, pageIndex.x(), pageIndex.y()})
            && std::exchange(hasRenderedPage, true) && deadline.hasExpired()) {
            isComplete = false;
            return paintFallback(painter, viewTransform, mipLevel, cells);
        }
        getPage(mipLevel, pageIndex).draw(painter, viewTransform.mapRect(QRectF(cells)));
    });
    evictOldestPages(m_pages, m_frameNumber);
    return isComplete;
}

int RenderCache::getPageSizeInCells(int mipLevel) const
{
    const LevelOfDetail detail = LevelOfDetail::fromMipLevel(m_scene->getCellSize(), mipLevel);
    const int tilesPerSide =
        maxPagePixelSize / std::max(detail.tileSize.width(), detail.tileSize.height());
    return int(std::bit_floor(unsigned(tilesPerSide))) * detail.stride;
}

// Draws `cells` from the cached pages of adjacent mip levels, as a placeholder until the page at
// `mipLevel` is rendered.
void RenderCache::paintFallback(QPainter &painter, const QTransform &viewTransform, int mipLevel,
                                QRect cells)
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setClipRect(viewTransform.mapRect(QRectF(cells)).toRect(), Qt::IntersectClip);
    painter.fillRect(viewTransform.mapRect(QRectF(cells)), m_scene->getBackground());
    for (const int fallbackMipLevel : {mipLevel + 2, mipLevel + 1, mipLevel - 1}) {
        forEachCell(
            fallbackMipLevel < 0 ? QRect()
                                 : getPageRange(cells, getPageSizeInCells(fallbackMipLevel)),
            [&](QPoint pageIndex) {
                if (const auto it = m_pages.find({fallbackMipLevel, pageIndex.x(), pageIndex.y()});
                    it != m_pages.end())
                    painter.drawImage(viewTransform.mapRect(QRectF(it->second.cells)),
                                      it->second.image);
            });
    }
    painter.restore();
}

RenderCache::Page &RenderCache::getPage(int mipLevel, QPoint pageIndex)
{
    const int pageSize = getPageSizeInCells(mipLevel);
    const TileBlitter &blitter = getBlitter(mipLevel);
    const LevelOfDetail detail = blitter.getDetail();
    Page &page = m_pages[{mipLevel, pageIndex.x(), pageIndex.y()}];
    if (page.image.isNull()) {
        page.dirtyCells = page.cells = QRect(pageIndex * pageSize, QSize(pageSize, pageSize));
        page.image = QImage(detail.getPixelSize(page.cells.size()), QImage::Format_RGB32);
    }
    if (const QRect dirtyCells = std::exchange(page.dirtyCells, {}); !dirtyCells.isEmpty()) {
        page.scaledImage = {};
        const QPoint offset = dirtyCells.topLeft() - page.cells.topLeft();
        const QSize pixelOffset = detail.getPixelSize({offset.x(), offset.y()});
        QPainter(&page.image)
            .fillRect(QRect(QPoint(pixelOffset.width(), pixelOffset.height()),
                            detail.getPixelSize(dirtyCells.size())),
                      m_scene->getBackground());
        blitter.paint(*m_scene, dirtyCells, page.cells.topLeft(), page.image.bits(),
                      page.image.bytesPerLine());
    }
    page.lastUsedFrame = m_frameNumber;
    return page;
}

const TileBlitter &RenderCache::getBlitter(int mipLevel)
{
    return m_blitters
        .try_emplace(mipLevel, m_scene->getTilesets(),
                     LevelOfDetail::fromMipLevel(m_scene->getCellSize(), mipLevel))
        .first->second;
}

} // namespace keepsmith::editor
