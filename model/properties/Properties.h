#pragma once

#include "model/base/EnumNames.h"

#include <QColor>
#include <QJsonObject>
#include <QMap>

#include <variant>

namespace keepsmith::model {

// A value of one of Tiled's non-primitive property types: file, object, enum, class or list.
struct TypedValue {
    QString type;       // "file", "object", "class" or "list"; for an enum, "string" or "int".
    QString customType; // The name of the enum or class.
    // A path relative to the map's directory, an object id, or an enum value. Class members and
    // list items are an array of {name, type, propertytype, value}, in which list items have no
    // name.
    QJsonValue value;

    bool operator==(const TypedValue &) const = default;
};

// Custom properties, keyed by name.
using Property = std::variant<QString, int, double, bool, QColor, TypedValue>;
using Properties = QMap<QString, Property>;

// Ordered like the alternatives of Property. All but Typed have Tiled's names.
enum class PropertyType { String, Int, Float, Bool, Color, Typed };

inline constexpr EnumNames<PropertyType, 5> propertyTypeNames{"string", "int", "float", "bool",
                                                              "color"};

inline PropertyType getPropertyType(const Property &property)
{
    return PropertyType(property.index());
}

QString getPropertyTypeName(const Property &property);
// Returns `property` as Tiled writes it, or an empty string for a class or a list. Numbers
// round-trip exactly.
QString formatProperty(const Property &property);
// Returns std::nullopt if `text` is not a valid value of `type`.
std::optional<Property> parseProperty(PropertyType type, const QString &text);

// Returns the property `name`, or `fallback` if it is missing or does not have the type T.
template <typename T>
T getPropertyOr(const Properties &properties, const QString &name, const T &fallback)
{
    const auto it = properties.constFind(name);
    const T *value = it == properties.constEnd() ? nullptr : std::get_if<T>(&*it);
    return value ? *value : fallback;
}

} // namespace keepsmith::model
