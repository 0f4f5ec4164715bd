#pragma once

#include "model/edits/ProjectEdits.h"
#include "model/formats/common/ThemeJson.h"

namespace keepsmith::model {

// Loads the theme file at `path` and the tilesets that it references.
Result<ThemeBundle> loadTheme(const QString &path);
// Writes the theme to `directory` as <name>.json, with its tilesets and their images.
Status saveTheme(const ThemeBundle &bundle, const QString &directory);
// Writes the theme to `path`, and its tilesets and images to the same directory. The only file that
// this overwrites is an existing theme at `path`.
Status saveThemeAs(const ThemeBundle &bundle, const QString &path);

Result<ThemeBundle> loadBuiltInTheme(const QString &name);

// Returns true if `name` is the path of a theme file rather than the name of a theme.
bool isThemePath(const QString &name);
// Loads the built-in theme or the theme file that `name` identifies. A theme from a file is renamed
// if a built-in theme has the same name.
Result<ThemeBundle> loadThemeByNameOrPath(const QString &name);

// Returns `project` with a new theme for `level`. `name` identifies one of the project's themes, a
// built-in theme or a theme file.
Result<Project> switchTheme(const Project &project, LevelId level, const QString &name);

} // namespace keepsmith::model
