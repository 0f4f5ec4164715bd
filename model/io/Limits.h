#pragma once

#include "model/base/Result.h"

// Resource limits for input files. Each is far above practical use, and is checked before the
// memory is allocated.

namespace keepsmith::model {

inline constexpr int maxObjects = 1'000'000; // Per level.
// Painted cells of all layers and levels.
inline constexpr qint64 maxStoredCells = qint64(1) << 30;
inline constexpr qint64 maxTotalPixels = qint64(1) << 29; // Pixels of all images.
inline constexpr int maxElements = 8'000'000;             // XML elements or JSON objects per file.
inline constexpr int maxArchiveEntries = 60'000;          // Per project archive.
inline constexpr int maxPixelLength = 32767; // An image side, a tile side or an offset.
inline constexpr int maxNestingDepth = 256;

Error makeObjectLimitError();
Error makeCellLimitError();
Error makePixelLimitError();
Error makeNestingLimitError();

// Checks the element and object counts of a document without building it.
Status checkXmlSize(const QByteArray &bytes);
Status checkJsonSize(const QByteArray &bytes);

} // namespace keepsmith::model
