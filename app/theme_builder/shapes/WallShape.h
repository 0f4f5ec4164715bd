#pragma once

#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art {

constexpr int faceTop = 8; // The first pixel row of a wall's front face, if it is visible.

// Returns true if a wall that joins the neighbors in `mask` covers the pixel (`x`, `y`), which may
// lie just outside the tile.
[[nodiscard]] bool isWallPixel(NeighborMask mask, int x, int y);

// The parts of a wall that is seen from the south and above, and lit from the northwest.
enum class WallPart { Outline, LitRim, ShadedRim, Cap, Face };

[[nodiscard]] WallPart getWallPart(NeighborMask mask, int x, int y);

// Returns the shadow that walls cast on the floor pixel (`x`, `y`): 0 for none, 1 for half and 2
// for full shadow. The neighbors that are not in `mask` are walls.
[[nodiscard]] int getShadowLevel(NeighborMask mask, int x, int y);

} // namespace keepsmith::app::art
