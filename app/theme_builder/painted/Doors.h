#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::painted {

// Draws the doors in all states. A secret door is drawn over the first variant from `drawWall`.
[[nodiscard]] DoorArt makeDoorArt(SpritePalette palette, const AutotilePainter &drawWall);

} // namespace keepsmith::app::art::painted
