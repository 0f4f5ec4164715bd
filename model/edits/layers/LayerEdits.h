#pragma once

#include "model/base/Result.h"
#include "model/level/Level.h"

namespace keepsmith::model {

// Adds a layer directly above `lowerLayer` and in the same group, or at the top if `lowerLayer` is
// null. The new layer's id is the result's `lastId`.
Result<Level> addLayer(Level level, LayerKind kind, const QString &name, LayerId lowerLayer = {});

// Copies the settings of `updatedLayer` to the layer with the same id. The kind, the position in
// the layer stack and the paint do not change.
Result<Level> updateLayer(Level level, const Layer &updatedLayer);

// Moves layer `id` and its descendants into `group`, or to the top level if `group` is null.
// `siblingIndex` is the number of the group's children that will be below it.
Result<Level> moveLayer(Level level, LayerId id, LayerId group, int siblingIndex);

// Wraps layer `id` in a new group, whose id is the result's `lastId`.
Result<Level> groupLayer(Level level, LayerId id, const QString &name);

// Removes layer `id` with its descendants, and all paint and objects on them.
Result<Level> removeLayer(Level level, LayerId id);

// Fails if `layer` cannot be edited manually because it is locked or hidden.
Status checkEditable(const Level &level, const Layer &layer);

// Returns the direct children of `group`, lowest first. A null `group` is the top level.
QList<LayerId> getChildLayers(const Level &level, LayerId group);

} // namespace keepsmith::model
