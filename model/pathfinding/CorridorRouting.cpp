#include "model/pathfinding/CorridorRouting.h"

#include "model/pathfinding/DetourSearch.h"

namespace keepsmith::model {

namespace {

constexpr QPoint east(1, 0);
constexpr QPoint south(0, 1);

// Returns `axis` or its negation, whichever points from `from` toward `to`.
QPoint orientAxis(QPoint axis, QPoint from, QPoint to)
{
    return QPoint::dotProduct(to - from, axis) < 0 ? -axis : axis;
}

// Returns a route that leaves `from` in `exitDirection` and enters `to` in `entryDirection`, along
// lines through `cell`. Returns std::nullopt if that route does not exist or is obstructed.
std::optional<Route> findRouteThroughCell(const RouteObstacles &obstacles,
                                          const RouteTerminal &from, const RouteTerminal &to,
                                          QPoint cell, QPoint exitDirection, QPoint entryDirection)
{
    const auto firstCell = from.findLastFloorCell(cell, exitDirection);
    const auto lastCell = to.findLastFloorCell(cell, -entryDirection);
    if (!firstCell || !lastCell)
        return std::nullopt;
    const Route route = exitDirection == entryDirection ? Route{*firstCell, *lastCell}
                                                        : Route{*firstCell, cell, *lastCell};
    if (getUnitStep(*firstCell, route[1]) != exitDirection
        || getUnitStep(route[route.size() - 2], *lastCell) != entryDirection
        || !obstacles.isRouteClear(route, from.getRoomId(), to.getRoomId())) {
        return std::nullopt;
    }
    return route;
}

std::optional<Route> findStraightRoute(const RouteObstacles &obstacles, const RouteTerminal &from,
                                       const RouteTerminal &to)
{
    const QRect a = from.getBounds();
    const QRect b = to.getBounds();
    for (const QPoint axis : {east, south}) {
        const QPoint perpendicular = axis.transposed();
        const auto getLineIndex = [&](QPoint cell) {
            return QPoint::dotProduct(cell, perpendicular);
        };
        const int firstLine = std::max(getLineIndex(a.topLeft()), getLineIndex(b.topLeft()));
        const int lastLine = std::min(getLineIndex(a.bottomRight()), getLineIndex(b.bottomRight()));
        const QPoint direction = orientAxis(axis, getCenterCell(a), getCenterCell(b));
        // Tries the lines that cross both terminals, from the middle outward.
        for (int i = 0; i <= lastLine - firstLine; ++i) {
            const int line =
                firstLine + (lastLine - firstLine) / 2 + (i % 2 == 1 ? (i + 1) / 2 : -i / 2);
            if (auto route = findRouteThroughCell(obstacles, from, to, perpendicular * line,
                                                  direction, direction))
                return route;
        }
    }
    return std::nullopt;
}

std::optional<Route> findLShapedRoute(const RouteObstacles &obstacles, const RouteTerminal &from,
                                      const RouteTerminal &to)
{
    const QPoint a = getCenterCell(from.getBounds());
    const QPoint b = getCenterCell(to.getBounds());
    const QPoint horizontalDirection = orientAxis(east, a, b);
    const QPoint verticalDirection = orientAxis(south, a, b);
    if (auto route = findRouteThroughCell(obstacles, from, to, {b.x(), a.y()}, horizontalDirection,
                                          verticalDirection))
        return route;
    return findRouteThroughCell(obstacles, from, to, {a.x(), b.y()}, verticalDirection,
                                horizontalDirection);
}

std::optional<Route> findRouteSection(const Level &level, const RouteTerminal &from,
                                      const RouteTerminal &to, QRect bounds,
                                      const ForbiddenAreas &forbiddenAreas)
{
    const auto getSearchWindow = [&](int margin) {
        return expandRect(from.getBounds() | to.getBounds(), margin) & bounds;
    };
    for (const auto paintPolicy :
         {RouteObstacles::ManualPaint::Avoid, RouteObstacles::ManualPaint::Ignore}) {
        const RouteObstacles obstacles(level, paintPolicy, forbiddenAreas);
        if (auto route = findStraightRoute(obstacles, from, to))
            return route;
        if (auto route = findLShapedRoute(obstacles, from, to))
            return route;
        // Most detours are short, so small search windows are tried first.
        for (const int margin : {12, 64}) {
            if (auto route = findDetour(obstacles, from, to, getSearchWindow(margin)))
                return route;
        }
    }
    return findDetour({level, RouteObstacles::ManualPaint::Ignore, forbiddenAreas}, from, to,
                      getSearchWindow(maxRoomSize + 4));
}

// Appends `cell` to `route`, and drops duplicate and collinear points.
void appendRoutePoint(Route &route, QPoint cell)
{
    if (!route.isEmpty() && route.last() == cell)
        return;
    if (route.size() >= 2
        && getUnitStep(route[route.size() - 2], route.last()) == getUnitStep(route.last(), cell)) {
        route.removeLast();
    }
    route.append(cell);
}

} // namespace

std::optional<Route> findRoute(const Level &level, const Corridor &corridor, QRect bounds,
                               const ForbiddenAreas &forbiddenAreas)
{
    std::vector<RouteTerminal> terminals{RouteTerminal(level.rooms[corridor.from.room])};
    for (const QPoint waypoint : corridor.waypoints) {
        // A waypoint is skipped while a main room or one of the corridor's own rooms covers it.
        const Room *room = level.findRoomAt(waypoint);
        if ((!room || !(room->isMain() || corridor.endsAt(room->id)))
            && terminals.back().getBounds() != makeCellRect(waypoint))
            terminals.emplace_back(waypoint);
    }
    terminals.emplace_back(level.rooms[corridor.to.room]);

    Route route;
    for (std::size_t i = 1; i < terminals.size(); ++i) {
        const auto section =
            findRouteSection(level, terminals[i - 1], terminals[i], bounds, forbiddenAreas);
        if (!section)
            return std::nullopt;
        for (const QPoint cell : *section)
            appendRoutePoint(route, cell);
    }
    return route;
}

bool hasClearRoute(const Level &level, const Corridor &corridor)
{
    const Route &route = corridor.route;
    const auto isValidEnd = [&](const CorridorEnd &end, QPoint cell, QPoint nextPoint) {
        const Room &room = level.rooms[end.room];
        return room.hasFloorAt(cell)
               && !(room.isMain() && room.hasFloorAt(cell + getUnitStep(cell, nextPoint)));
    };
    return isValidEnd(corridor.from, route.first(), route[1])
           && isValidEnd(corridor.to, route.last(), route[route.size() - 2])
           && RouteObstacles(level, RouteObstacles::ManualPaint::Ignore)
                  .isRouteClear(route, corridor.from.room, corridor.to.room);
}

bool crossesPassage(const Corridor &corridor, const Room &passage)
{
    // The margin is at most one cell. At a greater distance, a ring could separate the two.
    const int margin = corridor.width >= 3 ? 1 : 0;
    for (const QRect segment : getRouteSegments(corridor.route)) {
        const QRect expandedSegment = segment.height() == 1
                                          ? segment.adjusted(0, -margin, 0, margin)
                                          : segment.adjusted(-margin, 0, margin, 0);
        if (std::ranges::any_of(passage.getFloorRects(),
                                [&](QRect rect) { return rect.intersects(expandedSegment); }))
            return true;
    }
    return false;
}

} // namespace keepsmith::model
