#pragma once

#include "app/theme_builder/BitmapVariants.h"
#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art::dungeon {

// Returns flagstones without shadows, as a background for other tiles.
[[nodiscard]] TileBitmap drawPlainFloor();

[[nodiscard]] BitmapVariants drawFloorTiles(NeighborMask mask);

} // namespace keepsmith::app::art::dungeon
