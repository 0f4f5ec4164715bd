#pragma once

#include "model/level/Level.h"

namespace keepsmith::model {

// The opening for a door in a main room's ring.
struct Doorway {
    QRect cells;
    // std::nullopt if the door would touch the other, more restrictive door of the same corridor.
    std::optional<Door> door;
};

// Returns a doorway for each end of `corridor` that is at a main room.
QVarLengthArray<Doorway, 2> getDoorways(const Level &level, const Corridor &corridor);

// Returns the doorways of all corridors and door objects that intersect `area`.
std::vector<Doorway> findDoorways(const Level &level, QRect area);

constexpr Material getDoorMaterial(DoorState state)
{
    return Material(int(Material::OpenDoor) + int(state));
}

} // namespace keepsmith::model
