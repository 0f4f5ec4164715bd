#include "model/pathfinding/DetourSearch.h"

#include "model/pathfinding/OrthogonalAStar.h"

namespace keepsmith::model {

namespace {

constexpr int stepCost = 10;
constexpr int adjacentRingCost = 4; // Per step. An adjacent ring narrows the corridor.
constexpr int offCenterCost = 12;   // Per cell. Doors look best in the center of a wall.
constexpr int bendCost = 40;
// Overestimates slightly, so long searches expand fewer nodes.
constexpr int estimatedStepCost = 12;

// A search graph of the rows and columns on which an optimal route can turn: those at and beside
// the edges of obstacles. Its nodes are their intersections, so the search cost is independent of
// the distance between rooms.
class DetourSearchGraph {
public:
    DetourSearchGraph(const RouteObstacles &obstacles, QRect window, const RouteTerminal &from,
                      const RouteTerminal &to)
    {
        const QList<QRect> obstacleRects = obstacles.findInRect(window);
        for (const QRect obstacleRect : obstacleRects) {
            for (const int margin : {0, 1, 2})
                addBoundaryLines(expandRect(obstacleRect, margin) & window);
        }
        for (const RouteTerminal *terminal : {&from, &to}) {
            addBoundaryLines(makeCellRect(getCenterCell(terminal->getBounds())));
            for (const QRect rect : terminal->getFloorRects())
                addBoundaryLines(rect);
        }
        for (std::vector<int> *lines : {&m_columns, &m_rows}) {
            std::ranges::sort(*lines);
            lines->erase(std::unique(lines->begin(), lines->end()), lines->end());
        }

        m_costs = Patch<quint8>({0, 0, int(m_columns.size()), int(m_rows.size())});
        m_costs.fill(getNodeRange(window), stepCost);
        for (const QRect obstacleRect : obstacleRects)
            m_costs.fill(getNodeRange(expandRect(obstacleRect, 1) & window),
                         stepCost + adjacentRingCost);
        for (const QRect obstacleRect : obstacleRects)
            m_costs.fill(getNodeRange(obstacleRect), 0);
    }

    QPoint getCell(QPoint node) const { return {m_columns[node.x()], m_rows[node.y()]}; }

    QRect getNodeRange(QRect cells) const
    {
        const auto findLineIndex = [](const std::vector<int> &lines, int line) {
            return int(std::ranges::lower_bound(lines, line) - lines.begin());
        };
        return {QPoint(findLineIndex(m_columns, cells.left()), findLineIndex(m_rows, cells.top())),
                QPoint(findLineIndex(m_columns, cells.right() + 1) - 1,
                       findLineIndex(m_rows, cells.bottom() + 1) - 1)};
    }

    int getCost(QPoint node) const { return m_costs.getArea().contains(node) ? m_costs[node] : 0; }

private:
    void addBoundaryLines(QRect area)
    {
        m_columns.insert(m_columns.end(), {area.left(), area.right()});
        m_rows.insert(m_rows.end(), {area.top(), area.bottom()});
    }

    std::vector<int> m_columns;
    std::vector<int> m_rows;
    Patch<quint8> m_costs;
};

std::vector<SearchEndpoint> findTerminalEndpoints(const RouteObstacles &obstacles,
                                                  const DetourSearchGraph &graph,
                                                  const RouteTerminal &terminal)
{
    std::vector<SearchEndpoint> endpoints;
    const QRect nodes = graph.getNodeRange(terminal.getBounds());
    for (int side = 0; side < 4; ++side) {
        const QPoint direction = sideOffsets[side];
        const QSize scanSize =
            direction.x() != 0 ? QSize(1, nodes.height()) : QSize(nodes.width(), 1);
        forEachCell({nodes.topLeft(), scanSize}, [&](QPoint node) {
            const auto floorCell = terminal.findLastFloorCell(graph.getCell(node), direction);
            if (!floorCell)
                return;
            const QPoint outsideCell = terminal.hasRing() ? *floorCell + 2 * direction : *floorCell;
            const QRect outsideNodes = graph.getNodeRange(makeCellRect(outsideCell));
            if (outsideNodes.isEmpty() || !graph.getCost(outsideNodes.topLeft())
                || (terminal.hasRing()
                    && !obstacles.isRouteClear({*floorCell, outsideCell}, terminal.getRoomId(),
                                               {})))
                return;
            const int centerOffset = QPoint::dotProduct(
                *floorCell - getCenterCell(terminal.getBounds()), direction.transposed());
            endpoints.push_back(
                {*floorCell, outsideNodes.topLeft(), side, std::abs(centerOffset) * offCenterCost});
        });
    }
    return endpoints;
}

} // namespace

std::optional<Route> findDetour(const RouteObstacles &obstacles, const RouteTerminal &from,
                                const RouteTerminal &to, QRect window)
{
    const DetourSearchGraph graph(obstacles, window, from, to);
    return OrthogonalAStar(graph, {bendCost, estimatedStepCost})
        .findRoute(findTerminalEndpoints(obstacles, graph, from),
                   findTerminalEndpoints(obstacles, graph, to));
}

} // namespace keepsmith::model
