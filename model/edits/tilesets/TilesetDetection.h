#pragma once

#include "model/edits/tilesets/AutotileLayout.h"

namespace keepsmith::model {

// Returns a tileset for `image`, with the tile size, margin and spacing inferred from its file name
// and pixels. If the sheet is exactly one block of a common layout, adds its Wang set.
Tileset detectTileset(const ImageAsset &image);

// Returns the index in getCommonLayouts() of the layout that matches the block whose top left tile
// is at `blockOrigin`, or nullopt if none matches clearly.
std::optional<int> detectLayout(const Tileset &tileset, QPoint blockOrigin);

// Adds a Wang set if the sheet is exactly one block of a common layout.
[[nodiscard]] Tileset applyDetectedLabels(const Tileset &tileset);

} // namespace keepsmith::model
