#pragma once

#include "model/base/Result.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model {

// Returns the 47 masks that satisfy isBlobMask(), in ascending order.
QList<int> getBlobMasks();

// Composes the 47 blob tiles from the quarter tiles of the 2×3 RPG Maker block at `blockOrigin`,
// and appends them to `sheet` in new rows. Returns their ids in the order of getBlobMasks().
Result<QList<int>> composeRpgMakerAutotile(Tileset &sheet, QPoint blockOrigin);

// Composes the sheet image again from `sheet.autotileSource`. Returns nullopt if a block fails.
std::optional<ImageAsset> recomposeSheetImage(const Tileset &sheet);

} // namespace keepsmith::model
