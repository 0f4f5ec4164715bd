#pragma once

#include "model/simulation/Crowd.h"

namespace keepsmith::model::simulation {

// An event count per cell.
struct HeatMap {
    Grid<int> counts;
    int maxCount = 0;

    void add(QPoint cell)
    {
        const int count = counts.at(cell) + 1;
        counts.fill(makeCellRect(cell), count);
        maxCount = std::max(maxCount, count);
    }
};

struct HeatMaps {
    HeatMap traffic;    // Moving agents.
    HeatMap congestion; // Agents that have been blocked for a second while trying to move.
    HeatMap deaths;

    // Must be called after every simulation step.
    void recordStep(const Crowd &crowd);
};

} // namespace keepsmith::model::simulation
