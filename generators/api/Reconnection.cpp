#include "generators/api/Reconnection.h"

#include "generators/api/Draft.h"
#include "generators/api/RegionPartition.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/pathfinding/DistanceField.h"
#include "model/progression/LockedCells.h"

#include <ranges>

namespace keepsmith {

namespace {

void removeRoomWithContents(Level &level, const Room &room)
{
    const Level originalLevel = level;
    for (const Corridor *corridor : originalLevel.getCorridors(room))
        level.corridors.remove(corridor->id);
    for (const Object *object : originalLevel.getObjects(room)) {
        // Keep the start and the exit; moveStartAndExitToTheirRegions() relocates them.
        if (object->type != ObjectType::start && object->type != ObjectType::exit)
            level.objects.remove(object->id);
    }
    replaceRoom(level, room.id, std::nullopt);
}

// Rates `cell` as the position of a start or an exit. Higher is better, and 0 is unusable.
int rateEndpointCell(const Level &level, QPoint cell)
{
    if (!level.objects.findIntersecting(makeCellRect(cell)).empty())
        return 0;
    const Room *room = level.findRoomAt(cell);
    if (room && room->isLocked)
        return 1;
    if (room && room->isMain() && room->hasFloorAt(cell))
        return cell == getCenterCell(room->getBounds()) ? 5 : 4;
    // Corridors and passages rank lower, because a later edit can move them from under the object.
    return room || !level.corridors.findIntersecting(makeCellRect(cell)).empty() ? 2 : 3;
}

} // namespace

void removeBoundaryCrossings(Level &level, const Request &request)
{
    const Grid<Footing> footing =
        computeLevelFooting(level, Palette(request.theme, level.materials));
    const RegionPartition &partition = *request.getPartition();
    const CellSet lockedCells(partition.getLockedCells());
    QList<QRect> crossings;
    footing.forEach([&](QPoint cell, Footing value) {
        if (value == Footing::Walkable && partition.getRegion(cell) == RegionPartition::noRegion
            && !lockedCells.contains(cell))
            crossings.append(makeCellRect(cell));
    });
    for (const QRect cell : std::as_const(crossings)) {
        const Level originalLevel = level;
        for (const Corridor *corridor : originalLevel.corridors.findIntersecting(cell)) {
            if (corridor->origin == request.run)
                level.corridors.remove(corridor->id);
        }
        for (const Room *room : originalLevel.rooms.findIntersecting(cell)) {
            if (room->origin == request.run && room->hasFloorAt(cell.topLeft()))
                removeRoomWithContents(level, *room);
        }
        for (const Object *object : originalLevel.objects.findIntersecting(cell)) {
            if (object->origin == request.run && object->toDoor())
                level.objects.remove(object->id);
        }
        for (Grid<Cell> &cells : level.findRun(request.run)->cells)
            cells.fill(cell, {});
    }
}

Level connectRegions(const Level &level, const Request &request, QRect area)
{
    Request draftRequest = request;
    draftRequest.kept = level;
    draftRequest.region = area;
    draftRequest.isPartial = true;
    // A level of a fixed size needs its outermost cells for walls.
    if (request.region && !request.isPartial && !request.theme.isOutdoors()) {
        draftRequest.region = request.region;
        draftRequest.isPartial = false;
    }
    Result<Draft> draft = Draft::over(draftRequest, {});
    const Result<Material> floor = draft ? draft->floor("floor") : draft.error();
    if (!floor)
        return level;
    draft->joinUp(*floor, 1);
    return draft->result();
}

void moveStartAndExitToTheirRegions(Level &level, const Request &request,
                                    const Grid<Footing> &footing)
{
    const auto isGeneratedEndpoint = [&](const QString &type) {
        const Object *endpoint = level.findObject(type);
        return endpoint && endpoint->origin == request.run;
    };
    if (!(isGeneratedEndpoint(ObjectType::start) || isGeneratedEndpoint(ObjectType::exit))
        || !request.getPartition())
        return;
    const RegionPartition &partition = *request.getPartition();
    const auto findRegion = [&](const QString &type) {
        const std::optional<QPoint> cell = findCellOfObjectType(type, level, footing);
        return cell ? partition.getRegion(*cell) : RegionPartition::noRegion;
    };
    for (const auto &[type, region] : {std::pair(ObjectType::start, partition.getStartRegion()),
                                       std::pair(ObjectType::exit, partition.getExitRegion())}) {
        if (!isGeneratedEndpoint(type) || region == RegionPartition::noRegion
            || findRegion(type) == region)
            continue;
        // Maximize the distance from the start if that is in the region, and otherwise from a gate.
        const std::optional<QPoint> originCell =
            findRegion(ObjectType::start) == region
                ? findCellOfObjectType(ObjectType::start, level, footing)
                : partition.findGateSide(region);
        if (!originCell)
            continue;
        const DistanceField distances(level, blockLockedCells(footing, findLockedCells(level)),
                                      *originCell);
        if (distances.getReachedCells().empty())
            continue;
        const QPoint cell =
            std::ranges::max(distances.getReachedCells() | std::views::reverse, {},
                             [&](QPoint candidate) { return rateEndpointCell(level, candidate); });
        Object movedEndpoint = *level.findObject(type);
        movedEndpoint.area = makeCellRect(cell);
        movedEndpoint.room = findOwnerRoom(level, movedEndpoint.getCellBounds());
        level.objects.insertOrReplace(std::move(movedEndpoint));
    }
}

} // namespace keepsmith
