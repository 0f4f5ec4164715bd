#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::overworld {

[[nodiscard]] Artwork makeArtwork();

} // namespace keepsmith::app::art::overworld
