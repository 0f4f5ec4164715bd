#pragma once

#include "model/pathfinding/Footing.h"

#include <map>
#include <memory>

namespace keepsmith::model {

// The walking distance from one cell to every other, over 4-connected cells and through the portals
// within the level. Locked doors count as open.
class DistanceField {
public:
    DistanceField(const Level &level, const Grid<Footing> &footing, QPoint source);

    // Returns the distance in steps, or std::nullopt if `cell` is unreachable.
    std::optional<int> getDistance(QPoint cell) const;
    // Returns a shortest path to the reachable cell `target`, with both ends.
    QList<QPoint> findPathTo(QPoint target) const;
    // Returns the reachable cells, sorted by distance.
    const std::vector<QPoint> &getReachedCells() const { return m_reachedCells; }

private:
    using Chunk = std::array<int, chunkSize * chunkSize>;

    int *findDistanceSlot(QPoint cell) const;

    // Indexed by chunk key. Grid lookups would dominate the run time.
    Patch<Chunk *> m_chunkByKey;
    std::vector<std::unique_ptr<Chunk>> m_chunks;
    std::vector<QPoint> m_reachedCells;
    // For each cell (x, y) that was reached through a portal, the cell of that portal.
    std::map<std::pair<int, int>, QPoint> m_portalSources;
};

// Returns the first walkable cell of the first object of `type`, or std::nullopt if there is no
// such object or cell.
std::optional<QPoint> findCellOfObjectType(const QString &type, const Level &level,
                                           const Grid<Footing> &footing);

// Returns the first walkable cells of each pair of linked portals within `level`. Each pair is
// listed in both directions.
std::vector<std::pair<QPoint, QPoint>> findPortalCellPairs(const Level &level,
                                                           const Grid<Footing> &footing);

} // namespace keepsmith::model
