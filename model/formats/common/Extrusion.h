#pragma once

#include "model/tileset/Tileset.h"

namespace keepsmith::model {

// Returns whether the extruded sheet image would be within maxImageAssetPixels.
bool canExtrude(const Tileset &tileset, int extrusionWidth);

// Repeats each tile's edge pixels outward by `extrusionWidth` pixels, so that an engine that
// filters or scales the sheet does not sample adjacent tiles. An image collection is returned
// unchanged.
Tileset extrudeTileset(Tileset tileset, int extrusionWidth);

} // namespace keepsmith::model
