#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"

// Checks of the fields of a single entity. An error names the field as the project format does,
// with its valid and actual values. The caller adds the entity.

namespace keepsmith::model {

// Each overload fails unless the entity's geometry is valid and small enough for an EntityStore.
Status checkEntityLimits(const Room &room);
Status checkEntityLimits(const Corridor &corridor);
Status checkEntityLimits(const Object &object);

// Checks the widths of `corridor` and its two doors.
Status checkCorridorWidths(const Corridor &corridor);
// Checks that the points and the tile of `object` match its shape, and that its size is valid.
Status checkObjectShape(const Object &object);
// Checks that `object` refers to an object layer of `level`.
Status checkObjectLayer(const Level &level, const Object &object);

// Fails unless `minimum` <= `value` <= `maximum`. NaN fails.
Status checkFieldRange(const char *field, double value, double minimum, double maximum);
// Fails unless `area` is not empty and lies within `limits`, which must be a square.
Status checkFieldArea(const char *field, QRect area, QRect limits);

// Returns the bounding rectangle of `object` after its rotation, in fractional cells.
QRectF computeRotatedBounds(const Object &object);

// Returns "(x, y)", for an error message.
QString formatCoordinates(QPointF point);
// Returns the translation of "width × height at (x, y)", for an error message.
QString formatExtent(const QRectF &area);

} // namespace keepsmith::model
