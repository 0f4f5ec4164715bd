#pragma once

#include "model/base/Result.h"
#include "model/grid/CellSet.h"
#include "model/level/Level.h"

// A level expands to contain each edit. A finite map imported from another editor keeps its size,
// as it does in Tiled: cells outside it are clipped, rooms must fit, and objects may lie outside.

namespace keepsmith::model {

bool isFiniteMap(const Level &level);

// Returns the bounds of `level` if it is a finite map, and otherwise maxDrawableBounds.
QRect getPaintableArea(const Level &level);
[[nodiscard]] CellSet clipToPaintableArea(const Level &level, const CellSet &cells);

// Expands the bounds of `level` to contain `area`, unless `level` is a finite map.
void expandBounds(Level &level, QRect area);

// Fails if `level` is a finite map that does not contain `area`, the extent of a room or corridor.
Status checkFitsInMap(const Level &level, QRect area);

// Returns a warning if `level` is a finite map that does not contain the edited `area`.
std::optional<QString> makeOutsideAreaWarning(const Level &level, QRect area);
// Returns a warning if `after` is a finite map, and an object that was added or moved since
// `before` extends outside it.
std::optional<QString> makeOutsideObjectWarning(const Level &before, const Level &after);

// Returns the error for content that extends outside maxDrawableBounds. `area` is its extent.
Error makeOutOfBoundsError(const QRectF &area);

} // namespace keepsmith::model
