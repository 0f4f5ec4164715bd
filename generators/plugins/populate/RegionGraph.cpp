#include "generators/plugins/populate/RegionGraph.h"

#include "model/edits/regeneration/GeneratedContent.h"
#include "model/level/Doorways.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/progression/LockedCells.h"

namespace keepsmith::generators::populate {

namespace {

struct Opening {
    QRect cells;
    Gate gate;
};

// Returns the corridor doors that can be locked, and the cells that are already locked.
std::vector<Opening> findDoorOpenings(const Level &level, const Request &request,
                                      const Survey &survey)
{
    const std::set<RoomId> protectedRooms = findProtectedRooms(level);
    std::vector<Opening> openings;
    for (const Corridor *corridor : level.corridors.getAll()) {
        const auto doorways = getDoorways(level, *corridor);
        for (const auto side : {&Corridor::from, &Corridor::to}) {
            const RoomId room = (corridor->*side).room;
            if (!level.rooms[room].isMain() || protectedRooms.contains(room))
                continue;
            const Doorway &doorway = side == &Corridor::from ? doorways.first() : doorways.last();
            bool isUnobstructedDoor =
                doorway.door
                && request.region.value_or(maxLevelBounds).contains(expandRect(doorway.cells, 1));
            forEachCell(doorway.cells, [&](QPoint cell) {
                isUnobstructedDoor = isUnobstructedDoor && survey.isWalkable(cell)
                                     && !survey.hasObject[cell]
                                     && survey.ground[cell].material == Material::Door;
            });
            if (isUnobstructedDoor && doorway.door->state == DoorState::Closed)
                openings.push_back(
                    {doorway.cells, {.canLock = true, .doors = {{corridor->id, side}}}});
        }
    }
    for (const LockedCell &lockedCell : findLockedCells(level)) {
        if (survey.area().contains(lockedCell.cell))
            openings.push_back({makeCellRect(lockedCell.cell), {.requiredKeys = lockedCell.keys}});
    }
    return openings;
}

// Appends choke points to `openings`: straight runs of at most `maxWidth` floor cells between two
// walls, outside rooms and corridors. Narrower ones take precedence, and exclude others nearby.
void addChokePoints(std::vector<Opening> &openings, const SpawnCandidates &candidates, int maxWidth)
{
    constexpr int spacing = 3;
    const Survey &survey = candidates.survey;
    const auto isWall = [&](QPoint cell) { return survey.ground[cell].material == Material::Wall; };
    std::vector<QRect> chokePoints;
    for (const QPoint firstCell : candidates.getCells()) {
        for (const QPoint direction : {QPoint(1, 0), QPoint(0, 1)}) {
            if (!isWall(firstCell - direction))
                continue;
            QPoint cell = firstCell;
            while ((cell - firstCell).manhattanLength() < maxWidth && candidates.isFree(cell)
                   && candidates.zones[cell] == Zone::Empty
                   && survey.isWalkable(cell + direction.transposed())
                   && survey.isWalkable(cell - direction.transposed()))
                cell += direction;
            if (cell != firstCell && isWall(cell))
                chokePoints.emplace_back(firstCell, cell - direction);
        }
    }
    std::ranges::stable_sort(
        chokePoints, {}, [](QRect chokePoint) { return chokePoint.width() * chokePoint.height(); });

    Patch<quint8> isTooNear(survey.footing.getArea());
    for (const Opening &opening : openings)
        isTooNear.fill(expandRect(opening.cells, spacing), 1);
    for (const QRect chokePoint : chokePoints) {
        if (isTooNear[chokePoint.topLeft()] || isTooNear[chokePoint.bottomRight()])
            continue;
        isTooNear.fill(expandRect(chokePoint, spacing), 1);
        openings.push_back({chokePoint, {.canLock = true, .chokePoint = chokePoint}});
    }
}

} // namespace

RegionGraph::RegionGraph(const Level &level, const Request &request,
                         const SpawnCandidates &candidates)
{
    std::vector<Opening> openings = findDoorOpenings(level, request, candidates.survey);
    addChokePoints(openings, candidates, request.parameters["widest-door"].toInt());
    Grid<Footing> regionFooting = candidates.footing;
    Grid<Footing> openingFooting;
    for (const Opening &opening : openings) {
        forEachCell(opening.cells,
                    [&](QPoint cell) { openingFooting.set(cell, candidates.footing.at(cell)); });
        regionFooting.fill(opening.cells, Footing::Void);
    }
    const ConnectedComponents components(regionFooting);
    const Patch<int> labels = components.labelCells(candidates.survey.footing.getArea());
    // A cluster of openings that cannot be locked, or that does not have exactly two sides, becomes
    // a region itself.
    const ConnectedComponents clusters(openingFooting);
    regions.resize(components.getAll().size() + clusters.getAll().size());
    const auto getClusterIndex = [&](QPoint cell) {
        return int(clusters.findComponent(cell) - clusters.getAll().data());
    };
    const auto getRegionIndex = [&](QPoint cell) {
        return labels[cell] > 0 ? labels[cell] - 1
                                : int(components.getAll().size()) + getClusterIndex(cell);
    };

    // Adjacent openings merge into one gate.
    std::vector<Gate> mergedGates(clusters.getAll().size(), {.canLock = true});
    std::vector<std::set<int>> neighbors(mergedGates.size());
    for (const Opening &opening : openings) {
        std::set<int> touchedClusters;
        forEachCell(opening.cells, [&](QPoint cell) {
            if (!clusters.findComponent(cell))
                return;
            touchedClusters.insert(getClusterIndex(cell));
            for (const QPoint offset : sideOffsets) {
                if (labels[cell + offset] > 0)
                    neighbors[getClusterIndex(cell)].insert(labels[cell + offset] - 1);
            }
        });
        for (const int index : touchedClusters) {
            Gate &gate = mergedGates[index];
            gate.canLock &= opening.gate.canLock;
            gate.chokePoint |= opening.gate.chokePoint;
            gate.doors.insert(gate.doors.end(), opening.gate.doors.begin(),
                              opening.gate.doors.end());
            gate.requiredKeys.insert(opening.gate.requiredKeys.begin(),
                                     opening.gate.requiredKeys.end());
        }
    }
    const auto addGate = [&](Gate gate, int firstRegion, int secondRegion) {
        gate.sides = {firstRegion, secondRegion};
        regions[firstRegion].gates.push_back(int(gates.size()));
        regions[secondRegion].gates.push_back(int(gates.size()));
        gates.push_back(std::move(gate));
    };
    for (std::size_t index = 0; index < mergedGates.size(); ++index) {
        const std::set<int> &adjacentRegions = neighbors[index];
        if (mergedGates[index].canLock && adjacentRegions.size() == 2) {
            addGate(mergedGates[index], *adjacentRegions.begin(), *adjacentRegions.rbegin());
            continue;
        }
        for (const int region : adjacentRegions)
            addGate({.requiredKeys = mergedGates[index].requiredKeys}, region,
                    int(components.getAll().size() + index));
    }
    for (const auto &[sourceCell, targetCell] : findPortalCellPairs(level, candidates.footing)) {
        if (getRegionIndex(sourceCell) < getRegionIndex(targetCell))
            addGate({}, getRegionIndex(sourceCell), getRegionIndex(targetCell));
    }

    for (const QPoint cell : candidates.distances.getReachedCells()) {
        Region &region = regions[getRegionIndex(cell)];
        region.distance = std::min(region.distance, candidates.getDistance(cell));
        if (candidates.isFree(cell) && labels[cell] > 0)
            region.candidateCells.push_back(cell);
    }
    startRegion = getRegionIndex(candidates.distances.getReachedCells().front());
    for (const Object *object : level.objects.getAll()) {
        if (object->type != ObjectType::key && object->type != ObjectType::exit)
            continue;
        const std::optional<QPoint> cell = findWalkableCell(candidates.footing, *object);
        if (cell && object->type == ObjectType::key)
            regions[getRegionIndex(*cell)].keys.append(
                formatProperty(object->properties.value("key")));
        else if (cell && !exitRegion)
            exitRegion = getRegionIndex(*cell);
    }
}

} // namespace keepsmith::generators::populate
