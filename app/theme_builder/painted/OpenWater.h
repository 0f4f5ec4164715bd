#pragma once

#include "app/theme_builder/BitmapVariants.h"

namespace keepsmith::app::art::painted {

// Draws water tiles that have no shore.
[[nodiscard]] BitmapVariants drawOpenWater(SpritePalette palette);

} // namespace keepsmith::app::art::painted
