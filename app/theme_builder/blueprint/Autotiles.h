#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::blueprint {

[[nodiscard]] BitmapVariants drawFloorTiles(NeighborMask mask);
[[nodiscard]] BitmapVariants drawWallTiles(NeighborMask mask);
[[nodiscard]] GroundPatchArt makeGroundArt();
[[nodiscard]] RoadArt makeRoadArt();

} // namespace keepsmith::app::art::blueprint
