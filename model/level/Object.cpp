#include "model/level/Object.h"

namespace keepsmith::model {

QTransform Object::getTransform() const
{
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .rotate(rotation)
        .translate(-area.width() / 2, -area.height() / 2);
}

QRect Object::getCellBounds() const
{
    return getCoveredCells(rotation == 0 ? area : getTransform().mapRect(QRectF({}, area.size())));
}

bool Object::hasValidShapeData() const
{
    const qsizetype minPointCount = shape == Shape::Polygon ? 3 : shape == Shape::Polyline ? 2 : 0;
    // Tiled permits outlines with fewer points, so imported objects are exempt from the minimum.
    return (minPointCount > 0 ? points.size() >= minPointCount || !tiled.isEmpty()
                              : points.isEmpty())
           && bool(tile) == (shape == Shape::Tile);
}

// The comparisons here and in isWithinLimits() are written so that NaN fails them.
bool Object::hasValidSize() const
{
    const int maxSize = tiled.isEmpty() || needsFloor() ? maxObjectSize : maxLevelBounds.width();
    const auto isValidLength = [maxSize](double length) {
        return length >= 0 && length <= maxSize;
    };
    return isValidLength(area.width()) && isValidLength(area.height()) && qIsFinite(rotation);
}

bool Object::isWithinLimits() const
{
    return std::abs(area.x()) + std::abs(area.y()) < maxLevelBounds.width() * 2
           && maxDrawableBounds.contains(getCellBounds());
}

bool Object::needsFloor() const
{
    using namespace ObjectType;
    static const QStringList types{start, ObjectType::exit, spawner, monster, player,
                                   key,   portal,           treasure};
    return types.contains(type);
}

std::optional<Door> Object::toDoor() const
{
    if (type != ObjectType::door || !tiled.isEmpty())
        return std::nullopt;
    const auto state = doorStateNames.findValue(getPropertyOr(properties, "state", QString()));
    if (!state)
        return std::nullopt;
    return Door{.state = *state, .key = formatProperty(properties.value("key")), .origin = origin};
}

void Object::setOutline(const QPolygonF &outline)
{
    area = outline.boundingRect();
    points = outline.translated(-area.topLeft());
}

void Object::resize(const QRectF &newArea)
{
    const auto getScaleFactor = [](double newLength, double oldLength) {
        return oldLength > 0 ? newLength / oldLength : 0;
    };
    QRectF scaledArea = newArea;
    if (shape == Shape::Point)
        scaledArea.setSize({0, 0});
    if (!points.isEmpty() && newArea.size() != area.size()) {
        const QTransform scale =
            QTransform::fromScale(getScaleFactor(newArea.width(), area.width()),
                                  getScaleFactor(newArea.height(), area.height()));
        points = scale.map(points);
        scaledArea.setSize(points.boundingRect().size());
    }
    area = scaledArea;
}

Object Object::applyTransform(GridTransform transform) const
{
    Object result = *this;
    const Orientation orientation = transform.orientation;
    if (orientation == Orientation()) {
        result.area.translate(transform.offset);
        return result;
    }
    result.area =
        QRectF(transform.map(area.topLeft()), transform.map(area.bottomRight())).normalized();
    for (QPointF &point : result.points)
        point = transform.map(point + area.topLeft()) - result.area.topLeft();
    result.tile = tile.applyOrientation(orientation);
    if (orientation.isMirror() && rotation != 0)
        result.rotation = -rotation;
    // A point on a grid line belongs to the following cell, and must move with that cell.
    if (area.isEmpty())
        result.area.translate(transform.map(getCellBounds()).topLeft()
                              - result.getCellBounds().topLeft());
    return result;
}

} // namespace keepsmith::model
