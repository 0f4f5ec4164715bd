#pragma once

#include "model/base/Progress.h"
#include "model/project/Project.h"

namespace keepsmith::model::tiled {

// Reads a map into a project with its tilesets and one level of tile, object and image layers. The
// level has no theme and lacks the default layers. If `usesStoredOrigin` is true, a map that
// Keepsmith exported is moved to its original position; otherwise every map is treated as foreign.
Result<Project> readMap(const QByteArray &bytes, const QString &path, bool usesStoredOrigin,
                        Progress &progress);

// Returns true if a map's `properties` show that Keepsmith exported it.
bool hasRoundTripProperties(const Properties &properties);

} // namespace keepsmith::model::tiled
