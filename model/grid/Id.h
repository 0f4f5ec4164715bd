#pragma once

#include "model/base/Namespaces.h"

#include <QtGlobal>

#include <compare>

namespace keepsmith::model {

// Identifies an entity within a level for its lifetime. The value 0 is the null id.
template <typename Entity>
struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
};

} // namespace keepsmith::model
