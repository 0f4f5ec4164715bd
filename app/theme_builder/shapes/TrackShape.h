#pragma once

#include "app/theme_builder/NeighborMask.h"

namespace keepsmith::app::art {

// Returns true if the pixel (`x`, `y`) lies on a track that connects the edges in `mask`. `width`
// is an even number of pixels. Outside the tile, the track continues straight.
[[nodiscard]] bool isOnTrack(NeighborMask mask, int width, int x, int y);

// Returns true if (`x`, `y`) is one of the outermost pixels of the track that isOnTrack() defines.
[[nodiscard]] bool isOnTrackEdge(NeighborMask mask, int width, int x, int y);

// Returns the edges that a bridge's deck connects. A dead end extends to the opposite edge, because
// a deck has no rounded ends.
[[nodiscard]] NeighborMask getDeckMask(NeighborMask mask);

} // namespace keepsmith::app::art
