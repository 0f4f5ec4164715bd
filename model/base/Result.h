#pragma once

#include "model/base/Namespaces.h"

#include <QString>

#include <expected>

namespace keepsmith::model {

struct Error {
    QString message; // Translated. States the cause, and the valid values if there are any.

    // Lets a function that returns any Result return an Error without std::unexpected.
    template <typename T>
    operator std::expected<T, Error>() const
    {
        return std::unexpected(*this);
    }
};

template <typename T>
using Result = std::expected<T, Error>;
using Status = Result<void>;

} // namespace keepsmith::model
