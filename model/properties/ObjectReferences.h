#pragma once

#include "model/properties/Properties.h"

#include <functional>

namespace keepsmith::model {

// Replaces the id in each object reference of `properties` with `mapId(id)`, also inside classes
// and lists. Null references, whose id is 0, are skipped. Returns whether any id changed.
bool remapObjectReferences(Properties &properties, const std::function<int(int)> &mapId);

} // namespace keepsmith::model
