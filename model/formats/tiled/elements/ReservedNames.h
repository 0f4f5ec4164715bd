#pragma once

#include "model/base/Namespaces.h"

#include <QString>

// The names and properties by which an export of Keepsmith's is known again.

namespace keepsmith::model::tiled::reserved {

// Of the map.
inline const QString originX = QStringLiteral("originX");
inline const QString originY = QStringLiteral("originY");
inline const QString level = QStringLiteral("level");
inline const QString seed = QStringLiteral("tileSeed");        // Of a room too.
inline const QString theme = QStringLiteral("keepsmithTheme"); // Unless it is a built-in one.

// Of a layer whose name does not say what it is: a kind of layer, or `derived`.
inline const QString kind = QStringLiteral("keepsmithLayer");
inline const QString derived = QStringLiteral("derived"); // Every export makes it anew.

inline const QString collision = QStringLiteral("Collision");
inline const QString rooms = QStringLiteral("Rooms");

} // namespace keepsmith::model::tiled::reserved
