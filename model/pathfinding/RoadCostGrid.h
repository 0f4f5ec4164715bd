#pragma once

#include "model/grid/ChunkMap.h"
#include "model/grid/Patch.h"

#include <QList>

#include <functional>
#include <optional>

namespace keepsmith::model {

// The cost of routing a road through each cell of a rectangle. Terrain costs are computed one chunk
// at a time, on first access. Not thread-safe, including its const functions.
class RoadCostGrid {
public:
    struct Weights {
        int roadCost = 0;           // Replaces the terrain cost of a cell passed to addRoad().
        int adjacentRoadCost = 0;   // Added to the terrain cost of that cell's four neighbors.
        int bendCost = 0;           // Added for each change of direction.
        int shortRouteEstimate = 0; // The A* heuristic per cell when the endpoints are close.
        int longRouteEstimate = 0;  // The A* heuristic per cell otherwise.
    };

    static constexpr int impassable = 0;

    // Returns the cost of each cell in `area`, which lies within the grid's bounds.
    using TerrainCostFunction = std::function<Patch<quint16>(QRect area)>;

    RoadCostGrid(QRect bounds, Weights weights, TerrainCostFunction computeTerrainCosts);
    Q_DISABLE_COPY_MOVE(RoadCostGrid)

    // Returns `impassable` if `cell` is blocked or out of bounds.
    [[nodiscard]] int getCost(QPoint cell) const;

    // Returns every cell of a low-cost route, including `from` and `to`. Returns std::nullopt if
    // either endpoint is impassable or the search finds no route.
    [[nodiscard]] std::optional<QList<QPoint>> findRoute(QPoint from, QPoint to) const;

    // Applies the road weights to `cell` and its neighbors. An impassable cell stays impassable.
    void addRoad(QPoint cell);
    // Returns true if `cell` was passed to addRoad().
    [[nodiscard]] bool hasRoad(QPoint cell) const;

private:
    struct CellState {
        quint16 terrainCost = impassable;
        bool hasRoad = false;
        bool isAdjacentToRoad = false;
    };

    CellState &getCellState(QPoint cell) const;
    Patch<CellState> &loadChunk(QPoint chunkKey) const;

    QRect m_bounds;
    Weights m_weights;
    TerrainCostFunction m_computeTerrainCosts;
    mutable ChunkMap<Patch<CellState>> m_chunks;
    // The last chunk accessed. Consecutive lookups of a search are mostly in the same chunk.
    mutable Patch<CellState> *m_cachedChunk = nullptr;
    mutable QPoint m_cachedChunkKey;
};

// Inline because the search calls it for every neighbor of every node.
inline int RoadCostGrid::getCost(QPoint cell) const
{
    const CellState &state = getCellState(cell);
    if (state.terrainCost == impassable)
        return impassable;
    if (state.hasRoad)
        return m_weights.roadCost;
    return state.terrainCost + (state.isAdjacentToRoad ? m_weights.adjacentRoadCost : 0);
}

inline RoadCostGrid::CellState &RoadCostGrid::getCellState(QPoint cell) const
{
    if (const QPoint chunkKey = getChunkKey(cell); !m_cachedChunk || chunkKey != m_cachedChunkKey) {
        m_cachedChunk = &loadChunk(chunkKey);
        m_cachedChunkKey = chunkKey;
    }
    return (*m_cachedChunk)[cell];
}

} // namespace keepsmith::model
