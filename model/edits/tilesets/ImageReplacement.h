#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

#include <functional>

namespace keepsmith::model {

// Replaces every image with `getReplacement(image)`. If the column count of a sheet changes, its
// tile ids are remapped so that each tile keeps its column and row. Fails if a theme needs tiles
// that no longer exist, or if the size of a sheet with composed tiles changes.
Result<Project> replaceImages(Project project,
                              const std::function<ImageAsset(const ImageAsset &)> &getReplacement);

} // namespace keepsmith::model
