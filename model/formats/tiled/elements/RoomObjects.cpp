#include "model/formats/tiled/elements/RoomObjects.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/formats/tiled/elements/ReservedNames.h"
#include "model/grid/CellSet.h"
#include "model/level/Composition.h"
#include "model/level/Doorways.h"
#include "model/pathfinding/CorridorRouting.h"
#include "model/progression/LockedCells.h"

#include <QJsonArray>

namespace keepsmith::model::tiled {

namespace {

// A rectangle as an ordered map key: y, x, height, width.
using RectKey = std::array<int, 4>;

RectKey toRectKey(QRect cells)
{
    return {cells.y(), cells.x(), cells.height(), cells.width()};
}

QString formatPoint(QPoint cell)
{
    return QStringLiteral("%1,%2").arg(cell.x()).arg(cell.y());
}

// Parses a property such as "1,2 3,4" into tuples of `tupleSize` integers. Returns an empty list if
// any tuple has a different size.
QList<QList<int>> parseIntegerTuples(const Object &object, const char *propertyName, int tupleSize)
{
    QList<QList<int>> tuples;
    const QString text = getPropertyOr(object.properties, propertyName, QString());
    for (const QString &tupleText : text.split(' ', Qt::SkipEmptyParts)) {
        QList<int> &numbers = tuples.emplaceBack();
        for (const QString &number : tupleText.split(','))
            numbers.append(
                std::clamp(number.toInt(), -maxLevelBounds.width(), maxLevelBounds.width()));
        if (numbers.size() != tupleSize)
            return {};
    }
    return tuples;
}

Object toMapObject(const Room &room, QPoint origin)
{
    QStringList rectangles;
    for (const QRect rect : room.getFloorRects())
        rectangles.append(formatPoint(rect.topLeft() - origin) + ','
                          + formatPoint({rect.width(), rect.height()}));
    return {.id = {room.id.value},
            .type = "room",
            .name = room.name,
            .area = room.getBounds(),
            .properties = {{"role", roomRoleNames.getName(room.role)},
                           {"locked", room.isLocked},
                           {"tags", room.tags.join(',')},
                           {"rectangles", rectangles.join(' ')},
                           {"tileOrigin", formatPoint(room.position - origin)},
                           {reserved::seed, int(room.seed)}}};
}

Room parseRoomObject(const Object &object, QPoint origin)
{
    const Properties &properties = object.properties;
    const QList<int> position = parseIntegerTuples(object, "tileOrigin", 2).value(0, {0, 0});
    Room room{.id = {object.id.value},
              .position = origin + QPoint(position[0], position[1]),
              .role = roomRoleNames.findValue(getPropertyOr(properties, "role", QString()))
                          .value_or(RoomRole::Main),
              .name = object.name,
              .tags = getPropertyOr(properties, "tags", QString()).split(',', Qt::SkipEmptyParts),
              .isLocked = getPropertyOr(properties, "locked", false),
              .seed = quint32(getPropertyOr(properties, reserved::seed, 0))};
    for (const QList<int> &rect : parseIntegerTuples(object, "rectangles", 4))
        room.shape.append({rect[0] - position[0], rect[1] - position[1], rect[2], rect[3]});
    return room;
}

Object toMapObject(const Corridor &corridor, QPoint origin)
{
    QStringList waypoints;
    for (const QPoint cell : corridor.waypoints)
        waypoints.append(formatPoint(cell - origin));
    Object object{.id = {corridor.id.value},
                  .type = "corridor",
                  .shape = Shape::Polyline,
                  .properties = {{"from", corridor.from.room.value},
                                 {"to", corridor.to.room.value},
                                 {"length", corridor.getLength()},
                                 // pytmx rejects a property named "width".
                                 {"breadth", corridor.width},
                                 {"doorBreadths",
                                  formatPoint({corridor.from.door.width, corridor.to.door.width})},
                                 {"waypoints", waypoints.join(' ')}},
                  // Anchor the polyline at its first point.
                  .tiled = {{"polyline", QJsonArray{QJsonObject{{"x", 0}, {"y", 0}}}}}};
    object.setOutline(QPolygonF(QPolygon(corridor.route)).translated(0.5, 0.5));
    return object;
}

Corridor parseCorridorObject(const Object &object, QPoint origin)
{
    const QList<int> doorWidths = parseIntegerTuples(object, "doorBreadths", 2).value(0, {1, 1});
    Corridor corridor{
        .id = {object.id.value},
        .from = {{getPropertyOr(object.properties, "from", 0)}, {.width = doorWidths[0]}},
        .to = {{getPropertyOr(object.properties, "to", 0)}, {.width = doorWidths[1]}},
        .width = getPropertyOr(object.properties, "breadth", 1)};
    for (const QList<int> &cell : parseIntegerTuples(object, "waypoints", 2))
        corridor.waypoints.append(origin + QPoint(cell[0], cell[1]));
    for (const QPointF point : object.getTransform().map(object.points))
        corridor.route.append(getCoveredCells({point, point}).topLeft());
    return corridor;
}

Status validateImportedCorridor(const Level &level, const Corridor &corridor)
{
    const int id = corridor.id.value;
    if (const Status status = checkEntityLimits(corridor); !status)
        return Error{Tr::tr("Corridor %1: %2").arg(id).arg(status.error().message)};
    for (const RoomId roomId : {corridor.from.room, corridor.to.room}) {
        if (!level.rooms.find(roomId)) {
            return Error{Tr::tr("Corridor %1 references room %2, which does not exist.")
                             .arg(id)
                             .arg(roomId.value)};
        }
    }
    if (!hasClearRoute(level, corridor))
        return Error{Tr::tr("Corridor %1 has no clear route between its rooms.").arg(id)};
    return {};
}

// Returns the level's doors by area. Corridors that share a doorway share one door, which has the
// most restrictive of their states.
std::map<RectKey, Door> collectDoorsByArea(const Level &level)
{
    std::map<RectKey, Door> doors;
    for (const Corridor *corridor : level.corridors.getAll()) {
        for (const auto &[cells, door] : getDoorways(level, *corridor)) {
            if (!door)
                continue;
            Door &sharedDoor = doors.try_emplace(toRectKey(cells), *door).first->second;
            if (door->state > sharedDoor.state)
                sharedDoor = *door;
        }
    }
    return doors;
}

// Sets the doors of `corridor` from the exported objects in `doors`, and removes those objects from
// `level`. A doorway without an object was superseded by a more restrictive, adjacent door.
void restoreCorridorDoors(Level &level, Corridor &corridor, const std::map<RectKey, Object> &doors)
{
    const auto doorways = getDoorways(level, corridor);
    qsizetype doorwayIndex = 0;
    for (CorridorEnd *end : {&corridor.from, &corridor.to}) {
        if (!level.rooms[end->room].isMain())
            continue;
        const auto it = doors.find(toRectKey(doorways[doorwayIndex++].cells));
        const Door door = it == doors.end() ? Door{DoorState::Open} : *it->second.toDoor();
        end->door.state = door.state;
        end->door.key = door.key;
        if (it != doors.end())
            level.objects.remove(it->second.id);
    }
    // If two equal doors are adjacent, only the first is visible and exported.
    if (doorways.size() == 2 && corridor.getLength() <= 3
        && corridor.to.door.state == DoorState::Open)
        corridor.to.door.state = std::min(corridor.from.door.state, DoorState::Closed);
}

} // namespace

QList<Object> makeRoomObjects(const Level &level, QPoint origin)
{
    QList<Object> objects;
    for (const Room *room : level.rooms.getAll())
        objects.append(toMapObject(*room, origin));
    for (const Corridor *corridor : level.corridors.getAll())
        objects.append(toMapObject(*corridor, origin));
    CellSet lockedCells;
    CellSet paintedLockedCells;
    for (const LockedCell &lockedCell : findLockedCells(level))
        (lockedCell.isPainted ? paintedLockedCells : lockedCells)
            .add(makeCellRect(lockedCell.cell));
    int id = level.lastId;
    const auto addDoor = [&](QRect cells, const Door &door) -> Object & {
        objects.append({.id = {++id},
                        .type = ObjectType::door,
                        .area = cells,
                        .properties = {{"state", doorStateNames.getName(door.state)}}});
        if (door.state == DoorState::Locked)
            objects.last().properties["key"] = door.key;
        return objects.last();
    };
    for (const auto &[rectKey, door] : collectDoorsByArea(level)) {
        const QRect cells(rectKey[1], rectKey[0], rectKey[3], rectKey[2]);
        // A locked door that has been painted over is no longer a lock.
        const bool isPaintedOver =
            door.state == DoorState::Locked && CellSet(cells).intersect(lockedCells).isEmpty();
        addDoor(cells, isPaintedOver ? Door{DoorState::Open} : door);
    }
    for (const QRect cells : paintedLockedCells.toRects())
        addDoor(cells, {DoorState::Locked}).properties["painted"] = true;
    return objects;
}

Result<QList<QRect>> restoreRooms(Level &level, LayerId layer, QPoint origin)
{
    const EntityStore<Object> objects = level.objects;
    std::vector<const Object *> corridors;
    std::map<RectKey, Object> doors;
    QList<QRect> paintedLocks;
    for (const Object *object : objects.getAll()) {
        if (object->layer != layer)
            continue;
        if (object->type == "room") {
            const Room room = parseRoomObject(*object, origin);
            if (const Status status = checkEntityLimits(room); !status)
                return Error{Tr::tr("Room %1: %2").arg(room.id.value).arg(status.error().message)};
            level.rooms.insertOrReplace(room);
            level.objects.remove(object->id);
        } else if (object->type == "corridor") {
            corridors.push_back(object);
        } else if (object->toDoor() && getPropertyOr(object->properties, "painted", false)) {
            paintedLocks.append(object->getCellBounds());
            level.objects.remove(object->id);
        } else if (object->toDoor()) {
            const QRectF area = object->area;
            doors[toRectKey(area.toRect())] = *object;
        }
    }
    for (const Object *object : corridors) {
        Corridor corridor = parseCorridorObject(*object, origin);
        if (const Status status = validateImportedCorridor(level, corridor); !status)
            return status.error();
        restoreCorridorDoors(level, corridor, doors);
        level.corridors.insertOrReplace(corridor);
        level.objects.remove(object->id);
    }
    return paintedLocks;
}

void restorePaintedLocks(Level &level, const QList<QRect> &areas)
{
    Layer &floor = *level.findLayer(level.getLayer(LayerKind::Floor).id);
    for (const QRect area : areas) {
        if (!area.intersects(level.bounds))
            continue;
        const Patch<Cell> ground = composeGroundWithoutWalls(level, area & level.bounds);
        forEachCell(ground.getArea(), [&](QPoint cell) {
            const Material material = ground[cell].material;
            if (material >= Material::OpenDoor && material < Material::LockedDoor)
                floor.paint.cells.set(cell, {Material::LockedDoor});
        });
    }
}

} // namespace keepsmith::model::tiled
