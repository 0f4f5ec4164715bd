#include "editor/rendering/TileRenderer.h"

#include <QPainter>

#include <bit>

namespace keepsmith::editor {

namespace {

QRgb getTintKey(QColor tint)
{
    return tint.isValid() ? tint.rgba() : 0xffffffff;
}

QImage applyTint(QImage image, QColor tint)
{
    if (getTintKey(tint) == getTintKey({}))
        return image;
    const QImage original = image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(image.rect(), QColor(tint.rgb()));
    // Multiplying made the image opaque. Restore its alpha and apply the alpha of `tint`.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, original);
    painter.fillRect(image.rect(), tint);
    painter.end();
    return image;
}

} // namespace

void TileRenderer::drawTile(QPainter &painter, const RenderContext &renderContext, Tile tile,
                            QRectF bounds, QColor tint)
{
    const Tileset &tileset = renderContext.tilesets[tile.getTilesetIndex()];
    const int frameTileId = tileset.getAnimationFrame(tile.getId(), renderContext.animationTimeMs);
    if (const auto tileInfo = tileset.tiles.constFind(tile.getId());
        tileInfo != tileset.tiles.constEnd() && tileInfo->animation.size() > 1)
        m_animationFrames[{tile.getTilesetIndex(), tile.getId()}] = frameTileId;

    const QSizeF nativeSize = tileset.getTileSize(frameTileId).expandedTo({1, 1});
    const QSizeF size = tileset.tiled["fillmode"] == "preserve-aspect-fit"
                            ? nativeSize.scaled(bounds.size(), Qt::KeepAspectRatio)
                            : bounds.size();
    QPointF center = bounds.center()
                     + QPointF(tileset.offset.x() * size.width() / nativeSize.width(),
                               tileset.offset.y() * size.height() / nativeSize.height());
    QRectF target({}, size);
    Orientation orientation = tile.getOrientation();
    int rotationDegrees = 0;
    if (renderContext.projection.kind == GridProjection::Kind::Hexagonal) {
        rotationDegrees = (std::exchange(orientation.swapsAxes, false) ? 60 : 0)
                          + (tile.getFlags() & Tile::rotation120Bit ? 120 : 0);
    } else if (orientation.swapsAxes) {
        // Swapping the axes keeps the bottom left corner of the tile fixed.
        target.setSize(size.transposed());
        center += QPointF(1, 1) * (bounds.height() - bounds.width()) / 2;
    }

    const QTransform &worldTransform = painter.worldTransform();
    const double scale =
        std::hypot(worldTransform.m11(), worldTransform.m12()) * size.width() / nativeSize.width();
    const int mipLevel = scale > 0.5 || scale <= 0 ? 0 : std::min(-std::ilogb(scale * 1.999), 15);
    const QImage &image = getCachedImage(
        renderContext, {tile.getTilesetIndex(), frameTileId, orientation}, tint, mipLevel);
    if (rotationDegrees == 0) {
        target.moveCenter(center);
        return painter.drawImage(target, image);
    }
    painter.save();
    painter.translate(center);
    painter.rotate(rotationDegrees);
    painter.drawImage(target.translated(-target.center()), image);
    painter.restore();
}

QSize TileRenderer::getTileSize(const RenderContext &renderContext, Tile tile)
{
    const Tileset &tileset = renderContext.tilesets[tile.getTilesetIndex()];
    return !tileset.hasTile(tile.getId()) || tileset.getTileSize(tile.getId()).isEmpty()
                   || tileset.tiled["tilerendersize"] == "grid"
               ? renderContext.projection.cellSize
               : tileset.getTileSize(tile.getId());
}

QRgb TileRenderer::getAverageColor(const RenderContext &renderContext, Tile tile, QColor tint)
{
    const Key key{std::bit_cast<quint32>(tile.copyWithFlags(0)), getTintKey(tint)};
    if (const auto it = m_averageColors.constFind(key); it != m_averageColors.constEnd())
        return *it;
    const QImage averagePixel = applyTint(renderTileImage(renderContext.tilesets, tile), tint)
                                    .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // An isometric tile covers half of its bounding box but all of its cell, so scale alpha by the
    // ratio of the two areas.
    const QSize size = getTileSize(renderContext, tile);
    const double coverage =
        double(size.width()) * size.height()
        / std::max(1.0, std::abs(renderContext.projection.getPixelTransform().determinant()));
    QColor color = averagePixel.pixelColor(0, 0);
    color.setAlphaF(float(std::min(1.0, color.alphaF() * coverage)));
    return m_averageColors[key] = qPremultiply(color.rgba());
}

const QImage &TileRenderer::getTintedImage(const QImage &image, QColor tint)
{
    QImage &result = m_tintedImages[{quint64(image.cacheKey()), getTintKey(tint)}];
    if (result.isNull())
        result = applyTint(image, tint);
    return result;
}

const QImage &TileRenderer::getCachedImage(const RenderContext &renderContext, Tile tile,
                                           QColor tint, int mipLevel)
{
    QImage &image =
        m_tileImages[{quint64(mipLevel) << 32 | std::bit_cast<quint32>(tile), getTintKey(tint)}];
    if (image.isNull()) {
        const Tileset &tileset = renderContext.tilesets[tile.getTilesetIndex()];
        image = tileset.getTileSize(tile.getId()).isEmpty()
                    ? makePlaceholderImage(renderContext.projection.cellSize)
                    : renderTileImage(renderContext.tilesets, tile);
        image = applyTint(image, tint)
                    .scaled((image.size() / (1 << mipLevel)).expandedTo({1, 1}),
                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image;
}

QImage renderTileImage(const QList<Tileset> &tilesets, Tile tile)
{
    const Orientation orientation = tile.getOrientation();
    return tilesets[tile.getTilesetIndex()]
        .getTileImage(tile.getId())
        .transformed(
            (orientation.swapsAxes ? QTransform(0, 1, 1, 0, 0, 0) : QTransform())
            * QTransform::fromScale(orientation.mirrorsX ? -1 : 1, orientation.mirrorsY ? -1 : 1));
}

} // namespace keepsmith::editor
