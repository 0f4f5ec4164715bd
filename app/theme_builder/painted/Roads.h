#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::painted {

// Returns the painters for a cobbled road, a dirt path and a wooden bridge.
[[nodiscard]] RoadArt makeRoadArt(SpritePalette palette);

} // namespace keepsmith::app::art::painted
