#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::blueprint {

[[nodiscard]] Artwork makeArtwork();

} // namespace keepsmith::app::art::blueprint
