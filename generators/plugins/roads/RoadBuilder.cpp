#include "generators/plugins/roads/RoadBuilder.h"

#include "generators/api/Noise.h"
#include "generators/api/RegionPartition.h"
#include "model/level/Composition.h"
#include "model/pathfinding/ConnectedComponents.h"

#include <QJsonArray>

namespace keepsmith::generators::roads {

namespace {

constexpr int plainGroundCost = 20;

// Converts a parameter value, which is a multiple of the cost of plain ground, to an integer cost.
int scaleCost(double costFactor)
{
    return qRound(costFactor * plainGroundCost);
}

RoadCostGrid::Weights readWeights(const QJsonObject &parameters)
{
    const int roadCost = std::max(1, scaleCost(parameters["road-cost"].toDouble()));
    return {.roadCost = roadCost,
            // Autotiling would connect two adjacent parallel roads at every cell.
            .adjacentRoadCost = 2 * plainGroundCost,
            .bendCost = scaleCost(parameters["bend-cost"].toDouble()),
            .shortRouteEstimate = std::max(roadCost, plainGroundCost / 2),
            .longRouteEstimate = plainGroundCost};
}

// Returns the costs indexed by material, with 0 for a material that is not in `list`.
std::array<int, maxMaterials> readListedCosts(const QJsonArray &list, const Palette &palette)
{
    std::array<int, maxMaterials> costs{};
    for (const QJsonValueConstRef item : list) {
        const QJsonObject entry = item.toObject();
        if (const auto material = palette.getMaterialNames().find(entry["material"].toString()))
            costs[int(*material)] = scaleCost(entry["cost"].toDouble());
    }
    return costs;
}

Patch<quint16> computeMaterialCosts(const Request &request, const Survey &survey)
{
    const Level &level = request.kept;
    const QRect area = survey.area();
    const auto listedCosts = readListedCosts(request.parameters["costs"].toArray(), survey.palette);
    Patch<quint8> isGeneratedPlant(area); // A road may replace a generated plant.
    for (const GeneratorRun &run : level.runs)
        run.cells.value(level.getLayer(LayerKind::Plants).id)
            .forEachIn(area, [&](QPoint cell, Cell plant) {
                isGeneratedPlant[cell] = plant == survey.plants[cell];
            });

    const RegionPartition *partition = request.getPartition();
    Patch<quint16> costs(area);
    forEachCell(area, [&](QPoint cell) {
        const Material ground = survey.ground[cell].material;
        const int groundCost = listedCosts[int(ground)];
        const int plantCost = listedCosts[int(survey.plants[cell].material)];
        if (!survey.isWalkable(cell)) {
            const bool canBridge = survey.palette.isBridgeable(ground) && groundCost > 0;
            const bool canClear = isGeneratedPlant[cell] && plantCost > 0;
            if (!canBridge && !canClear)
                return;
            // A bridge or a cleared plant on a region boundary would bypass a locked door.
            if (partition && partition->getRegion(cell) == RegionPartition::noRegion)
                return;
        }
        costs[cell] = quint16(std::max(plantCost, groundCost > 0 ? groundCost : plainGroundCost));
    });
    forEachManualCell(level, level.getLayer(LayerKind::Roads), &Paint::cells, area,
                      [&](QPoint cell, Cell value) {
                          if (value.material == Material::Erased && !survey.isSpared[cell])
                              costs[cell] = RoadCostGrid::impassable;
                      });
    return costs;
}

// Returns a function that adds the noise of the "winding" parameter to `materialCosts`, which must
// outlive it.
RoadCostGrid::TerrainCostFunction makeTerrainCostFunction(const Request &request,
                                                          const Patch<quint16> &materialCosts)
{
    const Noise noise{request.seed, 12, 2};
    const int winding = qRound(request.parameters["winding"].toDouble() * plainGroundCost * 4);
    return [noise, winding, &materialCosts](QRect area) {
        Patch<quint16> costs(area);
        forEachCell(area, [&](QPoint cell) {
            costs[cell] = materialCosts[cell];
            if (winding != 0 && costs[cell] != RoadCostGrid::impassable)
                costs[cell] += quint16(std::max(0, noise.at(cell)) * winding / (Noise::reach / 4));
        });
        return costs;
    };
}

Patch<int> labelComponents(const Patch<quint16> &costs)
{
    Patch<Footing> footing(costs.getArea());
    forEachCell(costs.getArea(), [&](QPoint cell) {
        if (costs[cell] != RoadCostGrid::impassable)
            footing[cell] = Footing::Walkable;
    });
    Grid<Footing> grid;
    grid.write(footing);
    return ConnectedComponents(grid).labelCells(costs.getArea());
}

// Marks protected rooms and the floors of houses, so that a road ends at the door.
Patch<quint8> findUnpavedCells(const Level &level, const Survey &survey)
{
    Patch<quint8> isUnpaved = survey.isSpared;
    for (const Room *room : level.rooms.findIntersecting(survey.area())) {
        for (const QRect floorArea :
             survey.isHouse(*room) ? room->getFloorRects() : Room::RectList())
            isUnpaved.fill(floorArea, 1);
    }
    return isUnpaved;
}

} // namespace

RoadBuilder::RoadBuilder(const Request &request, const Survey &survey)
    : m_materialCosts(computeMaterialCosts(request, survey))
    , m_componentIds(labelComponents(m_materialCosts))
    , m_isUnpaved(findUnpavedCells(request.kept, survey))
    , m_costGrid(survey.area(), readWeights(request.parameters),
                 makeTerrainCostFunction(request, m_materialCosts))
{
    forEachCell(survey.area(), [&](QPoint cell) {
        if (survey.roads[cell] != Cell())
            m_costGrid.addRoad(cell);
    });
}

bool RoadBuilder::isPassable(QPoint cell) const
{
    return m_costGrid.getCost(cell) != RoadCostGrid::impassable;
}

std::optional<QList<QPoint>> RoadBuilder::buildRoad(QPoint from, QPoint to)
{
    if (m_componentIds[from] != m_componentIds[to])
        return std::nullopt;
    const std::optional<QList<QPoint>> route = m_costGrid.findRoute(from, to);
    if (!route)
        return std::nullopt;
    QList<QPoint> newCells;
    for (const QPoint cell : *route) {
        if (!m_costGrid.hasRoad(cell) && !m_isUnpaved[cell]) {
            newCells.append(cell);
            m_costGrid.addRoad(cell);
        }
    }
    return newCells;
}

} // namespace keepsmith::generators::roads
