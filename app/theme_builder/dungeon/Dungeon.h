#pragma once

#include "app/theme_builder/Artwork.h"

namespace keepsmith::art::dungeon {

[[nodiscard]] Artwork artwork();

} // namespace keepsmith::art::dungeon
