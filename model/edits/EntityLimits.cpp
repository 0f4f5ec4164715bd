#include "model/edits/EntityLimits.h"

#include "model/base/Tr.h"

namespace keepsmith::model {

namespace {

QString formatFieldValue(double value)
{
    constexpr int precision = 15; // Prints every int without an exponent.
    return QString::number(value, 'g', precision);
}

Error makeFieldAreaError(const char *field, const QRectF &area, QRect limits)
{
    return {Tr::tr("%1 must lie between the coordinates %2 and %3, got %4.")
                .arg(QLatin1String(field), QString::number(limits.left()),
                     QString::number(limits.right()), formatExtent(area))};
}

Status checkCellsInLevelBounds(const char *field, const QList<QPoint> &cells)
{
    for (const QPoint cell : cells) {
        if (!maxLevelBounds.contains(cell))
            return makeFieldAreaError(field, QRectF(cell, QSizeF(1, 1)), maxLevelBounds);
    }
    return {};
}

// `object` must fail Object::hasValidShapeData().
Error makeShapeDataError(const Object &object)
{
    const QString shape = shapeNames.getName(object.shape);
    if (object.shape == Shape::Tile && !object.tile)
        return {Tr::tr("tile must be set for the shape “%1”, got none.").arg(shape)};
    if (object.shape != Shape::Tile && object.tile) {
        return {Tr::tr("tile must be empty for the shape “%1”, got tile %2.")
                    .arg(shape)
                    .arg(object.tile.getId())};
    }
    if (object.shape != Shape::Polygon && object.shape != Shape::Polyline) {
        return {Tr::tr("points must be empty for the shape “%1”, got a list of length %2.")
                    .arg(shape)
                    .arg(object.points.size())};
    }
    return {Tr::tr("points must have at least %1 items for the shape “%2”, got %3.")
                .arg(object.shape == Shape::Polygon ? 3 : 2)
                .arg(shape)
                .arg(object.points.size())};
}

// `object` must fail Object::hasValidSize().
Error makeObjectSizeError(const Object &object)
{
    if (!qIsFinite(object.rotation))
        return {Tr::tr("rotation must be a finite number, got %1.").arg(object.rotation)};
    const int maximum =
        object.tiled.isEmpty() || object.needsFloor() ? maxObjectSize : maxLevelBounds.width();
    return {Tr::tr("size must be between 0 × 0 and %1 × %1 cells, got %2 × %3.")
                .arg(QString::number(maximum), formatFieldValue(object.area.width()),
                     formatFieldValue(object.area.height()))};
}

} // namespace

Status checkEntityLimits(const Room &room)
{
    // Reshaping can move the floor anywhere in the level without changing the position.
    constexpr QRect offsetLimits = expandRect(maxLevelBounds, maxLevelBounds.width());
    if (Status status = checkFieldArea("position", makeCellRect(room.position), offsetLimits);
        !status)
        return status;
    if (room.shape.isEmpty())
        return Error{Tr::tr("shape must have at least 1 rectangle, got 0.")};
    for (const QRect floorRect : room.shape) {
        if (Status status = checkFieldArea("shape", floorRect, offsetLimits); !status)
            return status;
    }
    const QRect bounds = room.getBounds();
    return checkFieldArea("position + shape", bounds, maxDrawableBounds)
        .and_then([&] { return checkFieldRange("width", bounds.width(), 1, maxRoomSize); })
        .and_then([&] { return checkFieldRange("height", bounds.height(), 1, maxRoomSize); });
}

Status checkEntityLimits(const Corridor &corridor)
{
    const Route &route = corridor.route;
    if (Status status = checkCorridorWidths(corridor); !status)
        return status;
    if (route.size() < 2)
        return Error{Tr::tr("route must have at least 2 cells, got %1.").arg(route.size())};
    if (Status status = checkCellsInLevelBounds("route", route); !status)
        return status;
    for (qsizetype i = 1; i < route.size(); ++i) {
        if ((route[i - 1].x() == route[i].x()) == (route[i - 1].y() == route[i].y())) {
            return Error{
                Tr::tr("route[%1] must differ from the previous cell %2 in exactly one coordinate, "
                       "got %3.")
                    .arg(QString::number(i), formatCoordinates(route[i - 1]),
                         formatCoordinates(route[i]))};
        }
    }
    return checkCellsInLevelBounds("waypoints", corridor.waypoints);
}

Status checkEntityLimits(const Object &object)
{
    if (Status status = checkObjectShape(object); !status)
        return status;
    if (!object.isWithinLimits())
        return makeFieldAreaError("position + size", computeRotatedBounds(object),
                                  maxDrawableBounds);
    return {};
}

Status checkCorridorWidths(const Corridor &corridor)
{
    if (corridor.hasValidWidths())
        return {};
    const auto checkWidth = [](const char *field, int width) {
        return checkFieldRange(field, width, 1, maxCorridorWidth);
    };
    return checkWidth("width", corridor.width)
        .and_then([&] { return checkWidth("from.width", corridor.from.door.width); })
        .and_then([&] { return checkWidth("to.width", corridor.to.door.width); });
}

Status checkObjectShape(const Object &object)
{
    if (!object.hasValidShapeData())
        return makeShapeDataError(object);
    if (!object.hasValidSize())
        return makeObjectSizeError(object);
    return {};
}

Status checkObjectLayer(const Level &level, const Object &object)
{
    const Layer *layer = level.findLayer(object.layer);
    if (!layer) {
        return Error{Tr::tr("layer must be the id of a layer of the level, got %1.")
                         .arg(object.layer.value)};
    }
    if (layer->kind != LayerKind::Objects) {
        return Error{Tr::tr("layer must be of the kind “objects”, got “%1” of the kind “%2”.")
                         .arg(layer->name, layerKindNames.getName(layer->kind))};
    }
    return {};
}

Status checkFieldRange(const char *field, double value, double minimum, double maximum)
{
    if (value >= minimum && value <= maximum)
        return {};
    return Error{Tr::tr("%1 must be between %2 and %3, got %4.")
                     .arg(QLatin1String(field), formatFieldValue(minimum),
                          formatFieldValue(maximum), formatFieldValue(value))};
}

Status checkFieldArea(const char *field, QRect area, QRect limits)
{
    if (area.isEmpty()) {
        return Error{Tr::tr("%1 must be at least 1 × 1 cells, got %2.")
                         .arg(QLatin1String(field), formatExtent(area))};
    }
    if (!limits.contains(area))
        return makeFieldAreaError(field, area, limits);
    return {};
}

QRectF computeRotatedBounds(const Object &object)
{
    return object.getTransform().mapRect(QRectF({}, object.area.size()));
}

QString formatCoordinates(QPointF point)
{
    return QStringLiteral("(%1, %2)").arg(formatFieldValue(point.x()), formatFieldValue(point.y()));
}

QString formatExtent(const QRectF &area)
{
    return Tr::tr("%1 × %2 at %3")
        .arg(formatFieldValue(area.width()), formatFieldValue(area.height()),
             formatCoordinates(area.topLeft()));
}

} // namespace keepsmith::model
