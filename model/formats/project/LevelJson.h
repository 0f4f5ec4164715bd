#pragma once

#include "model/formats/project/ArchiveContext.h"
#include "model/level/Level.h"

namespace keepsmith::model {

QJsonObject serializeLevel(const Level &level, const ArchiveContext &context);
// Validates each value in isolation. checkIntegrity() validates the references between them.
Level deserializeLevel(const JsonReader &json, const ArchiveContext &context);

} // namespace keepsmith::model
