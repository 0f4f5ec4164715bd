#include "editor/rendering/RenderContext.h"

#include "model/level/ObjectTransform.h"

namespace keepsmith::editor {

namespace {

QPointF getLayerOffsetInCells(const RenderContext &renderContext, const Level &level,
                              const Layer &layer)
{
    const QPointF pixelOffset = renderContext.getLayerOffset(level, layer) - renderContext.origin;
    return pixelOffset.isNull()
               ? pixelOffset
               : renderContext.projection.getPixelTransform().inverted().map(pixelOffset);
}

} // namespace

QPointF RenderContext::getLayerOffset(const Level &level, const Layer &layer) const
{
    const LayerRenderSettings renderSettings = level.getEffectiveRenderSettings(layer);
    if (!viewCenter || renderSettings.parallax == QPointF(1, 1))
        return renderSettings.offset;
    const QPointF viewOffset = *viewCenter
                               - QPointF(level.source.tiled["parallaxoriginx"].toDouble(),
                                         level.source.tiled["parallaxoriginy"].toDouble());
    return renderSettings.offset
           + QPointF((1 - renderSettings.parallax.x()) * viewOffset.x(),
                     (1 - renderSettings.parallax.y()) * viewOffset.y());
}

QTransform RenderContext::getObjectTransform(const Level &level, const Object &object) const
{
    const Layer *layer = level.findLayer(object.layer);
    const QPointF offset = layer ? getLayerOffsetInCells(*this, level, *layer) : QPointF();
    return getObjectRenderTransform(object, projection, tilesets)
           * QTransform::fromTranslate(offset.x(), offset.y());
}

QPainterPath RenderContext::getObjectOutline(const Level &level, const Object &object) const
{
    return getObjectTransform(level, object).map(getObjectShape(object));
}

std::vector<const Object *> RenderContext::findObjectsIn(const Level &level, QRect cells) const
{
    // On a non-square grid, an upright tile image extends far beyond the cells of its object.
    const int margin = projection.kind == GridProjection::Kind::Square ? 2 : 64;
    QRect area;
    for (const Layer &layer : level.layers) {
        if (layer.kind == LayerKind::Objects)
            area |= getCoveredCells(
                QRectF(cells).translated(-getLayerOffsetInCells(*this, level, layer))
                & QRectF(maxLevelBounds));
    }
    auto objects = level.objects.findIntersecting(expandRect(area, margin));
    std::erase_if(objects, [](const Object *object) { return !object->isVisible; });
    std::ranges::sort(objects, {}, getStackingKey);
    return objects;
}

QRect getDisplayBounds(const Level &level)
{
    return level.source.tiled["infinite"].toBool() ? maxLevelBounds : level.bounds;
}

QPainterPath getObjectShape(const Object &object)
{
    QPainterPath path;
    const QRectF area({}, object.area.size());
    const double radius = std::min(area.width(), area.height()) / 2;
    if (!object.points.isEmpty())
        path.addPolygon(object.points);
    else if (area.isNull())
        path.addRect(QRectF(-0.4, -0.4, 0.8, 0.8));
    else if (object.shape == Shape::Ellipse && radius > 0)
        path.addEllipse(area);
    else if (object.shape == Shape::Capsule)
        path.addRoundedRect(area, radius, radius);
    else
        path.addRect(area);
    if (object.shape == Shape::Polygon)
        path.closeSubpath();
    return path;
}

} // namespace keepsmith::editor
