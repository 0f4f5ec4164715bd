#pragma once

#include "model/base/Result.h"
#include "model/project/Project.h"

// An object that lies entirely in a room belongs to that room. Adding or changing the object locks
// the room.

namespace keepsmith::model {

// Returns an object with the default properties of `type`, to be passed to addObject().
Object makeObject(const QString &type, const QRectF &area);

// Adds `object`, whose new id is the result's `lastId`. If its layer is null, it is added to the
// lowest object layer.
Result<Level> addObject(Level level, Object object);
// Replaces the object with the same id.
Result<Level> updateObject(Level level, Object object);

// Links two different portals to each other.
Result<Project> linkPortals(Project project, ObjectReference firstPortal,
                            ObjectReference secondPortal);

} // namespace keepsmith::model
