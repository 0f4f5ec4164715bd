#include "model/pathfinding/RouteObstacles.h"

namespace keepsmith::model {

QList<QRect> RouteObstacles::findInRect(QRect window) const
{
    QList<QRect> areas = findBlockedAreas(window);
    for (const Room *room : m_level.rooms.findIntersecting(window)) {
        if (!room->isMain())
            continue;
        for (const QRect rect : room->getFootprint())
            areas.append(rect);
    }
    return areas;
}

bool RouteObstacles::isRouteClear(const Route &route, RoomId from, RoomId to) const
{
    const auto getDoorCrossing = [](QPoint end, QPoint nextPoint) {
        return QRect::span(end, end + getUnitStep(end, nextPoint));
    };
    const QRect exitCrossing = getDoorCrossing(route.first(), route[1]);
    const QRect entryCrossing = getDoorCrossing(route.last(), route[route.size() - 2]);

    for (const QRect segment : getRouteSegments(route)) {
        if (!findBlockedAreas(segment).isEmpty())
            return false;
        for (const Room *room : m_level.rooms.findIntersecting(segment)) {
            if (!room->isMain())
                continue;
            for (const QRect rect : room->getFootprint()) {
                const QRect intersection = rect & segment;
                if (!intersection.isEmpty()
                    && !(room->id == from && exitCrossing.contains(intersection))
                    && !(room->id == to && entryCrossing.contains(intersection))) {
                    return false;
                }
            }
        }
    }
    return true;
}

QList<QRect> RouteObstacles::findBlockedAreas(QRect window) const
{
    QList<QRect> areas = m_forbiddenAreas ? m_forbiddenAreas(window) : QList<QRect>();
    if (m_paintPolicy == ManualPaint::Ignore)
        return areas;
    const auto addBlockedCell = [&](QPoint cell, Cell value) {
        if (value.material == Material::Floor)
            return;
        if (!areas.isEmpty() && areas.last().topRight() + QPoint(1, 0) == cell)
            areas.last().setRight(cell.x());
        else
            areas.append(makeCellRect(cell));
    };
    const Layer &floorLayer = m_level.getLayer(LayerKind::Floor);
    floorLayer.paint.cells.forEachIn(window, addBlockedCell);
    floorLayer.terrain.forEachIn(window, addBlockedCell);
    return areas;
}

} // namespace keepsmith::model
