#pragma once

#include "model/progression/Progression.h"
#include "model/validation/Problem.h"

namespace keepsmith::model {

// Explores the graph from the nodes `entrances`, and reports each key that a reached gate requires
// but that the player cannot collect.
QList<Problem> findUnopenableLocks(const Progression &progression, std::span<const int> entrances);

// Returns `name`, or a translated placeholder if it is empty.
QString formatKeyName(const QString &name);

} // namespace keepsmith::model
