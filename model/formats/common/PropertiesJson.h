#pragma once

#include "model/io/Json.h"
#include "model/properties/Properties.h"

namespace keepsmith::model {

// These functions use Tiled's format: an array of objects with a name, a type and a value. The
// members of a class value are such an array too.
QJsonObject serializeProperty(const Property &property); // Omits the "name" key.
Property deserializeProperty(const JsonReader &json);
QJsonArray serializeProperties(const Properties &properties);
Properties deserializeProperties(const JsonReader &json);

// Reads a property in the notation of scripts. An object such as {float: 2} or {file: "a.ogg"}
// states the type. A plain value keeps the type of `previous` if it is a value of that type, and
// otherwise determines the type itself: an integral number is an int.
Property inferProperty(const JsonReader &json, const Property &previous = {});

} // namespace keepsmith::model
