#pragma once

#include "model/base/Namespaces.h"

#include <QStringList>

#include <array>
#include <optional>

namespace keepsmith::model {

// The untranslated names of an enum's values in files and on the command line, indexed by value.
template <typename Enum, std::size_t Count>
struct EnumNames {
    std::array<const char *, Count> names;

    QString getName(Enum value) const { return QString::fromLatin1(names.at(std::size_t(value))); }

    std::optional<Enum> findValue(QStringView name) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (name == QLatin1String(names[i]))
                return Enum(i);
        }
        return std::nullopt;
    }

    QStringList getNames() const { return {names.begin(), names.end()}; }
};

} // namespace keepsmith::model
