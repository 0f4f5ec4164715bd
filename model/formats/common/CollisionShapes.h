#pragma once

#include "model/base/Progress.h"
#include "model/pathfinding/Footing.h"

#include <QPolygon>

// These functions cover the solid cells exactly with a small number of disjoint shapes. Coordinates
// are in cells.

namespace keepsmith::model {

QList<QRect> mergeCollisionRectangles(const Grid<Footing> &footing);

// Returns simple polygons. Tiled's polygons have no holes, so a region around a hole is split. Each
// polygon has only corner vertices, and its first vertex is not repeated.
QList<QPolygon> mergeCollisionPolygons(const Grid<Footing> &footing, Progress &progress);

} // namespace keepsmith::model
