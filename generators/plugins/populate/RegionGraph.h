#pragma once

#include "generators/plugins/populate/SpawnCandidates.h"
#include "model/edits/regeneration/DependencyGroup.h"

#include <set>

namespace keepsmith::generators::populate {

// A connection between two regions: an edge of the RegionGraph.
struct Gate {
    std::array<int, 2> sides{}; // The indexes of the two regions.
    bool canLock = false;
    // The corridor doors that form the gate.
    std::vector<DependencyGroup::DoorReference> doors;
    QRect chokePoint; // A narrow passage where a door can be added; null if there is none.
    std::set<QString> requiredKeys; // The keys of an existing lock.
};

// A connected area of floor that is bounded by gates: a vertex of the RegionGraph.
struct Region {
    int distance = INT_MAX;             // The shortest walking distance from the start, in cells.
    std::vector<int> gates;             // Indexes in RegionGraph::gates.
    std::vector<QPoint> candidateCells; // The free cells, by increasing distance.
    QStringList keys;                   // The names of the keys that are already in the region.
};

// The connectivity of a level for a player. It is derived from the cells and not from the corridor
// list, because corridors can cross.
struct RegionGraph {
    RegionGraph(const Level &level, const Request &request, const SpawnCandidates &candidates);

    int getOppositeRegion(const Gate &gate, int regionIndex) const
    {
        return gate.sides[gate.sides[0] == regionIndex];
    }

    std::vector<Region> regions;
    std::vector<Gate> gates;
    int startRegion = 0;
    std::optional<int> exitRegion;
};

} // namespace keepsmith::generators::populate
