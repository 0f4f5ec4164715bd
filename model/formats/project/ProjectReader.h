#pragma once

#include "model/io/ZipArchive.h"
#include "model/project/Project.h"

namespace keepsmith::model {

inline constexpr auto manifestName = "manifest.json";
inline constexpr auto formatName = "keepsmith";

// Fails on the first error if `losses` is null. Otherwise omits or replaces each invalid part, and
// appends its error message to `losses`.
Result<Project> readProjectArchive(const Archive &archive, const QString &path,
                                   QStringList *losses = nullptr);

} // namespace keepsmith::model
