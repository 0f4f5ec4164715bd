#pragma once

#include "model/level/Object.h"
#include "model/tileset/Tileset.h"

// Tiled positions an object by an anchor point, and rotates it about that point in pixel space.

namespace keepsmith::model {

// Returns the anchor of `object`, in cells from the top left of its area.
QPointF getObjectAnchor(const Object &object, const GridProjection &projection,
                        const QList<Tileset> &tilesets);

// Returns the transform from the local coordinates of `object` to the level positions at which it
// is drawn. For square cells, it equals Object::getTransform(). In other projections, tiles and
// text are drawn upright, while shapes are projected onto the ground.
QTransform getObjectRenderTransform(const Object &object, const GridProjection &projection,
                                    const QList<Tileset> &tilesets);

} // namespace keepsmith::model
