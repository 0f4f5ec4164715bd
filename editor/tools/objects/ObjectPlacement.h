#pragma once

#include "editor/document/Document.h"

namespace keepsmith::editor {

// Adds `object` to the layer `currentLayerId` if that is an object layer, and otherwise to the
// lowest object layer.
Result<Level> placeObject(const Level &level, LayerId currentLayerId, Object object);

// Selects the object that was added last.
void selectNewObject(Document &document);

} // namespace keepsmith::editor
