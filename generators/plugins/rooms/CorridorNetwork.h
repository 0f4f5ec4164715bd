#pragma once

#include "generators/api/Generator.h"
#include "generators/api/Random.h"
#include "generators/plugins/rooms/Settings.h"

namespace keepsmith::generators::rooms {

// Connects all rooms of `level` with corridors, except the disposable passages of other runs.
// Existing corridors have zero cost, so only missing connections are added. Loops are added only at
// new rooms.
Status connectAllRooms(Level &level, const Request &request, const Settings &settings,
                       Random &random, Progress &progress);

// Adds a start and an exit, each only if `level` lacks it, in the rooms of `run` that are farthest
// apart along the corridors.
void addStartAndExit(Level &level, RunId run);

} // namespace keepsmith::generators::rooms
