#pragma once

#include "model/formats/tiled/import/TiledImport.h"

namespace keepsmith::model::tiled {

// Restores the theme, rooms, corridors and materials of a map that Keepsmith exported. `project` is
// the result of readMap(). Every tile stays as it is in the map.
Result<OpenedMap> restoreExportedLevel(Project project, Progress &progress);

} // namespace keepsmith::model::tiled
