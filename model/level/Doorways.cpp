#include "model/level/Doorways.h"

namespace keepsmith::model {

namespace {

// Returns the cells of the doorway at `end`. A wide door is clipped at the corners of the ring and
// at the rings of other rooms.
QRect computeDoorwayCells(const Level &level, const Corridor &corridor, const CorridorEnd &end,
                          QPoint floorCell, QPoint outwardDirection)
{
    const Room &room = level.rooms[end.room];
    const auto canOpen = [&](QPoint cell) {
        return room.hasFloorAt(cell - outwardDirection) && !room.hasFloorAt(cell)
               && std::ranges::all_of(
                   level.rooms.findIntersecting(makeCellRect(cell)),
                   [&](const Room *otherRoom) { return corridor.endsAt(otherRoom->id); });
    };
    const auto findOpeningEnd = [&](QPoint step, int remainingCellCount) {
        QPoint cell = floorCell + outwardDirection;
        for (; remainingCellCount > 0 && canOpen(cell + step); --remainingCellCount)
            cell += step;
        return cell;
    };
    const QPoint wallDirection(std::abs(outwardDirection.y()), std::abs(outwardDirection.x()));
    return {findOpeningEnd(-wallDirection, (end.door.width - 1) / 2),
            findOpeningEnd(wallDirection, end.door.width / 2)};
}

} // namespace

QVarLengthArray<Doorway, 2> getDoorways(const Level &level, const Corridor &corridor)
{
    QVarLengthArray<Doorway, 2> doorways;
    const auto addDoorway = [&](const CorridorEnd &end, QPoint floorCell, QPoint nextPoint) {
        if (level.rooms[end.room].isMain()) {
            doorways.append({computeDoorwayCells(level, corridor, end, floorCell,
                                                 getUnitStep(floorCell, nextPoint)),
                             end.door});
        }
    };
    const Route &route = corridor.route;
    addDoorway(corridor.from, route.first(), route[1]);
    addDoorway(corridor.to, route.last(), route[route.size() - 2]);

    if (doorways.size() == 2 && corridor.getLength() <= 3)
        doorways[corridor.from.door.state < corridor.to.door.state ? 0 : 1].door.reset();
    return doorways;
}

std::vector<Doorway> findDoorways(const Level &level, QRect area)
{
    std::vector<Doorway> doorways;
    for (const Corridor *corridor : level.corridors.findIntersecting(area))
        std::ranges::copy(getDoorways(level, *corridor), std::back_inserter(doorways));
    for (const Object *object : level.objects.findIntersecting(area)) {
        if (const std::optional<Door> door = object->toDoor())
            doorways.push_back({object->getCellBounds(), door});
    }
    return doorways;
}

} // namespace keepsmith::model
