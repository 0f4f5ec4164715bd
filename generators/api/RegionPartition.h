#pragma once

#include "model/pathfinding/Footing.h"

#include <set>

namespace keepsmith {

namespace model {
class Progression;
}

// Assigns every cell to one region of a level with locked doors, or to the boundary between
// regions. A generator preserves the level's locks by leaving boundary cells unwalkable, and by
// connecting floor only within a region. Draft and addGeneratedCorridor() do both.
//
// Each region contains its previous floor, so its kept parts can always be reconnected.
class RegionPartition {
public:
    // The region of boundary cells and of locked cells. Other regions are positive.
    static constexpr int noRegion = 0;

    // Computes the partition. `previous` describes a single level before the removal of generated
    // content, with only the kept gates, of which there must be at least one. `keptFooting` is the
    // footing after the removal. Returns nullopt if the bounds of the floor exceed maxSurveyCells.
    static std::optional<RegionPartition> compute(const Progression &previous,
                                                  const Grid<Footing> &keptFooting);

    // Returns the region of `cell`, which may be any cell, or noRegion.
    int getRegion(QPoint cell) const { return m_regions[clampToRect(cell, m_area)]; }
    // Returns the region of the first floor cell of `room`. A locked door can divide a room.
    int getRegion(const Room &room) const
    {
        return getRegion(room.getFloorRects().first().topLeft());
    }
    // Returns the cells of `window` that have no region, as rectangles.
    QList<QRect> findBoundaryAreas(QRect window) const;
    // Returns an area that encloses the previous floor. Outside it, boundaries continue as straight
    // lines.
    QRect getArea() const { return m_area; }
    // Returns the cells of the kept locked doors.
    const QList<QPoint> &getLockedCells() const { return m_lockedCells; }

    // Return the regions in which a new start and a new exit belong, or noRegion if any is valid.
    int getStartRegion() const { return m_startRegion; }
    int getExitRegion() const { return m_exitRegion; }
    // Returns a kept walkable cell of `region` next to a locked door, or nullopt if there is none.
    std::optional<QPoint> findGateSide(int region) const;
    // Returns whether portals connected the previous floor of `region`, which can then be disjoint.
    bool spansPortals(int region) const { return m_portalRegions.contains(region); }

private:
    QRect m_area;
    Patch<int> m_regions;
    QList<QPoint> m_lockedCells;
    QList<QPoint> m_gateSides;
    std::set<int> m_portalRegions;
    int m_startRegion = noRegion;
    int m_exitRegion = noRegion;
};

} // namespace keepsmith
