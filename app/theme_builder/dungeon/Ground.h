#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::dungeon {

// Returns the painters for moss, sand and pools, which are drawn over flagstones.
[[nodiscard]] GroundPatchArt makeGroundArt();

} // namespace keepsmith::app::art::dungeon
