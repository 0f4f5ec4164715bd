#include "model/pathfinding/RoadCostGrid.h"

#include "model/pathfinding/OrthogonalAStar.h"

namespace keepsmith::model {

namespace {

// A heuristic as low as the road cost finds existing roads, but expands too many nodes from this
// Manhattan distance on.
constexpr int longRouteDistance = 160;

// Adapts a RoadCostGrid to OrthogonalAStar, with one node per cell.
struct RoadSearchGraph {
    static QPoint getCell(QPoint node) { return node; }
    int getCost(QPoint node) const { return grid.getCost(node); }

    const RoadCostGrid &grid;
};

} // namespace

RoadCostGrid::RoadCostGrid(QRect bounds, Weights weights, TerrainCostFunction computeTerrainCosts)
    : m_bounds(bounds)
    , m_weights(weights)
    , m_computeTerrainCosts(std::move(computeTerrainCosts))
{
}

std::optional<QList<QPoint>> RoadCostGrid::findRoute(QPoint from, QPoint to) const
{
    if (getCost(from) == impassable || getCost(to) == impassable)
        return std::nullopt;
    const int estimate = (to - from).manhattanLength() < longRouteDistance
                             ? m_weights.shortRouteEstimate
                             : m_weights.longRouteEstimate;
    const RoadSearchGraph graph{*this};
    return OrthogonalAStar(graph, {m_weights.bendCost, estimate})
        .findRoute(makeEndpointsAt(from), makeEndpointsAt(to));
}

void RoadCostGrid::addRoad(QPoint cell)
{
    getCellState(cell).hasRoad = true;
    for (const QPoint offset : sideOffsets)
        getCellState(cell + offset).isAdjacentToRoad = true;
}

bool RoadCostGrid::hasRoad(QPoint cell) const
{
    return getCellState(cell).hasRoad;
}

// Computes the chunk on first access. Its cells outside m_bounds are impassable.
Patch<RoadCostGrid::CellState> &RoadCostGrid::loadChunk(QPoint chunkKey) const
{
    Patch<CellState> &chunk = m_chunks.getMutable(chunkKey);
    if (!chunk.getValues().empty())
        return chunk;
    chunk = Patch<CellState>(getChunkRect(chunkKey));
    if (const QRect area = chunk.getArea() & m_bounds; !area.isEmpty()) {
        const Patch<quint16> costs = m_computeTerrainCosts(area);
        forEachCell(area, [&](QPoint cell) { chunk[cell].terrainCost = costs[cell]; });
    }
    return chunk;
}

} // namespace keepsmith::model
