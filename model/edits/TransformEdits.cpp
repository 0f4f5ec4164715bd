#include "model/edits/TransformEdits.h"

#include "model/edits/EntityLimits.h"
#include "model/edits/MapBounds.h"
#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/pathfinding/CorridorRouting.h"

#include <map>

namespace keepsmith::model {

namespace {

// Returns the waypoints of `corridor` after `movingEntities` are transformed. A waypoint anchors
// the corridor to a passage that it crosses: a moving passage gets a waypoint, which moves with it,
// and the waypoints in a stationary passage do not move.
QList<QPoint> transformWaypoints(const Level &before, Corridor corridor,
                                 const EntitySelection &movingEntities, GridTransform transform)
{
    std::vector<const Room *> passages = before.rooms.findIntersecting(corridor.getOuterBounds());
    std::erase_if(passages, [&](const Room *room) {
        return room->isMain() || corridor.endsAt(room->id)
               || (!movingEntities.rooms.contains(room->id) && isDisposablePassage(before, *room));
    });
    for (const Room *passage : passages) {
        const auto isInPassage = [&](QPoint cell) { return passage->hasFloorAt(cell); };
        if (movingEntities.rooms.contains(passage->id) && crossesPassage(corridor, *passage)
            && std::ranges::none_of(corridor.waypoints, isInPassage)) {
            const QPoint cell = getCenterCell(passage->getFloorRects().first());
            corridor.waypoints.insert(findWaypointInsertionIndex(corridor, cell), cell);
        }
    }
    for (QPoint &cell : corridor.waypoints) {
        const auto containingPassage = std::ranges::find_if(
            passages, [&](const Room *passage) { return passage->hasFloorAt(cell); });
        if (containingPassage != passages.end()
                ? movingEntities.rooms.contains((*containingPassage)->id)
                : movingEntities.corridors.contains(corridor.id))
            cell = transform.map(cell);
    }
    return corridor.waypoints;
}

// Returns the corridors that end at `room` or, if it is a passage, cross it.
std::set<CorridorId> findAttachedCorridors(const Level &level, const Room &room)
{
    std::set<CorridorId> ids;
    for (const Corridor *corridor : level.getCorridors(room))
        ids.insert(corridor->id);
    for (const Corridor *corridor : level.corridors.findIntersecting(room.getBounds())) {
        if (!room.isMain() && crossesPassage(*corridor, room))
            ids.insert(corridor->id);
    }
    return ids;
}

// Moves the generated plants of `rooms` with them, replacing those at the destination.
void moveGeneratedPlants(Level &level, const Level &before, const std::set<RoomId> &rooms,
                         GridTransform transform)
{
    for (const GeneratorRun &run : before.runs) {
        for (const auto [layer, plants] : run.cells.asKeyValueRange()) {
            if (before.findLayer(layer)->kind != LayerKind::Plants)
                continue;
            Grid<Cell> &targetCells = level.findRun(run.id)->cells[layer];
            QList<QRect> floorRects;
            for (auto id = rooms.begin(); id != rooms.end() && id->value < run.id.value; ++id)
                std::ranges::copy(before.rooms[*id].getFloorRects(),
                                  std::back_inserter(floorRects));
            for (const QRect floorRect : floorRects) {
                targetCells.fill(floorRect, {});
                targetCells.fill(transform.map(floorRect), {});
            }
            for (const QRect floorRect : floorRects)
                plants.forEachIn(floorRect, [&](QPoint cell, Cell plant) {
                    targetCells.set(transform.map(cell), plant);
                });
        }
    }
}

bool isGridAligned(const Object &object)
{
    const QRectF cellBounds = object.getCellBounds();
    return object.area == cellBounds
           || (object.area.isNull() && object.area.center() == cellBounds.center());
}

QPointF getObjectsCenter(const Level &level, const std::set<ObjectId> &ids)
{
    QPolygonF corners;
    for (const ObjectId id : ids)
        corners << level.objects[id].area.topLeft() << level.objects[id].area.bottomRight();
    return corners.boundingRect().center();
}

} // namespace

Result<Level> moveEntities(Level level, const EntitySelection &entities, GridTransform transform)
{
    if (transform.offset.isNull() && transform.orientation == Orientation())
        return level;
    if (!entities.getBounds(level).isEmpty()
        && !maxDrawableBounds.contains(transform.map(entities.getBounds(level))))
        return makeOutOfBoundsError(transform.map(entities.getBounds(level)));

    const Level before = level;
    const EntitySelection affectedEntities = entities.includeContents(before);
    std::set<CorridorId> corridorsToReroute;
    for (const RoomId id : affectedEntities.rooms) {
        Room room = before.rooms[id].applyTransform(transform);
        room.isLocked = true;
        level.rooms.insertOrReplace(std::move(room));
        corridorsToReroute.merge(findAttachedCorridors(before, before.rooms[id]));
    }
    std::map<CorridorId, QList<QPoint>> waypoints;
    for (const CorridorId id : corridorsToReroute)
        waypoints[id] =
            transformWaypoints(before, before.corridors[id], affectedEntities, transform);
    // A corridor that moves with both its rooms keeps its route, unless a waypoint does not move or
    // the route is obstructed.
    for (const CorridorId id : affectedEntities.corridors) {
        const Corridor corridor = before.corridors[id].applyTransform(transform);
        if (!maxLevelBounds.contains(corridor.getOuterBounds()))
            return makeOutOfBoundsError(corridor.getOuterBounds());
        for (const QPoint waypoint : corridor.waypoints) {
            if (!maxDrawableBounds.contains(waypoint))
                return makeOutOfBoundsError(makeCellRect(waypoint));
        }
        if (const Status status = storeCorridor(level, corridor); !status)
            return status.error();
        const auto isMovedWaypoint = [&](QPoint cell) { return waypoints[id].contains(cell); };
        if (std::ranges::all_of(corridor.waypoints, isMovedWaypoint)
            && hasClearRoute(level, corridor))
            corridorsToReroute.erase(id);
    }
    for (const auto &[id, newWaypoints] : waypoints) {
        Corridor corridor = level.corridors[id];
        corridor.waypoints = newWaypoints;
        level.corridors.insertOrReplace(corridor);
    }
    for (const ObjectId id : affectedEntities.objects) {
        if (!affectedEntities.rooms.contains(before.objects[id].room))
            continue;
        const Object object = before.objects[id].applyTransform(transform);
        if (!object.isWithinLimits())
            return makeOutOfBoundsError(computeRotatedBounds(object));
        level.objects.insertOrReplace(object);
    }

    moveGeneratedPlants(level, before, affectedEntities.rooms, transform);

    if (const Status status =
            applyRoomConstraints(level, affectedEntities.rooms, corridorsToReroute);
        !status)
        return status.error();
    for (const CorridorId id : affectedEntities.corridors)
        removeOrphanedPassages(level, before.corridors[id]);

    Result<Level> result = std::move(level);
    for (const ObjectId id : entities.objects) {
        if (result && !affectedEntities.rooms.contains(before.objects[id].room))
            result = updateObject(*std::move(result), before.objects[id].applyTransform(transform));
    }
    return result;
}

Result<Level> rotateEntities(const Level &level, const EntitySelection &entities,
                             Orientation orientation)
{
    const GridTransform transform =
        GridTransform::makeCentered(entities.getBounds(level), orientation);
    Result<Level> result =
        moveEntities(level, entities, findNearestFit(level, level, entities.rooms, transform));
    const auto isSnapped = [&](ObjectId id) { return isGridAligned(level.objects[id]); };
    if (!result || !entities.rooms.empty() || std::ranges::all_of(entities.objects, isSnapped))
        return result;
    // Rotation about whole cells shifts objects that are not grid-aligned, so their common center
    // is restored.
    const QPointF centerOffset =
        getObjectsCenter(level, entities.objects) - getObjectsCenter(*result, entities.objects);
    result = level;
    for (auto id = entities.objects.begin(); id != entities.objects.end() && result; ++id) {
        Object object = level.objects[*id].applyTransform(transform);
        object.area.translate(centerOffset);
        result = updateObject(*std::move(result), object);
    }
    return result;
}

GridTransform findNearestFit(const Level &targetLevel, const Level &sourceLevel,
                             const std::set<RoomId> &rooms, GridTransform transform)
{
    constexpr int maxSearchDistance = 48;

    const std::set<RoomId> ignoredRooms = &targetLevel == &sourceLevel ? rooms : std::set<RoomId>();
    std::vector<Room> transformedRooms;
    for (const RoomId id : rooms) {
        const Room &room = sourceLevel.rooms[id];
        transformedRooms.push_back(
            Room{.position = room.position, .shape = room.shape, .role = room.role}.applyTransform(
                transform));
    }
    const auto fitsAtOffset = [&](QPoint offset) {
        const auto blockedRoom = std::ranges::find_if(transformedRooms, [&](const Room &room) {
            return findOverlappingRoom(targetLevel,
                                       room.applyTransform(GridTransform::makeTranslation(offset)),
                                       ignoredRooms)
                   != nullptr;
        });
        if (blockedRoom == transformedRooms.end())
            return true;
        // This room is the most likely to be blocked at the next offset too.
        std::iter_swap(transformedRooms.begin(), blockedRoom);
        return false;
    };
    return transform.translateBy(
        findNearestCell({}, maxSearchDistance, fitsAtOffset).value_or(QPoint()));
}

Level removeEntities(Level level, const EntitySelection &entities)
{
    const Level before = level;
    EntitySelection affectedEntities = entities.includeContents(before);
    affectedEntities.corridors = entities.corridors;
    for (const CorridorId id : entities.corridors) {
        lockRoom(level, before.corridors[id].from.room);
        lockRoom(level, before.corridors[id].to.room);
    }
    for (const ObjectId id : affectedEntities.objects) {
        lockRoom(level, before.objects[id].room);
        level.objects.remove(id);
    }
    for (const RoomId id : affectedEntities.rooms) {
        for (const Corridor *corridor : before.getCorridors(before.rooms[id]))
            affectedEntities.corridors.insert(corridor->id);
        level.rooms.remove(id);
    }
    for (const CorridorId id : affectedEntities.corridors)
        level.corridors.remove(id);
    for (const CorridorId id : affectedEntities.corridors)
        removeOrphanedPassages(level, before.corridors[id]);
    return level;
}

} // namespace keepsmith::model
