#pragma once

#include "model/autotiling/Scene.h"
#include "model/formats/tiled/export/ExportAsset.h"
#include "model/formats/tiled/export/ExportOptions.h"
#include "model/io/Files.h"

namespace keepsmith::model {

// The maximum cell count of all tile layers together. A finite map stores every cell of every
// layer, including empty ones.
inline constexpr qint64 maxExportedCells = qint64(16384) * 16384 * 2;

// Returns an error if `options` contains an unsupported combination.
Status validateExportOptions(const ExportOptions &options);

// Both export functions write their maps and, in the same directory, the assets that the maps need,
// and return those assets. An asset gets a numbered name if a different file has its name and
// `policy` protects that file.

// Writes the level of `scene` as a map.
Result<QList<tiled::ExportAsset>> exportToTiled(const Project &project, const Scene &scene,
                                                const ExportOptions &options, const QString &path,
                                                Progress &progress,
                                                const tiled::ReplacementPolicy &policy = {});

// Writes a .world file and one map for each level. `scenes` must be in the order of the levels.
Result<QList<tiled::ExportAsset>> exportWorld(const Project &project, const QList<Scene> &scenes,
                                              const ExportOptions &options, const QString &path,
                                              Progress &progress,
                                              const tiled::ReplacementPolicy &policy);

} // namespace keepsmith::model
