#pragma once

#include "model/level/Level.h"
#include "model/pathfinding/Footing.h"

#include <set>

namespace keepsmith::model {

// Key names. The empty name is valid: a key object without a `key` property has it.
using KeySet = std::set<QString>;

struct LockedCell {
    QPoint cell;
    KeySet keys;            // All are required. Each corridor that shares the doorway adds its key.
    bool isPainted = false; // No corridor or door object locks it, so its key has the empty name.
};

// Returns the cells whose ground material is the locked door, in row-major order. This is the one
// definition of a lock for checks, generators, crowds and exports.
std::vector<LockedCell> findLockedCells(const Level &level);

// Returns `footing` with `lockedCells` solid, except those that `heldKeys` open.
[[nodiscard]] Grid<Footing> blockLockedCells(Grid<Footing> footing,
                                             std::span<const LockedCell> lockedCells,
                                             const KeySet &heldKeys = {});

} // namespace keepsmith::model
