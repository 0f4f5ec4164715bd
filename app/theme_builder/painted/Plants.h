#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::painted {

[[nodiscard]] PlantArt makePlantArt(SpritePalette palette);

// Draws a round tree whose crown has the leaf colors of `palette`.
[[nodiscard]] TileBitmap drawBroadleafTree(SpritePalette palette);

} // namespace keepsmith::app::art::painted
