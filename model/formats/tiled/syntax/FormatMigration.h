#pragma once

#include "model/base/Namespaces.h"

#include <QJsonObject>

namespace keepsmith::model::tiled {

// Converts `json`, an element named `elementName` from any Tiled version and syntax, to the current
// JSON format. Invalid values are left unchanged for the deserializer to reject.
QJsonObject migrateElement(QJsonObject json, const QString &elementName);

} // namespace keepsmith::model::tiled
