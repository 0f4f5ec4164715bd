#include "model/edits/rooms/RoomConstraints.h"

#include "model/base/Tr.h"
#include "model/pathfinding/CorridorRouting.h"

namespace keepsmith::model {

namespace {

bool hasIntersectingRects(const Room::RectList &lhs, const Room::RectList &rhs)
{
    return std::ranges::any_of(lhs, [&](QRect a) {
        return std::ranges::any_of(rhs, [&](QRect b) { return a.intersects(b); });
    });
}

} // namespace

std::vector<const Room *> findRoomsUnder(const Level &level, const Room &room)
{
    auto otherRooms = level.rooms.findIntersecting(expandRect(room.getBounds(), 1));
    std::erase_if(otherRooms, [&](const Room *otherRoom) {
        return otherRoom->id == room.id
               || !(hasIntersectingRects(room.getFootprint(), otherRoom->getFloorRects())
                    || hasIntersectingRects(room.getFloorRects(), otherRoom->getFootprint()));
    });
    return otherRooms;
}

bool isDisposablePassage(const Level &level, const Room &room)
{
    return !room.isMain() && room.origin && !room.isLocked && room.paint.isEmpty()
           && level.getObjects(room).empty() && level.getCorridors(room).empty();
}

bool isCrossedByCorridor(const Level &level, const Room &passage)
{
    return std::ranges::any_of(
        level.corridors.findIntersecting(passage.getBounds()),
        [&](const Corridor *corridor) { return crossesPassage(*corridor, passage); });
}

const Room *findOverlappingRoom(const Level &level, const Room &room,
                                const std::set<RoomId> &ignoredRooms)
{
    for (const Room *otherRoom : findRoomsUnder(level, room)) {
        if (!ignoredRooms.contains(otherRoom->id) && !isDisposablePassage(level, *otherRoom))
            return otherRoom;
    }
    return nullptr;
}

QString getRoomLabel(const Room &room)
{
    return room.name.isEmpty() ? Tr::tr("room %1").arg(room.id.value)
                               : Tr::tr("“%1”").arg(room.name);
}

} // namespace keepsmith::model
