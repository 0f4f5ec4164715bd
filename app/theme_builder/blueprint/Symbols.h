#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::app::art::blueprint {

[[nodiscard]] DoorArt makeDoorArt();
[[nodiscard]] PlantArt makePlantArt();
[[nodiscard]] MarkerArt makeMarkerArt();

} // namespace keepsmith::app::art::blueprint
