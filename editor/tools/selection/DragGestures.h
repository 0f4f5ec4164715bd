#pragma once

#include "editor/tools/selection/HitTesting.h"

// The gestures of the select tool.

namespace keepsmith::editor {

// Moves the selection. If the pointer does not move, the gesture is a click and selects only
// `clickedEntities`.
std::unique_ptr<Gesture> beginSelectionDrag(Document &document, const PointerState &pressPointer,
                                            const EntitySelection &clickedEntities);
std::unique_ptr<Gesture> beginHandleDrag(Document &document, const PointerState &pressPointer,
                                         const Handle &handle);
// Inserts a waypoint into `corridor` and drags it.
std::unique_ptr<Gesture> beginCorridorDrag(Document &document, const PointerState &pressPointer,
                                           CorridorId corridor);
std::unique_ptr<Gesture> beginMarqueeDrag(Document &document, const PointerState &pressPointer);

} // namespace keepsmith::editor
