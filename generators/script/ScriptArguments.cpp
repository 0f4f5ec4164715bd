#include "generators/script/ScriptArguments.h"

#include <QJSNumberCoercion>

namespace keepsmith::generators {

ScriptArguments::ScriptArguments(const QString &callName,
                                 std::span<const std::string_view> parameters, Values values,
                                 int receiverId)
    : m_callName(callName)
    , m_parameters(parameters)
    , m_values(std::move(values))
    , m_receiverId(receiverId)
{
}

JsonReader ScriptArguments::operator[](std::string_view parameter) const
{
    if (!m_reader)
        m_reader = JsonReader::fromObject({}, m_callName);
    return (*m_reader)[QString::fromLatin1(parameter)].replaceValue(getValue(parameter));
}

const QJsonValue &ScriptArguments::getValue(std::string_view parameter) const
{
    static const QJsonValue undefined(QJsonValue::Undefined);
    const auto it = std::ranges::find(m_parameters, parameter);
    return it == m_parameters.end() ? undefined : m_values[it - m_parameters.begin()];
}

QString ScriptArguments::readString(std::string_view parameter) const
{
    const QJsonValue &value = getValue(parameter);
    return value.isString() ? value.toString() : (*this)[parameter].readString();
}

bool ScriptArguments::readBool(std::string_view parameter) const
{
    const QJsonValue &value = getValue(parameter);
    return value.isBool() || value.isUndefined() ? value.toBool() : (*this)[parameter].readBool();
}

int ScriptArguments::readInt(std::string_view parameter, std::optional<int> defaultValue) const
{
    const QJsonValue &value = getValue(parameter);
    if (const double number = value.toDouble(qQNaN()); !std::isnan(number))
        return QJSNumberCoercion::toInteger(number);
    return defaultValue && value.isUndefined() ? *defaultValue
                                               : int((*this)[parameter].readNumber());
}

} // namespace keepsmith::generators
