#include "model/edits/rooms/CorridorEdits.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/MapBounds.h"
#include "model/edits/internal/RoomUpdates.h"

namespace keepsmith::model {

namespace {

Result<Level> applyCorridorEdit(Level level, Corridor corridor, bool needsRoute)
{
    if (const Status status = checkCorridorWidths(corridor); !status)
        return Error{Tr::tr("Invalid corridor: %1").arg(status.error().message)};
    for (const QPoint waypoint : std::as_const(corridor.waypoints)) {
        if (!maxDrawableBounds.contains(waypoint))
            return makeOutOfBoundsError(makeCellRect(waypoint));
    }

    corridor.origin = {};
    lockRoom(level, corridor.from.room);
    lockRoom(level, corridor.to.room);
    if (const Status storeStatus =
            needsRoute ? rerouteCorridor(level, corridor) : storeCorridor(level, corridor);
        !storeStatus)
        return storeStatus.error();
    return level;
}

} // namespace

Result<Level> connectRooms(Level level, RoomId from, RoomId to, int width)
{
    if (from == to)
        return Error{Tr::tr("A corridor joins two different rooms.")};
    const Corridor corridor{level.allocateId<Corridor>(), {from}, {to}, width};
    return applyCorridorEdit(std::move(level), corridor, true);
}

Result<Level> updateCorridor(Level level, const Corridor &updatedCorridor)
{
    const Corridor oldCorridor = level.corridors[updatedCorridor.id];
    Corridor corridor = oldCorridor;
    corridor.width = updatedCorridor.width;
    corridor.from.door = updatedCorridor.from.door;
    corridor.to.door = updatedCorridor.to.door;
    corridor.waypoints = updatedCorridor.waypoints;
    if (corridor == oldCorridor)
        return level;
    for (const auto end : {&Corridor::from, &Corridor::to}) {
        if (corridor.*end != oldCorridor.*end)
            (corridor.*end).door.origin = {};
    }
    Result<Level> result =
        applyCorridorEdit(std::move(level), corridor, corridor.waypoints != oldCorridor.waypoints);
    if (result)
        removeOrphanedPassages(*result, oldCorridor);
    return result;
}

int findWaypointInsertionIndex(const Corridor &corridor, QPoint cell)
{
    const int cellDistance = corridor.getDistanceAlong(cell);
    return int(std::ranges::count_if(corridor.waypoints, [&](QPoint waypoint) {
        return corridor.getDistanceAlong(waypoint) < cellDistance;
    }));
}

} // namespace keepsmith::model
