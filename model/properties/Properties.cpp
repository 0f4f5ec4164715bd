#include "model/properties/Properties.h"

#include <QLocale>

namespace keepsmith::model {

QString getPropertyTypeName(const Property &property)
{
    const auto *typedValue = std::get_if<TypedValue>(&property);
    return typedValue ? typedValue->type : propertyTypeNames.getName(getPropertyType(property));
}

QString formatProperty(const Property &property)
{
    switch (getPropertyType(property)) {
    case PropertyType::String:
        return std::get<QString>(property);
    case PropertyType::Int:
        return QString::number(std::get<int>(property));
    case PropertyType::Float:
        return QString::number(std::get<double>(property), 'g', QLocale::FloatingPointShortest);
    case PropertyType::Bool:
        return std::get<bool>(property) ? "true" : "false";
    case PropertyType::Typed:
        return std::get<TypedValue>(property).value.toVariant().toString();
    case PropertyType::Color:
        break;
    }
    const auto &color = std::get<QColor>(property);
    return color.isValid() ? color.name(QColor::HexArgb) : QString();
}

std::optional<Property> parseProperty(PropertyType type, const QString &text)
{
    bool isValid = true;
    Property property = text;
    if (type == PropertyType::Int) {
        property = text.toInt(&isValid);
    } else if (type == PropertyType::Float) {
        const double number = text.toDouble(&isValid);
        isValid = isValid && qIsFinite(number);
        property = number;
    } else if (type == PropertyType::Bool) {
        isValid = text == "true" || text == "false";
        property = text == "true";
    } else if (type == PropertyType::Color) {
        isValid = text.isEmpty() || QColor::isValidColorName(text);
        property = QColor::fromString(text);
    }
    return isValid ? std::optional(property) : std::nullopt;
}

} // namespace keepsmith::model
