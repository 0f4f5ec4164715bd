#include "generators/plugins/populate/SpawnCandidates.h"

#include "generators/api/Building.h"
#include "generators/api/Reconnection.h"
#include "model/base/Tr.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/level/Doorways.h"

namespace keepsmith::generators::populate {

namespace {

// Returns a mask of the cells that can take an object. It excludes corridors and disposable
// passages, because later edits reroute or remove them, which would leave objects without floor.
Patch<quint8> findFreeCells(const Level &level, const Request &request, const Survey &survey,
                            const Patch<Zone> &zones)
{
    Patch<quint8> isFree(survey.footing.getArea());
    forEachCell(survey.area() & request.region.value_or(maxLevelBounds), [&](QPoint cell) {
        isFree[cell] = survey.isFloor(cell) && !survey.isSpared[cell] && !survey.hasObject[cell]
                       && zones[cell] != Zone::Corridor && zones[cell] != Zone::Ring;
    });
    for (const Room *room : level.rooms.getAll()) {
        for (const QRect part :
             isDisposablePassage(level, *room) ? room->getFloorRects() : Room::RectList())
            isFree.fill(part, 0);
    }
    for (const Doorway &doorway : findDoorways(level, survey.area()))
        isFree.fill(expandRect(doorway.cells, 1), 0);
    return isFree;
}

} // namespace

Result<SpawnCandidates> SpawnCandidates::compute(Level &level, const Request &request)
{
    Result<Survey> survey = Survey::of(level, request.theme, level.bounds);
    if (!survey)
        return survey.error();
    Patch<Zone> zones = computeZones(level, survey->footing.getArea());
    Patch<quint8> isFree = findFreeCells(level, request, *survey, zones);
    Grid<Footing> footing;
    footing.write(survey->footing);

    addFarStartAndExit(level, footing, request.run, [&](QPoint cell) { return isFree[cell] != 0; });
    moveStartAndExitToTheirRegions(level, request, footing);
    const Object *start = level.findObject(ObjectType::start);
    const Object *entrance = request.context.findEntrance(level);
    const std::optional<QPoint> entranceCell =
        (entrance ? findWalkableCell(footing, *entrance) : std::nullopt).or_else([&] {
            return findCellOfObjectType(ObjectType::start, level, footing);
        });
    if (!entranceCell) {
        return Error{start ? Tr::tr("The start has no floor under it, so nothing can be reached.")
                           : Tr::tr("There is no floor to populate. Generate or draw some first.")};
    }
    for (const Object *endpoint : {start, level.findObject(ObjectType::exit)}) {
        if (endpoint) {
            isFree.fill(endpoint->getCellBounds(), 0);
            survey->hasObject.fill(endpoint->getCellBounds(), 1);
        }
    }
    DistanceField distanceField(level, footing, *entranceCell);
    return SpawnCandidates(*std::move(survey), std::move(zones), footing, std::move(distanceField),
                           std::move(isFree));
}

SpawnCandidates::SpawnCandidates(Survey survey, Patch<Zone> zones, Grid<Footing> footing,
                                 DistanceField distanceField, Patch<quint8> isFree)
    : survey(std::move(survey))
    , zones(std::move(zones))
    , footing(std::move(footing))
    , distances(std::move(distanceField))
    , m_isFree(std::move(isFree))
{
    std::ranges::copy_if(this->distances.getReachedCells(), std::back_inserter(m_cells),
                         [this](QPoint cell) { return m_isFree[cell] != 0; });
    m_maxDistance = getDistance(this->distances.getReachedCells().back());
}

int SpawnCandidates::interpolateByDistance(QPoint cell, int nearValue, int farValue) const
{
    return nearValue
           + int(qint64(farValue - nearValue + 1) * getDistance(cell) / (m_maxDistance + 1));
}

int SpawnCandidates::countAdjacentWalls(QPoint cell) const
{
    return int(std::ranges::count_if(
        sideOffsets, [&](QPoint offset) { return !survey.isWalkable(cell + offset); }));
}

} // namespace keepsmith::generators::populate
