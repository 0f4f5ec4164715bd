#pragma once

#include "model/properties/Properties.h"
#include "model/properties/PropertySchema.h"

namespace keepsmith::model {

// Returns the schemas of a spawner's numeric and boolean settings, which are all of its properties
// except `faction`, `colour` and `allies`. The goal scores come last. Texts are not translated.
const QList<PropertySchema> &getSpawnerSchemas();
// Returns getSpawnerSchemas() with translated labels and help texts.
QList<PropertySchema> getTranslatedSpawnerSchemas();

// Returns the unvalidated value of a setting in `properties`, or its default if it is missing.
// A property of the wrong type is returned as a value that fails validation.
QJsonValue getSpawnerSetting(const PropertySchema &schema, const Properties &properties);
// Converts `value` to the property type in which the setting is stored.
Property makeSpawnerProperty(const PropertySchema &schema, const QJsonValue &value);

} // namespace keepsmith::model
