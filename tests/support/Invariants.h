#pragma once

#include "model/autotiling/Scene.h"
#include "model/validation/Problem.h"

namespace keepsmith::test {

// The find functions check cell by cell, independently of the code under test. Each returns a
// description of one violation, or an empty string if there is none.

// Checks the invariants of every edit: referential integrity, no overlapping rooms, and no tiles
// outside the level bounds.
QString findBrokenInvariant(const Project &project, const Scene &scene);
// Checks the edit invariants and those of a generated dungeon: every walkable cell is reachable,
// and none is adjacent to the void.
QString findDungeonDefect(const Project &project, const Level &level);
// Compares the tiles, footing and missing patterns of two scenes.
QString findSceneDifference(const Scene &lhs, const Scene &rhs);

// Returns the problems that findProblems() reports for all levels of `project`.
QList<Problem> collectProblems(const Project &project);

} // namespace keepsmith::test
