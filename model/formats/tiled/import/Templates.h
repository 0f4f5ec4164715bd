#pragma once

#include "model/formats/tiled/import/AssetLoader.h"
#include "model/project/Project.h"

namespace keepsmith::model::tiled {

// Calls findOrAddTileset(). If that has to rename `tileset`, exported maps still use the original
// name.
Result<int> findOrAddMapTileset(Project &project, Tileset tileset);

// Reads the object of the template at `path`, converts its gid and paths to those of `map`, and
// adds its tileset to `map`. Returns a null value if the file cannot be read.
Result<QJsonValue> readTemplate(const QString &path, Project &project, MapSource &map,
                                AssetLoader &assetLoader);

} // namespace keepsmith::model::tiled
