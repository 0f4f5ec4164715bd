#include "model/level/ObjectTransform.h"

namespace keepsmith::model {

namespace {

// Returns the anchor of a tile object as fractions of its width and height.
QPointF getObjectAlignment(const Tileset &tileset, const GridProjection &projection)
{
    const QString name = tileset.tiled["objectalignment"].toString("unspecified");
    if (name == "unspecified")
        return {projection.kind == GridProjection::Kind::Isometric ? 0.5 : 0, 1};
    const auto parseFraction = [&](const char *startKeyword, const char *endKeyword) {
        return name.contains(startKeyword) ? 0 : name.contains(endKeyword) ? 1 : 0.5;
    };
    return {parseFraction("left", "right"), parseFraction("top", "bottom")};
}

} // namespace

QPointF getObjectAnchor(const Object &object, const GridProjection &projection,
                        const QList<Tileset> &tilesets)
{
    if (object.tile && object.tile.getTilesetIndex() < tilesets.size()) {
        const QPointF alignment =
            getObjectAlignment(tilesets[object.tile.getTilesetIndex()], projection);
        return {alignment.x() * object.area.width(), alignment.y() * object.area.height()};
    }
    if (object.points.isEmpty())
        return {};
    // An imported outline keeps its original offset from the anchor.
    const QJsonValue firstPoint = object.tiled[shapeNames.getName(object.shape)][0];
    const QSizeF unit = projection.getObjectUnit();
    return firstPoint.isObject() ? object.points.first()
                                       - QPointF(firstPoint["x"].toDouble() / unit.width(),
                                                 firstPoint["y"].toDouble() / unit.height())
                                 : QPointF();
}

QTransform getObjectRenderTransform(const Object &object, const GridProjection &projection,
                                    const QList<Tileset> &tilesets)
{
    if (projection.kind == GridProjection::Kind::Square
        && projection.cellSize == projection.cellSize.transposed())
        return object.getTransform();
    const QPointF anchor = getObjectAnchor(object, projection, tilesets);
    const QPointF anchorPosition = object.getTransform().map(anchor);
    const QSizeF unit = projection.getObjectUnit();
    const bool isUpright = object.shape == Shape::Tile || object.shape == Shape::Text;
    return QTransform::fromTranslate(-anchor.x(), -anchor.y())
           * (isUpright ? QTransform::fromScale(unit.width(), unit.height())
                        : projection.getPixelTransform())
           * QTransform().rotate(object.rotation) * projection.getPixelTransform().inverted()
           * QTransform::fromTranslate(anchorPosition.x(), anchorPosition.y());
}

} // namespace keepsmith::model
