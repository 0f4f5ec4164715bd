#pragma once

#include "model/base/Result.h"

#include <QJsonObject>

namespace keepsmith::generators {

// Fails unless `metadata`, from QPluginLoader::metaData(), is that of a generator plugin built
// against the same headers as this program. The error names `filePath`.
Status checkPluginCompatibility(const QJsonObject &metadata, const QString &filePath);

} // namespace keepsmith::generators
