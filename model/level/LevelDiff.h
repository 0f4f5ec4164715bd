#pragma once

#include "model/level/Level.h"

namespace keepsmith::model {

// Returns areas, possibly overlapping, outside of which `before` and `after` have the same cells
// and tiles under the same theme. The cost is proportional to the size of the change.
QList<QRect> findChangedAreas(const Level &before, const Level &after);

// Returns one bounding rectangle per chunk, so that overlapping areas are processed only once.
QList<QRect> mergeAreasByChunk(const QList<QRect> &areas);

} // namespace keepsmith::model
