#pragma once

#include "generators/api/Survey.h"
#include "model/pathfinding/RoadCostGrid.h"

namespace keepsmith::generators::roads {

// Routes roads one after another, with the costs that the generator's parameters specify. Each road
// lowers the cost of its cells, so later roads merge with it.
class RoadBuilder {
public:
    RoadBuilder(const Request &request, const Survey &survey);

    [[nodiscard]] bool isPassable(QPoint cell) const;

    // Returns the cells between `from` and `to` that need a new road tile, or std::nullopt if there
    // is no route.
    std::optional<QList<QPoint>> buildRoad(QPoint from, QPoint to);

private:
    Patch<quint16> m_materialCosts; // Terrain costs without the noise of the "winding" parameter.
    Patch<int> m_componentIds;      // The connected component of each passable cell.
    Patch<quint8> m_isUnpaved;      // A route may cross these cells, but adds no tile to them.
    RoadCostGrid m_costGrid;
};

} // namespace keepsmith::generators::roads
