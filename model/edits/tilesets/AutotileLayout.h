#pragma once

#include "model/base/Result.h"
#include "model/tileset/Tileset.h"

#include <optional>

namespace keepsmith::model {

// A conventional arrangement of a terrain's tiles in a rectangular block of a sheet.
struct AutotileLayout {
    QString name; // Translated.
    WangSet::Kind kind = WangSet::Kind::Edge;
    QSize size; // In tiles.
    // One mask for each tile in row-major order, with bit i for position i of a WangId, or -1 for
    // an unused slot. Empty for RPG Maker's layout, whose tiles are composed from quarter tiles.
    QList<int> masks;

    bool isRpgMakerLayout() const { return masks.isEmpty(); }
};

QList<AutotileLayout> getCommonLayouts();

// Returns the columns and rows of a sheet as a rectangle. It is empty for an image collection.
QRect getTileGridRect(const Tileset &tileset);

// Appends a Wang set for the block of `layout` whose top left tile is at column and row
// `blockOrigin`. Removes each overlapping set that has no more tiles than the block. For RPG
// Maker's layout, the composed tiles are appended below the sheet image, which then differs from
// its file.
Result<Tileset> labelBlock(Tileset tileset, const AutotileLayout &layout, QPoint blockOrigin);

// Appends a Wang set with one color and no tiles.
[[nodiscard]] Tileset addWangSet(Tileset tileset, WangSet::Kind kind);
[[nodiscard]] WangSet addWangColor(WangSet set);
[[nodiscard]] WangSet removeWangColor(WangSet set, int label);
// Sets the label at the Wang position `position` of `tileId`. A `label` of 0 clears it.
[[nodiscard]] WangSet setWangLabel(WangSet set, int tileId, int position, int label);

} // namespace keepsmith::model
