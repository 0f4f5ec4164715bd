#pragma once

#include "app/theme_builder/Artwork.h"
#include "model/edits/ProjectEdits.h"

namespace keepsmith::app::art {

// Builds a theme and its tileset from `artwork`. Every theme gets the same materials and markers,
// so any theme can display any level.
[[nodiscard]] ThemeBundle buildTheme(const Artwork &artwork);

} // namespace keepsmith::app::art
