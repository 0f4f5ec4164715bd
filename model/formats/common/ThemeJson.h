#pragma once

#include "model/io/Json.h"
#include "model/level/Theme.h"

namespace keepsmith::model {

// The "tilesets" key lists tileset names in a project, and tileset files in a theme file.
QJsonObject serializeTheme(const Theme &theme);
Theme deserializeTheme(const JsonReader &json);

// Reads the theme file at `path` without loading its tilesets.
Result<Theme> readThemeDefinition(const QString &path);

// Returns the themes that the application has registered under :/themes. The default is first.
QStringList getBuiltInThemeNames();
// Returns the built-in theme `name`, or nullopt. Does not load its tileset, which has the same
// name.
std::optional<Theme> loadBuiltInThemeDefinition(const QString &name);

} // namespace keepsmith::model
