#pragma once

#include "model/level/Paint.h"

// A large grid is stored in its own archive entry, as a sequence of chunks compressed with
// Zstandard.

namespace keepsmith::model {

// A room's paint is relative to the room's position, which can be as far from its floor as the
// width of maxLevelBounds.
inline constexpr QRect maxPaintBounds = expandRect(maxLevelBounds, maxLevelBounds.width() / 2);

// Returns the compressed `chunks` of `grid`. `T` is Cell, Pin or Tile.
template <typename T>
QByteArray compressGrid(const Grid<T> &grid, const QList<QRect> &chunks);
// Returns nullopt unless `bytes` contains exactly `chunkCount` chunks of valid values.
template <typename T>
std::optional<Grid<T>> decompressGrid(const QByteArray &bytes, qint64 chunkCount);

} // namespace keepsmith::model
