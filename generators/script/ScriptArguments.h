#pragma once

#include "model/io/Json.h"

#include <QVarLengthArray>

#include <span>
#include <string_view>

namespace keepsmith::generators {

// The arguments of one call from a script, by parameter name. As with JsonReader, reading an
// invalid argument records the first error and returns a harmless value. The script then receives
// that error, whatever the handler returns.
class ScriptArguments {
public:
    using Values = QVarLengthArray<QJsonValue, 5>;

    // `values` has one item for each of `parameters`. `callName` and `parameters` must outlive this
    // object.
    ScriptArguments(const QString &callName, std::span<const std::string_view> parameters,
                    Values values, int receiverId);

    const QString &getCallName() const { return m_callName; }
    // Returns the id of the object whose member was called, or 0 if it has none.
    int getReceiverId() const { return m_receiverId; }

    // Returns a reader whose errors name the call and `parameter`.
    JsonReader operator[](std::string_view parameter) const;

    // The following functions are for hot loops: they create a JsonReader only for an invalid
    // argument.
    const QJsonValue &getValue(std::string_view parameter) const;
    QString readString(std::string_view parameter) const;
    bool readBool(std::string_view parameter) const; // Returns false if it is omitted.
    // Accepts any number except NaN, and converts it as JavaScript's `value | 0` does.
    int readInt(std::string_view parameter, std::optional<int> defaultValue = {}) const;

    bool hasFailed() const { return m_reader && m_reader->hasFailed(); }
    // Requires hasFailed().
    Error getError() const { return m_reader->getError(); }

private:
    const QString &m_callName;
    std::span<const std::string_view> m_parameters;
    Values m_values;
    int m_receiverId;
    mutable std::optional<JsonReader> m_reader; // Created on first use.
};

} // namespace keepsmith::generators
