#pragma once

#include "generators/plugins/rooms/Scatter.h"
#include "model/level/Level.h"

namespace keepsmith::generators::rooms {

// Adds a passage room for each non-main candidate that a corridor crosses.
void addPassages(Level &level, const std::vector<RoomCandidate> &candidates, RunId run);

} // namespace keepsmith::generators::rooms
