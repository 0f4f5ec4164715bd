#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/tiled/export/ExportAssetCollector.h"

namespace keepsmith::model::tiled {

// Converts the level of `scene` to the document that the XML, JSON and Lua writers take, and adds
// the files that it references to `assets`.
OutputDocument serializeMap(const Project &project, const Scene &scene,
                            const ExportOptions &options, ExportAssetCollector &assets,
                            Progress &progress);

} // namespace keepsmith::model::tiled
