#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::painted {

[[nodiscard]] MarkerArt makeMarkerArt();

} // namespace keepsmith::app::art::painted
