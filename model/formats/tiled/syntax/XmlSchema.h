#pragma once

#include "model/base/Namespaces.h"

#include <QJsonObject>

#include <span>

// Tiled's XML and JSON formats carry the same information. Keepsmith reads both into the current
// JSON form, and these tables convert between that form and XML in both directions.

namespace keepsmith::model::tiled {

// Maps an XML element to the JSON object that is stored under `key` in its parent.
struct ElementMapping {
    const char *parent; // "layers" matches both <map> and <group>.
    const char *element;
    const char *key;
    bool isList = false;
    const char *wrapper = nullptr; // The element that encloses the list, if any.
    const char *type = nullptr;    // The JSON "type" value, if any.
};

// Returns the mappings in the order in which their elements are written.
std::span<const ElementMapping> getElementMappings();
bool isChildOf(const ElementMapping &mapping, QStringView parentName);
// Returns true if `item`, which is stored under `mapping.key`, is the mapping's element and not
// another type of layer.
bool matchesMapping(const QJsonObject &item, const ElementMapping &mapping);

// Converts the text of the attribute `name` to a number, boolean or string. An invalid number stays
// a string.
QJsonValue parseAttributeValue(const QString &name, const QString &text);
// Returns the values of the attributes that XML may omit from `elementName`.
const QJsonObject &getAttributeDefaults(const QString &elementName);
QJsonObject applyAttributeDefaults(QJsonObject json, const QString &elementName);

// Returns the keys that determine an object's shape.
const QStringList &getShapeKeys();

// Returns the shortest text that parses back to `number`. Integers are written without an exponent.
QString formatNumber(double number);

} // namespace keepsmith::model::tiled
