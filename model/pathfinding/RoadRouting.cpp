#include "model/pathfinding/RoadRouting.h"

#include "model/level/Composition.h"
#include "model/pathfinding/RoadCostGrid.h"

namespace keepsmith::model {

namespace {

constexpr int roadCost = 4;
constexpr int groundCost = 10;
constexpr int voidCost = 14;
constexpr int bridgeCost = 40;
constexpr int roadBendCost = 12;

Patch<quint16> computeTerrainCosts(const Level &level, const Palette &palette,
                                   const Grid<Footing> &levelFooting, const Layer &roadLayer,
                                   QRect area)
{
    const Patch<Cell> ground = composeLayer(level, palette, level.getLayer(LayerKind::Floor), area);
    const Patch<Cell> roads = composeLayer(level, palette, roadLayer, area);
    const Patch<Footing> footing = levelFooting.read(area);
    Patch<quint16> costs(area);
    forEachCell(area, [&](QPoint cell) {
        if (footing[cell] == Footing::Solid)
            costs[cell] =
                palette.isBridgeable(ground[cell].material) ? bridgeCost : RoadCostGrid::impassable;
        else if (roads[cell].material != Material::None)
            costs[cell] = roadCost;
        else
            costs[cell] = footing[cell] == Footing::Walkable ? groundCost : voidCost;
    });
    return costs;
}

} // namespace

std::optional<QList<QPoint>> findRoad(const Level &level, const Palette &palette,
                                      const Grid<Footing> &footing, const Layer &layer, QPoint from,
                                      QPoint to)
{
    const QRect span = QRect::span(from, to);
    const QRect window = (level.bounds | span) & expandRect(span, 128) & maxDrawableBounds;
    constexpr RoadCostGrid::Weights weights{.roadCost = roadCost,
                                            .bendCost = roadBendCost,
                                            .shortRouteEstimate = roadCost,
                                            .longRouteEstimate = groundCost};
    const RoadCostGrid grid(window, weights, [&](QRect area) {
        return computeTerrainCosts(level, palette, footing, layer, area);
    });
    return grid.findRoute(from, to);
}

} // namespace keepsmith::model
