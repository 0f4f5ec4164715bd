#pragma once

#include "model/autotiling/Scene.h"
#include "model/base/Result.h"

namespace keepsmith::model {

// Sets the size of `level`, in cells. The bounds do not shrink below the level's content, except
// that the tile layers of a finite map are cropped.
Result<Level> resizeLevel(Level level, QSize size);
// Sets the bounds of `level` to those of its content. An empty level keeps its bounds.
[[nodiscard]] Level fitToContents(Level level);
// Changes the seed from which the tile variants are chosen.
[[nodiscard]] Level shuffleVariants(Level level);

// Sets the grid projection. All content keeps its cell coordinates.
Result<Level> setProjection(Level level, const GridProjection &projection);
// Calls setProjection() for the level of `scene`, with a cell size that suits `kind`.
Result<Level> setProjectionKind(const Project &project, const Scene &scene,
                                GridProjection::Kind kind);

} // namespace keepsmith::model
