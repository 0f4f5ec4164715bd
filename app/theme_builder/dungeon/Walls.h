#pragma once

#include "app/theme_builder/BitmapVariants.h"
#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art::dungeon {

[[nodiscard]] BitmapVariants drawWallTiles(NeighborMask mask);

} // namespace keepsmith::app::art::dungeon
