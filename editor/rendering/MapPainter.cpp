#include "editor/rendering/MapPainter.h"

#include "editor/rendering/ObjectRendering.h"

#include <QPainter>

namespace keepsmith::editor {

namespace {

constexpr int maxUniformCellSize = 256; // In pixels.

QPainter::CompositionMode toCompositionMode(BlendMode mode)
{
    static_assert(QPainter::CompositionMode_Exclusion - QPainter::CompositionMode_Plus
                  == int(BlendMode::Exclusion) - int(BlendMode::Add));
    return mode == BlendMode::Normal ? QPainter::CompositionMode_SourceOver
                                     : QPainter::CompositionMode(QPainter::CompositionMode_Plus
                                                                 + int(mode) - int(BlendMode::Add));
}

bool hasUniformTiles(const Tileset &tileset, QSize cellSize)
{
    return tileset.hasSheetImage() && tileset.tileSize == cellSize && tileset.offset.isNull()
           && std::ranges::all_of(tileset.tiles, &QList<AnimationFrame>::isEmpty,
                                  &TileInfo::animation);
}

// Returns the maximum distance in pixels by which a tile can extend beyond the bounding box of its
// cell.
int getMaxTileOverhang(const RenderContext &renderContext)
{
    const QSize cellSize = renderContext.projection.cellSize;
    int maxOverhang = 0;
    for (const Tileset &tileset : renderContext.tilesets) {
        QSize size = tileset.tileSize;
        for (const TileInfo &tile : tileset.isCollection() ? tileset.tiles : QMap<int, TileInfo>())
            size = size.expandedTo(tile.sourceRect.isNull() ? tile.image.getSize()
                                                            : tile.sourceRect.size());
        maxOverhang = std::max(maxOverhang, std::max(size.width(), size.height())
                                                - std::min(cellSize.width(), cellSize.height())
                                                + tileset.offset.manhattanLength());
    }
    const bool isOrthogonal = renderContext.projection.kind == GridProjection::Kind::Square;
    return maxOverhang + (isOrthogonal ? 0 : std::max(cellSize.width(), cellSize.height()));
}

QRectF addMargin(const QRectF &rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

QSize getLayerImageSize(const Layer &layer)
{
    return layer.image.isMissing() && layer.image.getSize().isEmpty() ? QSize(64, 64)
                                                                      : layer.image.getSize();
}

} // namespace

bool hasUniformTiles(const Scene &scene)
{
    const GridProjection &projection = scene.getProjection();
    const QSize cellSize = projection.cellSize;
    bool hasForeignObjectLayer = false;
    for (const Layer &layer : scene.getLevel().layers) {
        if (layer.kind == LayerKind::Image || layer.renderSettings != LayerRenderSettings()
            || (hasForeignObjectLayer && layer.kind == LayerKind::Tiles && layer.isVisible))
            return false;
        hasForeignObjectLayer |=
            layer.kind == LayerKind::Objects && scene.getLevel().source.isForeign;
    }
    return projection.kind == GridProjection::Kind::Square
           && std::max(cellSize.width(), cellSize.height()) <= maxUniformCellSize
           && (cellSize.width() == cellSize.height() || !scene.getLevel().source.isForeign)
           && std::ranges::all_of(scene.getTilesets(), [&](const Tileset &tileset) {
                  return hasUniformTiles(tileset, cellSize);
              });
}

QRect getPixelExtent(const Scene &scene)
{
    const Level &level = scene.getLevel();
    const QRect bounds = scene.getProjection().getPixelBounds(level.bounds);
    // The offset of an image layer that the user has not moved.
    const QPointF origin = scene.getProjection().kind == GridProjection::Kind::Isometric
                               ? QPointF(bounds.x(), 0)
                               : QPointF();
    QRectF extent = bounds;
    for (const Layer &layer : level.layers) {
        const QPointF defaultOffset = layer.kind == LayerKind::Image ? origin : QPointF();
        if (layer.kind != LayerKind::Group)
            extent |= QRectF(bounds).translated(level.getEffectiveRenderSettings(layer).offset
                                                - defaultOffset);
    }
    return extent.toAlignedRect();
}

void MapPainter::paint(QPainter &painter, const Scene &scene, const RenderContext &renderContext,
                       const QRectF &exposed, ObjectMode objectMode)
{
    const Level &level = scene.getLevel();
    std::vector<const Object *> visibleObjects;
    // The margin is for text and markers, which can extend beyond the bounds of their objects.
    if (objectMode != ObjectMode::None)
        visibleObjects = renderContext.findObjectsIn(
            level, renderContext.projection.getCellBounds(
                       addMargin(exposed, 256 + getMaxTileOverhang(renderContext))));
    if (objectMode == ObjectMode::Art)
        std::erase_if(visibleObjects, [](const Object *object) { return !isArtObject(*object); });
    for (const Layer &layer : level.layers) {
        if (!level.isVisible(layer) || layer.kind == LayerKind::Group
            || (objectMode == ObjectMode::ObjectsOnly && layer.kind != LayerKind::Objects))
            continue;
        const LayerRenderSettings renderSettings = level.getEffectiveRenderSettings(layer);
        // Snap the offset to whole pixels, or rounding would open gaps between adjacent tiles.
        const double scale = painter.worldTransform().m11();
        const QPointF deviceOffset = renderContext.getLayerOffset(level, layer) * scale;
        const QPointF snappedOffset =
            QPointF(std::floor(deviceOffset.x() + 0.5), std::floor(deviceOffset.y() + 0.5)) / scale;
        painter.save();
        painter.setOpacity(level.getEffectiveOpacity(layer));
        painter.setCompositionMode(toCompositionMode(renderSettings.blendMode));
        if (layer.kind == LayerKind::Objects) {
            for (const Object *object : sortInDrawOrder(visibleObjects, layer, renderContext)) {
                painter.setOpacity(level.getEffectiveOpacity(layer) * object->opacity);
                // The blend mode of a layer does not apply to shapes and text.
                painter.setCompositionMode(toCompositionMode(
                    object->shape == Shape::Tile ? renderSettings.blendMode : BlendMode::Normal));
                isArtObject(*object)
                    ? drawObjectArt(painter, scene, renderContext, m_tileRenderer, *object)
                    : drawObjectShape(painter, level, renderContext, *object);
            }
        } else {
            painter.translate(snappedOffset);
            if (layer.kind == LayerKind::Image)
                paintImage(painter, layer, exposed.translated(-snappedOffset), renderSettings.tint);
            else if (const Grid<Tile> tiles = scene.getTiles(layer.id); !tiles.isEmpty())
                paintTiles(painter, renderContext, tiles, exposed.translated(-snappedOffset),
                           renderSettings.tint);
        }
        painter.restore();
    }
}

QRectF MapPainter::getTileDrawBounds(const RenderContext &renderContext, QRect cells)
{
    return addMargin(renderContext.projection.getPixelTransform().mapRect(QRectF(cells)),
                     getMaxTileOverhang(renderContext) + 1);
}

void MapPainter::paintTiles(QPainter &painter, const RenderContext &renderContext,
                            const Grid<Tile> &tiles, const QRectF &exposed, QColor tint)
{
    using Kind = GridProjection::Kind;
    using Order = GridProjection::RenderOrder;
    const GridProjection &projection = renderContext.projection;
    const double scale = painter.worldTransform().m11();
    if (std::abs(projection.getPixelTransform().determinant()) * scale * scale < 6 && scale < 1)
        return paintLowDetail(painter, renderContext, tiles, exposed, tint);

    struct TileDrawItem {
        std::pair<double, double> sortKey;
        QPointF origin;
        Tile tile;
    };
    const bool isRowOrdered = projection.kind == Kind::Square || projection.kind == Kind::Oblique;
    const int xDirection = projection.renderOrder >= Order::LeftDown ? -1 : 1;
    const int yDirection =
        projection.renderOrder == Order::RightUp || projection.renderOrder == Order::LeftUp ? -1
                                                                                            : 1;
    const QRectF searchArea = addMargin(exposed, getMaxTileOverhang(renderContext));
    const QRectF originBounds =
        searchArea.adjusted(-projection.cellSize.width(), 0, 0, projection.cellSize.height());
    std::vector<TileDrawItem> drawItems;
    tiles.forEachIn(projection.getCellBounds(searchArea), [&](QPoint cell, Tile tile) {
        if (const QPointF origin = projection.getTileOrigin(cell); originBounds.contains(origin))
            drawItems.push_back({isRowOrdered ? std::pair<double, double>(cell.y() * yDirection,
                                                                          cell.x() * xDirection)
                                              : std::pair(origin.y(), origin.x()),
                                 origin, tile});
    });
    std::ranges::sort(drawItems, {}, &TileDrawItem::sortKey);
    for (const auto &[sortKey, origin, tile] : drawItems) {
        const QSize size = TileRenderer::getTileSize(renderContext, tile);
        m_tileRenderer.drawTile(painter, renderContext, tile,
                                {origin - QPointF(0, size.height()), size}, tint);
    }
}

// Draws the average color of the tile under each pixel. With only a few pixels per cell, this is
// faster than drawing each tile.
void MapPainter::paintLowDetail(QPainter &painter, const RenderContext &renderContext,
                                const Grid<Tile> &tiles, const QRectF &exposed, QColor tint)
{
    const QRect target = painter.worldTransform().mapRect(exposed).toAlignedRect();
    const QTransform deviceToCells =
        (renderContext.projection.getPixelTransform() * painter.worldTransform()).inverted();
    QImage image(target.size(), QImage::Format_ARGB32_Premultiplied);
    std::pair<Tile, QRgb> lastTileColor;
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QPointF position =
                deviceToCells.map(target.topLeft() + QPointF(x + 0.5, y + 0.5));
            const Tile tile = QRectF(maxLevelBounds).contains(position)
                                  ? tiles.at({qFloor(position.x()), qFloor(position.y())})
                                  : Tile();
            if (tile != lastTileColor.first)
                lastTileColor = {
                    tile, tile ? m_tileRenderer.getAverageColor(renderContext, tile, tint) : 0};
            row[x] = lastTileColor.second;
        }
    }
    painter.resetTransform();
    painter.drawImage(target.topLeft(), image);
}

void MapPainter::paintImage(QPainter &painter, const Layer &layer, const QRectF &exposed,
                            QColor tint)
{
    QRectF area({}, getLayerImageSize(layer));
    if (layer.image.pixels.isNull())
        return painter.drawImage(area, makePlaceholderImage(getLayerImageSize(layer)));
    if (layer.renderSettings.repeatsHorizontally)
        area = {exposed.x() - 1, area.y(), exposed.width() + 2, area.height()};
    if (layer.renderSettings.repeatsVertically)
        area = {area.x(), exposed.y() - 1, area.width(), exposed.height() + 2};
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.worldTransform().m11() < 1);
    painter.fillRect(area, m_tileRenderer.getTintedImage(layer.image.pixels, tint));
}

} // namespace keepsmith::editor
