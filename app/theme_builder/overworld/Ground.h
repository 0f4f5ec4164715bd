#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::overworld {

[[nodiscard]] BitmapVariants drawGroundTiles(CornerTerrains terrains);

} // namespace keepsmith::app::art::overworld
