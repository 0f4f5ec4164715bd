#pragma once

#include "model/edits/ProjectEdits.h"

namespace keepsmith::model {

// Returns `style` drawn with color `label` of `set`, and with the outside color inferred for it.
MaterialStyle assignWangColor(MaterialStyle style, const Tileset &tileset, const WangSet &set,
                              int label);

// Returns whether `material` is built in. Rooms consist of these, so every theme needs them.
bool isRequiredMaterial(const QString &material);
// Removes `material` and the other materials' references to it.
Theme removeMaterial(Theme theme, const QString &material);

// Returns `theme` with only those of `tilesets` that it uses.
ThemeBundle makeThemeBundle(Theme theme, const QList<Tileset> &tilesets);

// Replaces the theme named `replacedName` with `theme`, in every level and prefab that uses it. If
// there is no such theme, adds `theme`. Level `id` uses `theme` in both cases.
Result<Project> replaceTheme(Project project, LevelId id, const Theme &theme,
                             const QString &replacedName);

// Call after a theme change. Expands each level's bounds for the walls around ground that is now
// walled. Level `id` becomes isometric if its theme's tiles are and it has no explicit projection.
Project fitLevelsToThemes(Project project, LevelId id);

// Replaces the tileset of the same name with `tileset`, whose Wang labels were edited. Fails if a
// theme refers to a Wang set or color that no longer exists.
Result<Project> relabelTileset(Project project, Tileset tileset);

} // namespace keepsmith::model
