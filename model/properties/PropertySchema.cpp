#include "model/properties/PropertySchema.h"

#include "model/base/Lookup.h"
#include "model/base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace keepsmith::model {

namespace {

QString formatLimit(double limit)
{
    return QString::number(limit, 'g', 10);
}

// Strings are quoted, to distinguish them from numbers and booleans.
QString formatActualValue(const QJsonValue &value)
{
    if (value.isString())
        return Tr::tr("“%1”").arg(value.toString());
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 15);
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1).chopped(1));
}

Error makeValidationError(const PropertySchema &schema, const QJsonValue &actual)
{
    return {Tr::tr("%1 must be %2, got %3.")
                .arg(schema.id, schema.describeValidValues(), formatActualValue(actual))};
}

Result<QJsonValue> validateNumber(const PropertySchema &schema, const QJsonValue &value)
{
    const double number = value.toDouble(qQNaN());
    if (std::isnan(number)
        || (schema.type == PropertySchema::Type::Int && number != std::trunc(number)))
        return makeValidationError(schema, value);
    if (number < schema.minimum || number > schema.maximum) {
        return Error{Tr::tr("%1 must be between %2 and %3, got %4.")
                         .arg(schema.id, formatLimit(schema.minimum), formatLimit(schema.maximum),
                              formatActualValue(value))};
    }
    return value;
}

Result<QJsonValue> validateRows(const PropertySchema &list, const QJsonArray &rows)
{
    QJsonArray validRows;
    for (const QJsonValueConstRef item : rows) {
        QJsonObject row = item.toObject();
        for (const PropertySchema &field : list.fields) {
            const Result<QJsonValue> value = row.contains(field.id)
                                                 ? field.validateValue(row.value(field.id))
                                                 : field.defaultValue;
            if (!value)
                return value;
            row[field.id] = *value;
        }
        if (!item.isObject() || row.size() != std::ssize(list.fields))
            return makeValidationError(list, item);
        validRows.append(row);
    }
    if (double(validRows.size()) > list.maximum) {
        return Error{
            Tr::tr("The number of items in %1 must be at most %2, got %3.")
                .arg(list.id, formatLimit(list.maximum), QString::number(validRows.size()))};
    }
    return QJsonValue(validRows);
}

Result<QJsonValue> parseRows(const PropertySchema &list, const QString &text)
{
    QJsonArray rows;
    for (const QString &rowText : text.split(',', Qt::SkipEmptyParts)) {
        const QStringList fieldTexts = rowText.split(':');
        if (fieldTexts.size() > std::ssize(list.fields))
            return makeValidationError(list, text);
        QJsonObject row;
        for (qsizetype i = 0; i < fieldTexts.size(); ++i) {
            const Result<QJsonValue> value = list.fields[i].parseValue(fieldTexts[i].trimmed());
            if (!value)
                return value;
            row[list.fields[i].id] = *value;
        }
        rows.append(row);
    }
    return validateRows(list, rows);
}

} // namespace

QString PropertySchema::describeValidValues() const
{
    switch (type) {
    case Type::Int:
    case Type::Real:
        return (type == Type::Int ? Tr::tr("a whole number from %1 to %2")
                                  : Tr::tr("a number from %1 to %2"))
            .arg(formatLimit(minimum), formatLimit(maximum));
    case Type::Bool:
        return Tr::tr("true or false");
    case Type::Choice:
        return Tr::tr("one of %1").arg(joinNames(choices, &Choice::id));
    case Type::Material:
        return Tr::tr("the name of a material");
    case Type::Text:
        return Tr::tr("text");
    case Type::List:
        break;
    }
    return Tr::tr("at most %1 of %2, separated by commas")
        .arg(maximum)
        .arg(joinNames(fields, &PropertySchema::id).replace(", ", ":"));
}

Result<QJsonValue> PropertySchema::validateValue(const QJsonValue &value) const
{
    if (isNumeric())
        return validateNumber(*this, value);
    if (type == Type::List && value.isString())
        return parseRows(*this, value.toString());
    if (type == Type::List && value.isArray())
        return validateRows(*this, value.toArray());
    if ((type == Type::Bool && value.isBool())
        || (type == Type::Choice && findBy(choices, &Choice::id, value.toString()))
        || (type == Type::Material && !value.toString().isEmpty())
        || (type == Type::Text && value.isString())) {
        return value;
    }
    return makeValidationError(*this, value);
}

Result<QJsonValue> PropertySchema::parseValue(const QString &text) const
{
    if (type == Type::Bool && (text == "true" || text == "false"))
        return validateValue(text == "true");
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (isNumeric() && isNumber && std::isfinite(number))
        return validateValue(number);
    return validateValue(text);
}

QString PropertySchema::formatValue(const QJsonValue &value) const
{
    if (type != Type::List)
        return value.toVariant().toString();
    QStringList rowTexts;
    const QJsonArray rows = value.toArray();
    for (const QJsonValueConstRef item : rows) {
        const QJsonObject row = item.toObject();
        // Trailing advanced fields are omitted if they have their default values.
        QStringList fieldTexts;
        for (auto field = fields.rbegin(); field != fields.rend(); ++field) {
            if (!fieldTexts.isEmpty() || !field->isAdvanced
                || row[field->id] != field->defaultValue)
                fieldTexts.prepend(field->formatValue(row[field->id]));
        }
        rowTexts.append(fieldTexts.join(':'));
    }
    return rowTexts.join(',');
}

} // namespace keepsmith::model
