#include "model/edits/rooms/RoomOwnership.h"

namespace keepsmith::model {

namespace {

// Moves the values of `roomGrid` that `room` does not contain to `levelGrid`. The coordinates of
// `roomGrid` are relative to `position`.
template <typename T>
void transferUncoveredCells(Grid<T> &roomGrid, Grid<T> &levelGrid, QPoint position,
                            const std::optional<Room> &room)
{
    Grid<T>(roomGrid).forEach([&](QPoint offset, const T &value) {
        if (room && room->contains(position + offset))
            return;
        roomGrid.set(offset, {});
        // An erasure is discarded, because the floor that it hid no longer exists.
        if constexpr (std::is_same_v<T, Cell>) {
            if (value.material == Material::Erased)
                return;
        }
        levelGrid.set(position + offset, value);
    });
}

} // namespace

RoomId findOwnerRoom(const Level &level, QRect area)
{
    const Room *room = level.findRoomAt(getCenterCell(area));
    return room && room->contains(area) ? room->id : RoomId();
}

RoomId findOwnerRoom(const Level &level, const CellSet &cells)
{
    const QRect bounds = cells.getBounds();
    if (bounds.width() > maxRoomSize + 2 || bounds.height() > maxRoomSize + 2)
        return {};
    const QList<QRect> areas = cells.toRects();
    for (const Room *room : level.rooms.findIntersecting(bounds)) {
        if (std::ranges::all_of(areas, [&](QRect area) { return room->contains(area); }))
            return room->id;
    }
    return {};
}

void replaceRoom(Level &level, RoomId id, const std::optional<Room> &newRoom)
{
    const Room oldRoom = level.rooms[id];
    QList<Object> transferredObjects;
    for (const Object *object : level.getObjects(oldRoom)) {
        if (!newRoom || !newRoom->contains(object->getCellBounds()))
            transferredObjects.append(*object);
    }
    for (Object &object : transferredObjects) {
        object.room = {};
        level.objects.insertOrReplace(object);
    }

    QMap<LayerId, Paint> paint = oldRoom.paint;
    for (auto [layer, roomPaint] : paint.asKeyValueRange()) {
        Paint &levelPaint = level.findLayer(layer)->paint;
        transferUncoveredCells(roomPaint.cells, levelPaint.cells, oldRoom.position, newRoom);
        transferUncoveredCells(roomPaint.pins, levelPaint.pins, oldRoom.position, newRoom);
        transferUncoveredCells(roomPaint.tiles, levelPaint.tiles, oldRoom.position, newRoom);
    }
    paint.removeIf([](const auto &entry) { return entry.value().isEmpty(); });

    level.rooms.remove(id);
    if (newRoom) {
        Room room = *newRoom;
        room.paint = paint;
        level.rooms.insertOrReplace(room);
    }
}

} // namespace keepsmith::model
