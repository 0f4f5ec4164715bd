#pragma once

#include "model/autotiling/Scene.h"
#include "model/base/Result.h"
#include "model/edits/EntitySelection.h"
#include "model/grid/CellSet.h"

// Clipboard data is a Project with one level, which contains only the copied content. Copying,
// duplicating and placing a prefab all use this representation.

namespace keepsmith::model {

// Copies `entities`. Rooms include their contents, their generated plants, and the corridors
// between them.
Project copyEntities(const Project &project, const Level &level, const EntitySelection &entities);
// Copies `cells` of the visible material and tile layers, as manual paint.
Project copyCells(const Project &project, const Scene &scene, const CellSet &cells);

// Returns the bounding rectangle of the rooms' floors, the objects and the paint, in cells.
QRect getClipboardBounds(const Level &clipboardLevel);

struct PasteResult {
    Project project;
    EntitySelection entities;
};

// Pastes `clipboardData` into level `levelId`. Each entity gets a new id and counts as a manual
// edit. Layers, materials and tilesets are matched by name, and added if they are missing.
Result<PasteResult> pasteClipboardData(Project project, LevelId levelId,
                                       const Project &clipboardData, GridTransform transform);

// Stores `entities` as the prefab `name`, replacing any prefab of that name.
Result<Project> savePrefab(Project project, const Level &level, const EntitySelection &entities,
                           const QString &name);
Result<Project> removePrefab(Project project, const QString &name);
Result<Project> renamePrefab(Project project, const QString &name, const QString &newName);
// Returns `prefab` as clipboard data.
Project copyPrefab(const Project &project, const Level &prefab);

} // namespace keepsmith::model
