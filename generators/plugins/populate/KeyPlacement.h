#pragma once

#include "generators/api/Random.h"
#include "generators/plugins/populate/SpawnCandidates.h"

namespace keepsmith::generators::populate {

// Adds keys and locked doors on the path to the exit. Each key lies behind the doors of the
// previous key. Every gate of a cut is locked, so no loop bypasses a door.
Status addKeys(Level &level, const Request &request, SpawnCandidates &candidates, Random &random);

} // namespace keepsmith::generators::populate
