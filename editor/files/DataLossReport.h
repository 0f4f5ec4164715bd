#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/tiled/export/ExportOptions.h"

namespace keepsmith::editor {

// Returns one description for each part of `project` that is lost if the level of `scene` is saved
// as a map in `format`. A given loss always has the same text, so lists can be compared.
QStringList findDataLosses(const Project &project, const Scene &scene, TiledFormat format);

// Returns whether exporting `scene` to `mapPath` with `options` writes a class member without its
// type, either in the map or in a copy of a tileset.
bool losesMemberTypes(const Scene &scene, const ExportOptions &options, const QString &mapPath);

} // namespace keepsmith::editor
