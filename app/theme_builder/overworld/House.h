#pragma once

#include "app/theme_builder/BitmapVariants.h"
#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art::overworld {

// Draws a floor of wooden boards.
[[nodiscard]] BitmapVariants drawFloorTiles(NeighborMask mask);

// Draws a timber and plaster wall, capped with clay tiles.
[[nodiscard]] BitmapVariants drawWallTiles(NeighborMask mask);

} // namespace keepsmith::app::art::overworld
