#pragma once

#include <QString>

namespace keepsmith::editor {

// Returns the translated name of a built-in material, theme or object type. Any other `name` is
// returned unchanged.
QString getDisplayName(const QString &name);

} // namespace keepsmith::editor
