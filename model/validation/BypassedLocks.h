#pragma once

#include "model/progression/Progression.h"
#include "model/validation/Problem.h"

namespace keepsmith::model {

// Reports each gate that can be bypassed: all its sides require the same keys, and a path that
// needs no other key connects them. A shortcut is not reported, which is a gate that shortens the
// path from its key back to the start by at least a quarter.
QList<Problem> findBypassedLocks(const Progression &progression, std::span<const int> entrances);

} // namespace keepsmith::model
