#pragma once

#include "generators/plugins/colony/Colony.h"

#include <set>

namespace keepsmith::generators::colony {

// Removes this generator's previous plants from the rooms in which the user painted one of
// `species`, and returns those rooms. Painting a plant locks its room, but the colony is meant to
// grow there.
std::set<RoomId> clearSeededRooms(Level &level, const QList<Species> &species,
                                  const Request &request);

// Determines where plants can grow, and places the first ones.
struct InitialPlacement {
    // Returns a mask of the cells where plants can grow. Manually painted and erased cells are
    // excluded, and so are protected rooms and houses that are not in `seededRooms`.
    Patch<quint8> findFertileCells(const std::set<RoomId> &seededRooms) const;
    Status placeInitialPlants(Colony &colony, bool isNewLevel, Random &random) const;

    const Request &request;
    const Level &level;
    const QList<Species> &species;
    const Survey &survey;
};

} // namespace keepsmith::generators::colony
