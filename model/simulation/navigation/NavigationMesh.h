#pragma once

#include "model/pathfinding/Footing.h"
#include "model/simulation/RandomNumberGenerator.h"

#include <span>

namespace keepsmith::model::simulation {

// A directed connection from one area to another.
struct NavigationEdge {
    int targetArea = 0;
    // The end points, as seen by an agent that crosses the edge. For a portal, both are its center.
    Vector2 left;
    Vector2 right;
    Vector2 crossing; // The unit normal. For a portal, the offset to the linked portal.

    bool isPortal() const { return left == right; }
    Vector2 findNearestPoint(Vector2 position) const;
};

// The navigation data of one cell.
struct NavigationCell {
    quint32 area : 24 = 0;
    // One bit per neighbor: four in the order of sideOffsets, then four of cornerOffsets.
    quint32 blockedNeighbors : 8 = 0;
};

// The walkable cells, partitioned into rectangular areas. Any line within an area is unobstructed,
// so a search visits areas instead of cells, and steering needs only the next edge.
class NavigationMesh {
public:
    static constexpr int noArea = 0;
    static constexpr int maxChunks = 16384;

    using Portals = std::vector<std::pair<QPoint, QPoint>>; // Lists both directions.

    NavigationMesh(const Grid<Footing> &footing, const Portals &portals);

    int getAreaCount() const { return int(m_areas.size()); }
    NavigationCell getCell(QPoint cell) const { return m_cells[getIndex(cell)]; }
    int getAreaAt(QPoint cell) const { return getCell(cell).area; }
    bool isWalkable(QPoint cell) const { return getAreaAt(cell) != noArea; }
    std::span<const NavigationEdge> getEdges(int area) const;

    // Returns the index of the connected component that contains `area`.
    int getComponent(int area) const { return m_areas[area].component; }
    bool canReach(int area, int otherArea) const
    {
        return getComponent(area) == getComponent(otherArea);
    }
    int countReachableCells(int area) const;
    // Returns a uniformly distributed cell that is reachable from `area`.
    QPoint pickRandomCell(int area, RandomNumberGenerator &random) const;

    // Returns true if the line from `from` to `to` crosses only walkable cells.
    bool isLineClear(Vector2 from, Vector2 to) const;
    // Moves `position`, which must be in a walkable cell, by `displacement`, sliding along walls.
    // `navigationCell` caches the data of the cell at `position`, which on a large level avoids a
    // cache miss at every step.
    void moveAndSlide(Vector2 &position, NavigationCell &navigationCell,
                      Vector2 displacement) const;
    // Returns the walkable cell nearest to `cell`, or std::nullopt if the mesh has none.
    std::optional<QPoint> findNearestWalkableCell(QPoint cell) const;

private:
    struct Area {
        QRect cells;
        int firstEdgeIndex = 0;
        int component = 0;
    };

    // A maximal set of mutually reachable areas.
    struct ConnectedComponent {
        std::vector<int> areas;
        std::vector<int> cumulativeCellCounts;
    };

    // Cells outside every chunk map to the first chunk of m_cells, which stays zero.
    std::size_t getIndex(QPoint cell) const
    {
        const auto column = unsigned((cell.x() >> chunkShift) - m_firstChunkKey.x());
        const auto row = unsigned((cell.y() >> chunkShift) - m_firstChunkKey.y());
        const std::size_t start = column < m_columnCount && row < m_rowCount
                                      ? m_chunkStarts[row * m_columnCount + column]
                                      : 0;
        return start + (cell.y() & (chunkSize - 1)) * chunkSize + (cell.x() & (chunkSize - 1));
    }

    void addAreas(const Patch<Footing> &chunk);
    void markBlockedNeighbors(QRect cells);
    void addEdges(QRect cells);
    void computeComponents();

    QPoint m_firstChunkKey;
    unsigned m_columnCount = 0;
    unsigned m_rowCount = 0;
    std::vector<quint32> m_chunkStarts;
    std::vector<NavigationCell> m_cells;
    std::vector<Area> m_areas;
    std::vector<NavigationEdge> m_edges;
    std::vector<ConnectedComponent> m_components;
};

} // namespace keepsmith::model::simulation
