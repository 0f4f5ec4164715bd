#pragma once

#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art {

// Returns the distance in whole pixels from (`x`, `y`) to the rounded, slightly wavy border of a
// patch that joins the neighbors in `mask`. The result is negative outside the patch, and
// `tileSize` if no border is near.
[[nodiscard]] int getPatchDepth(NeighborMask mask, int x, int y);

// Returns true if a terrain that occupies the corners in `mask` covers the pixel (`x`, `y`), which
// may lie outside the tile.
[[nodiscard]] bool isCoveredByTerrain(NeighborMask mask, int x, int y);

} // namespace keepsmith::app::art
