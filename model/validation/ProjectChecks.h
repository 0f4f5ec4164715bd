#pragma once

#include "model/autotiling/Scene.h"
#include "model/validation/Problem.h"

namespace keepsmith::model {

// Returns the gameplay problems of `project`. `scenes` has one scene for each level, in the same
// order. If `progress` is canceled, returns the problems found so far.
QList<Problem> findProblems(const Project &project, const QList<Scene> &scenes, Progress &progress);

} // namespace keepsmith::model
