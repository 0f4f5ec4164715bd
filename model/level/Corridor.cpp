#include "model/level/Corridor.h"

namespace keepsmith::model {

bool Corridor::hasValidWidths() const
{
    const auto [minWidth, maxWidth] = std::minmax({width, from.door.width, to.door.width});
    return minWidth >= 1 && maxWidth <= maxCorridorWidth;
}

int Corridor::getLength() const
{
    int length = 0;
    for (qsizetype i = 1; i < route.size(); ++i)
        length += (route[i] - route[i - 1]).manhattanLength();
    return length;
}

int Corridor::getDistanceAlong(QPoint cell) const
{
    std::pair distanceAndOffset(std::numeric_limits<int>::max(), 0);
    int segmentOffset = 0;
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QPoint nearestCell = clampToRect(cell, QRect::span(route[i - 1], route[i]));
        distanceAndOffset = std::min(
            distanceAndOffset, {(nearestCell - cell).manhattanLength(),
                                segmentOffset + (nearestCell - route[i - 1]).manhattanLength()});
        segmentOffset += (route[i] - route[i - 1]).manhattanLength();
    }
    return distanceAndOffset.second;
}

QVarLengthArray<QRect, 4> Corridor::getFootprint() const
{
    auto areas = getRouteSegments(route);
    for (QRect &area : areas)
        area = expandRect(area, std::max({width, from.door.width, to.door.width}) / 2);
    return areas;
}

QRect Corridor::getOuterBounds() const
{
    QRect bounds;
    for (const QRect rect : getFootprint())
        bounds |= expandRect(rect, 1);
    return bounds;
}

Corridor Corridor::applyTransform(GridTransform transform) const
{
    Corridor corridor = *this;
    for (QList<QPoint> *cells : {&corridor.waypoints, &corridor.route}) {
        for (QPoint &cell : *cells)
            cell = transform.map(cell);
    }
    return corridor;
}

QVarLengthArray<QRect, 4> getRouteSegments(const Route &route)
{
    QVarLengthArray<QRect, 4> segments;
    for (qsizetype i = 1; i < route.size(); ++i)
        segments.append(QRect::span(route[i - 1], route[i]));
    return segments;
}

} // namespace keepsmith::model
