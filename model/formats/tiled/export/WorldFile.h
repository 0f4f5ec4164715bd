#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/tiled/export/ExportOptions.h"

// Support for .world files, which Tiled uses to show several maps side by side.

namespace keepsmith::model::tiled {

// Returns the map path for each level: in the world's directory, and named after the world and the
// level. The path of an existing file is used only if the world file lists it, as it does after an
// earlier export.
QStringList getWorldMapPaths(const QString &worldPath, const Project &project, TiledFormat format);

// Returns the content of a .world file that arranges the maps in one row, from left to right.
QByteArray serializeWorld(const QList<Scene> &scenes, const QStringList &mapPaths);

} // namespace keepsmith::model::tiled
