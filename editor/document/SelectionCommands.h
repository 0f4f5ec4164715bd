#pragma once

#include "editor/document/Document.h"

// The Edit menu's commands on the selection. Each edit is one undo step.

namespace keepsmith::editor {

// Returns the rooms whose center is in `area`, and the editable objects in `area` that do not
// belong to those rooms.
EntitySelection findSelectableEntities(const Level &level, QRect area);

void deleteSelection(Document &document);
void duplicateSelection(Document &document);
void rotateSelection(Document &document, Orientation orientation);
void nudgeSelection(Document &document, QPoint offset);
// Locks the selected rooms, or unlocks them if all are locked.
void toggleSelectionLock(Document &document);
// Connects each selected room to the nearest selected room with a lower id.
void connectSelection(Document &document);

// Returns a copy of the selected rooms and objects or, if no entity is selected, of the selected
// cells. Returns nullopt if there is nothing to copy.
std::optional<Project> makeClipboardData(const Document &document);
// Copy, cut and paste use the system clipboard, so that they work across windows.
void copySelection(Document &document);
void cutSelection(Document &document);
Result<Project> readClipboardData();

} // namespace keepsmith::editor
