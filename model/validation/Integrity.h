#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

namespace keepsmith::model {

// Checks the invariants that all other code relies on: ids refer to existing entities, numbers are
// in range, and routes are orthogonal. Returns the first violation. All data from a file or a
// plugin must pass this check.
Status checkIntegrity(const Project &project);
Status checkIntegrity(const Level &level, const QList<Tileset> &tilesets);

} // namespace keepsmith::model
