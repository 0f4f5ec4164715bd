#include "model/edits/internal/RoomUpdates.h"

#include "model/base/Tr.h"
#include "model/edits/MapBounds.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/level/Zones.h"
#include "model/pathfinding/CorridorRouting.h"

#include <ranges>

namespace keepsmith::model {

namespace {

// Clears the level's floor erasures in `area` that hide neither a corridor nor generated cells.
void removeUnusedErasures(Level &level, QRect area)
{
    const Layer floorLayer = level.getLayer(LayerKind::Floor);
    floorLayer.paint.cells.forEachIn(area, [&](QPoint cell, Cell value) {
        if (value.material == Material::Erased
            && computeZones(level, makeCellRect(cell))[cell] != Zone::Corridor
            && std::ranges::none_of(level.runs, [&](const GeneratorRun &run) {
                   return run.cells.value(floorLayer.id).at(cell) != Cell();
               })) {
            level.findLayer(floorLayer.id)->paint.cells.set(cell, {});
        }
    });
}

void removeRooms(Level &level, const std::vector<const Room *> &rooms)
{
    const auto ids = rooms | std::views::transform(&Room::id) | std::ranges::to<std::vector>();
    for (const RoomId id : ids)
        level.rooms.remove(id);
}

} // namespace

void lockRoom(Level &level, RoomId id)
{
    if (const Room *room = level.rooms.find(id); room && !room->isLocked) {
        Room lockedRoom = *room;
        lockedRoom.isLocked = true;
        level.rooms.insertOrReplace(lockedRoom);
    }
}

Status applyRoomConstraints(Level &level, const std::set<RoomId> &rooms,
                            std::set<CorridorId> corridors)
{
    for (const RoomId id : rooms) {
        const Room room = level.rooms[id];
        const QRect bounds = room.getBounds();
        if (!maxDrawableBounds.contains(bounds))
            return makeOutOfBoundsError(bounds);
        if (bounds.width() > maxRoomSize || bounds.height() > maxRoomSize) {
            return Error{Tr::tr("A room's width and height must be at most %1 cells, got %2 × %3.")
                             .arg(maxRoomSize)
                             .arg(bounds.width())
                             .arg(bounds.height())};
        }
        if (const Room *obstacle = findOverlappingRoom(level, room))
            return Error{Tr::tr("The room would overlap %1.").arg(getRoomLabel(*obstacle))};
        if (const Status status = checkFitsInMap(level, expandRect(bounds, 1)); !status)
            return status;
        removeRooms(level, findRoomsUnder(level, room));
        expandBounds(level, expandRect(bounds, 1));
        // Ground that is painted on the room's ring has walls one cell farther out.
        if (const Paint groundPaint = room.paint.value(level.getLayer(LayerKind::Floor).id);
            !groundPaint.cells.isEmpty())
            expandBounds(level,
                         expandRect(groundPaint.cells.getBounds(), 1).translated(room.position));
        for (const Object *object : level.getObjects(room))
            expandBounds(level, expandRect(object->getCellBounds(), object->toDoor() ? 1 : 0));
        for (const Corridor *corridor : level.corridors.findIntersecting(expandRect(bounds, 1))) {
            if (!hasClearRoute(level, *corridor))
                corridors.insert(corridor->id);
        }
    }

    QList<Corridor> oldCorridors;
    for (const CorridorId id : corridors) {
        oldCorridors.append(level.corridors[id]);
        if (const Status status = rerouteCorridor(level, oldCorridors.last()); !status)
            return status.error();
    }
    // This must follow all rerouting, because one corridor's new route can cross a passage on
    // another corridor's old route.
    for (const Corridor &corridor : oldCorridors)
        removeOrphanedPassages(level, corridor);
    return {};
}

Status storeCorridor(Level &level, Corridor corridor)
{
    for (const QPoint cell : std::as_const(corridor.route)) {
        if (const Status status = checkFitsInMap(level, makeCellRect(cell)); !status)
            return status;
    }
    expandBounds(level, corridor.getOuterBounds());
    level.corridors.insertOrReplace(std::move(corridor));
    return {};
}

Status rerouteCorridor(Level &level, Corridor corridor)
{
    for (const QPoint waypoint : std::as_const(corridor.waypoints)) {
        if (const Status status = checkFitsInMap(level, makeCellRect(waypoint)); !status)
            return status;
    }
    const std::optional<Route> route = findRoute(level, corridor, getPaintableArea(level));
    if (!route) {
        return Error{Tr::tr("Walls block every corridor route between %1 and %2.")
                         .arg(getRoomLabel(level.rooms[corridor.from.room]),
                              getRoomLabel(level.rooms[corridor.to.room]))};
    }
    corridor.route = *route;
    return storeCorridor(level, std::move(corridor));
}

void removeOrphanedPassages(Level &level, const Corridor &oldCorridor)
{
    for (const QRect footprintRect : oldCorridor.getFootprint()) {
        auto orphanedPassages = level.rooms.findIntersecting(footprintRect);
        std::erase_if(orphanedPassages, [&](const Room *room) {
            return !isDisposablePassage(level, *room) || isCrossedByCorridor(level, *room);
        });
        removeRooms(level, orphanedPassages);
        removeUnusedErasures(level, footprintRect);
    }
}

} // namespace keepsmith::model
