#pragma once

#include "generators/api/Survey.h"
#include "model/level/Zones.h"
#include "model/pathfinding/DistanceField.h"

namespace keepsmith::generators::populate {

// The reachable cells on which objects can be placed, with their walking distances from the start.
class SpawnCandidates {
public:
    // Computes the candidates of `level`, and adds a start and an exit if it lacks them.
    static Result<SpawnCandidates> compute(Level &level, const Request &request);

    // Returns the candidate cells by increasing distance, including those marked as occupied since.
    const std::vector<QPoint> &getCells() const { return m_cells; }
    bool isFree(QPoint cell) const { return m_isFree[cell] != 0; }
    void markOccupied(QRect cells) { m_isFree.fill(cells, 0); }

    int getDistance(QPoint cell) const { return *distances.getDistance(cell); }
    // Returns an integer from `nearValue` at the start to `farValue` at the farthest cell. Each
    // value covers an equal range of distances.
    int interpolateByDistance(QPoint cell, int nearValue, int farValue) const;
    int countAdjacentWalls(QPoint cell) const;

    Survey survey;
    Patch<Zone> zones;
    Grid<Footing> footing;
    DistanceField distances;

private:
    SpawnCandidates(Survey survey, Patch<Zone> zones, Grid<Footing> footing,
                    DistanceField distanceField, Patch<quint8> isFree);

    Patch<quint8> m_isFree;
    std::vector<QPoint> m_cells;
    int m_maxDistance = 0;
};

} // namespace keepsmith::generators::populate
