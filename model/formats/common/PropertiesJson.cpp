#include "model/formats/common/PropertiesJson.h"

#include "model/base/Tr.h"

namespace keepsmith::model {

namespace {

QJsonValue serializePropertyValue(const Property &property)
{
    return std::visit(
        [&]<typename T>(const T &value) -> QJsonValue {
            if constexpr (std::is_same_v<T, QColor>)
                return formatProperty(property);
            else if constexpr (std::is_same_v<T, TypedValue>)
                return value.value;
            else
                return value;
        },
        property);
}

Property deserializePropertyValue(PropertyType type, const JsonReader &json)
{
    if (type == PropertyType::Int)
        return int(json.readInteger(INT_MIN, INT_MAX));
    if (type == PropertyType::Float)
        return json.readNumber();
    if (type == PropertyType::Bool)
        return json.readBool();
    const std::optional<Property> property = parseProperty(type, json.readString());
    if (!property)
        json.reportExpected(
            Tr::tr("a value of the type “%1”").arg(propertyTypeNames.getName(type)));
    return property.value_or(Property());
}

// Reads an object of the form {type: value}.
Property readExplicitlyTypedProperty(const JsonReader &json)
{
    for (const PropertyType type :
         {PropertyType::Float, PropertyType::Color, PropertyType::Int, PropertyType::String}) {
        if (const JsonReader value = json[propertyTypeNames.getName(type)]; value.isPresent())
            return deserializePropertyValue(type, value);
    }
    if (json["file"].isPresent())
        return TypedValue{"file", {}, json["file"].readString()};
    if (json["object"].isPresent())
        return TypedValue{"object", {}, json["object"].readInteger(0, INT_MAX)};
    json.reportExpected(
        Tr::tr("an object with one of the keys %1").arg("int, float, string, color, file, object"));
    return {};
}

// Returns `value` as a property of the type of `previous`, or nullopt if it is not of that type.
std::optional<Property> convertToTypeOfProperty(const QJsonValue &value, const Property &previous)
{
    if (value == serializePropertyValue(previous))
        return previous;
    if (const auto *typedValue = std::get_if<TypedValue>(&previous)) {
        const bool isNonNegativeInteger = value.toInteger(-1) >= 0;
        if (typedValue->value.isString() ? value.isString()
                                         : typedValue->value.isDouble() && isNonNegativeInteger)
            return TypedValue{typedValue->type, typedValue->customType, value};
    } else if (getPropertyType(previous) == PropertyType::Float && value.isDouble()) {
        return value.toDouble();
    } else if (getPropertyType(previous) == PropertyType::Color && value.isString()) {
        return parseProperty(PropertyType::Color, value.toString());
    }
    return std::nullopt;
}

} // namespace

QJsonObject serializeProperty(const Property &property)
{
    QJsonObject json{{"type", getPropertyTypeName(property)},
                     {"value", serializePropertyValue(property)}};
    if (const auto *typedValue = std::get_if<TypedValue>(&property))
        insertUnlessDefault(json, "propertytype", typedValue->customType, "");
    return json;
}

Property deserializeProperty(const JsonReader &json)
{
    const TypedValue typedValue{json["type"].readString(), json["propertytype"].readString(""),
                                json["value"].getValue()};
    const std::optional<PropertyType> builtInType = propertyTypeNames.findValue(typedValue.type);
    const bool exceedsIntRange = builtInType == PropertyType::Int
                                 && std::abs(typedValue.value.toDouble()) > INT_MAX
                                 && typedValue.value != INT_MIN;
    if (!builtInType || !typedValue.customType.isEmpty() || exceedsIntRange)
        return typedValue;
    return deserializePropertyValue(*builtInType, json["value"]);
}

QJsonArray serializeProperties(const Properties &properties)
{
    QJsonArray list;
    for (const auto [name, property] : properties.asKeyValueRange()) {
        QJsonObject json = serializeProperty(property);
        json["name"] = name;
        list.append(json);
    }
    return list;
}

Properties deserializeProperties(const JsonReader &json)
{
    Properties properties;
    for (const JsonReader &item : json.readItems())
        properties[item["name"].readString()] = deserializeProperty(item);
    return properties;
}

Property inferProperty(const JsonReader &json, const Property &previous)
{
    const QJsonValue &value = json.getValue();
    if (value.isObject())
        return readExplicitlyTypedProperty(json);
    if (const std::optional<Property> property = convertToTypeOfProperty(value, previous))
        return *property;
    if (value.isBool())
        return value.toBool();
    if (value.isDouble())
        return value.toDouble() == value.toInt() ? Property(value.toInt())
                                                 : Property(value.toDouble());
    return json.readString();
}

} // namespace keepsmith::model
