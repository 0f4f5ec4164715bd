#pragma once

#include <QCoreApplication>

namespace keepsmith {

// The translation context of all code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(keepsmith::Tr)
};

} // namespace keepsmith
