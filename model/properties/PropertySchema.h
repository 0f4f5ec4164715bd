#pragma once

#include "model/base/Result.h"

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace keepsmith::model {

// The type, default and valid values of one named value, such as a generator parameter or a spawner
// setting. Validation, forms, command-line parsing and help texts are derived from it.
struct PropertySchema {
    enum class Type { Int, Real, Bool, Choice, Material, Text, List };

    struct Choice {
        QString id;
        QString label;
    };

    QString id;
    QString label;
    QString help;
    Type type = Type::Int;
    QJsonValue defaultValue;
    bool isAdvanced = false; // Forms hide the field by default.

    double minimum = 0;
    double maximum = 0;       // For a List, the maximum row count.
    double sliderMaximum = 0; // Values between this and `maximum` can only be typed.
    double step = 1;
    QList<Choice> choices;
    // For a Material, the names of the layer kinds whose materials a form offers. Empty means all.
    QStringList materialLayers;
    std::vector<PropertySchema> fields; // For a List, the fields of each row.

    bool isNumeric() const { return type == Type::Int || type == Type::Real; }
    // Returns a translated phrase such as "a whole number from 1 to 9".
    QString describeValidValues() const;

    // Returns `value` in canonical form, in which each row of a List is an object with every field.
    // The error names `id`, the actual value and the valid values.
    Result<QJsonValue> validateValue(const QJsonValue &value) const;
    // Parses and validates `text`. A List is written "a:b,c:d"; a row may omit its last fields.
    Result<QJsonValue> parseValue(const QString &text) const;
    // The inverse of parseValue().
    QString formatValue(const QJsonValue &value) const;
};

} // namespace keepsmith::model
