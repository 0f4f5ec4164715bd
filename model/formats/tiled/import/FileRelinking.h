#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

namespace keepsmith::model {

// Returns `project` with `missingPath`, an entry of findMissingFilePaths(), replaced by
// `replacementPath`. Also relinks every other missing file that exists at the same relative path
// from the replacement.
Result<Project> relinkMissingFile(Project project, const QString &missingPath,
                                  const QString &replacementPath);

} // namespace keepsmith::model
