#pragma once

#include "model/io/Json.h"
#include "model/properties/PropertySchema.h"

namespace keepsmith::generators {

// Reads one item of the "parameters" array in a generator's metadata, and translates its texts.
// Errors are recorded in `json`.
PropertySchema readParameterSchema(const JsonReader &json, const QString &generatorId);

// Translates a label or help text from the metadata of a generator or recipe.
QString translateMetadataText(const QString &generatorId, const QString &text);

} // namespace keepsmith::generators
