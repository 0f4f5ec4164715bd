#pragma once

#include <QPainterPath>

// Each faction has a shape as well as a color, for color-blind users.

namespace keepsmith::editor {

inline constexpr int factionSymbolCount = 8; // Further factions reuse the shapes.

// Returns the shape of a faction, centered on the origin, with about the visual weight of a circle
// of radius 1.
QPainterPath makeFactionSymbol(int factionIndex);

} // namespace keepsmith::editor
