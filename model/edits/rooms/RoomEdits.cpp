#include "model/edits/rooms/RoomEdits.h"

#include "model/base/Tr.h"
#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/pathfinding/CorridorRouting.h"

namespace keepsmith::model {

namespace {

Status setRoomFloor(Room &room, const CellSet &floor)
{
    Grid<Footing> footing;
    floor.forEach([&](QPoint cell) { footing.set(cell, Footing::Walkable); });
    if (const auto regionCount = ConnectedComponents(footing).getAll().size(); regionCount != 1) {
        return Error{Tr::tr("A room's floor must have exactly one connected region, got %1.")
                         .arg(regionCount)};
    }
    room.shape = floor.toRects();
    for (QRect &floorRect : room.shape)
        floorRect.translate(-room.position);
    return {};
}

Result<Level> applyRoomGeometry(Level level, Room room)
{
    // Only corridors whose routes become invalid are rerouted.
    std::set<CorridorId> corridors;
    const Level before = level;
    room.isLocked = true;
    replaceRoom(level, room.id, room);
    for (const Corridor *corridor : before.getCorridors(before.rooms[room.id])) {
        if (!hasClearRoute(level, *corridor))
            corridors.insert(corridor->id);
    }
    if (const Status status = applyRoomConstraints(level, {room.id}, corridors); !status)
        return status.error();
    return level;
}

template <typename Update>
Level updateRoom(Level level, RoomId id, Update update)
{
    Room room = level.rooms[id];
    room.isLocked = true;
    update(room);
    level.rooms.insertOrReplace(std::move(room));
    return level;
}

} // namespace

CellSet makePresetFloor(RoomPreset preset, QRect bounds)
{
    if (preset == RoomPreset::Round)
        return CellSet::makeEllipse(bounds);

    CellSet floor;
    const int minSideLength = std::min(bounds.width(), bounds.height());
    if (preset == RoomPreset::Cross) {
        const int insetX = bounds.width() / 3;
        const int insetY = bounds.height() / 3;
        floor.add(bounds.adjusted(insetX, 0, -insetX, 0));
        floor.add(bounds.adjusted(0, insetY, 0, -insetY));
    } else {
        const int bevel = preset == RoomPreset::Octagon ? minSideLength * 3 / 10 : 0;
        for (int i = 0; i <= bevel; ++i)
            floor.add(bounds.adjusted(i, bevel - i, -i, i - bevel));
    }
    return floor;
}

CellSet getFloorCells(const Room &room)
{
    CellSet floor;
    for (const QRect floorRect : room.getFloorRects())
        floor.add(floorRect);
    return floor;
}

std::optional<RoomPreset> findMatchingPreset(const Room &room)
{
    const CellSet floor = getFloorCells(room);
    for (const auto preset :
         {RoomPreset::Rectangle, RoomPreset::Round, RoomPreset::Cross, RoomPreset::Octagon}) {
        if (floor == makePresetFloor(preset, room.getBounds()))
            return preset;
    }
    return std::nullopt;
}

CellSet stretchFloor(const Room &room, QRect bounds)
{
    if (const std::optional<RoomPreset> preset = findMatchingPreset(room))
        return makePresetFloor(*preset, bounds);

    const QRect oldBounds = room.getBounds();
    // Each rectangle is rounded outward, so that adjacent rectangles stay adjacent.
    const auto scaleSpan = [](int first, int count, int oldCount, int newCount) {
        return std::pair(first * newCount / oldCount, ((first + count) * newCount - 1) / oldCount);
    };
    CellSet floor;
    for (const QRect floorRect : room.getFloorRects()) {
        const auto [left, right] = scaleSpan(floorRect.x() - oldBounds.x(), floorRect.width(),
                                             oldBounds.width(), bounds.width());
        const auto [top, bottom] = scaleSpan(floorRect.y() - oldBounds.y(), floorRect.height(),
                                             oldBounds.height(), bounds.height());
        floor.add(QRect(QPoint(left, top), QPoint(right, bottom)).translated(bounds.topLeft()));
    }
    return floor;
}

Result<Level> addRoom(Level level, const CellSet &floor, RoomRole role)
{
    Room room = Room::fromFloorRect(floor.getBounds());
    if (const Status status = setRoomFloor(room, floor); !status)
        return status.error();
    room.id = level.allocateId<Room>();
    room.role = role;
    room.isLocked = true;
    level.rooms.insertOrReplace(room);
    if (const Status status = applyRoomConstraints(level, {room.id}, {}); !status)
        return status.error();
    return level;
}

Result<Level> reshapeRoom(Level level, RoomId id, const CellSet &floor)
{
    Room room = level.rooms[id];
    if (floor == getFloorCells(room))
        return level;
    if (const Status status = setRoomFloor(room, floor); !status)
        return status.error();
    return applyRoomGeometry(std::move(level), room);
}

Result<Level> setRoomRole(Level level, RoomId id, RoomRole role)
{
    Room room = level.rooms[id];
    if (std::exchange(room.role, role) == role)
        return level;
    return applyRoomGeometry(std::move(level), room);
}

Level renameRoom(Level level, RoomId id, const QString &name)
{
    return updateRoom(std::move(level), id, [&](Room &room) { room.name = name; });
}

Level setRoomTags(Level level, RoomId id, const QStringList &tags)
{
    return updateRoom(std::move(level), id, [&](Room &room) { room.tags = tags; });
}

Level setRoomLocked(Level level, RoomId id, bool isLocked)
{
    return updateRoom(std::move(level), id, [&](Room &room) { room.isLocked = isLocked; });
}

} // namespace keepsmith::model
