#pragma once

#include "model/grid/GridTransform.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model {

// The offset from a cell to its neighbor at each index of a WangId.
inline constexpr std::array<QPoint, 8> wangIndexOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// Returns the WangId index of the neighbor at `offset`.
constexpr int getWangIndex(QPoint offset)
{
    return int(std::ranges::find(wangIndexOffsets, offset) - wangIndexOffsets.begin());
}

// Returns the labels of a tile after `orientation` is applied to it.
WangId transformLabels(const WangId &labels, Orientation orientation);

// Returns every combination of the flips and rotations that `flags` permits, the identity first.
QList<Orientation> getPermittedOrientations(const TransformationFlags &flags);

} // namespace keepsmith::model
