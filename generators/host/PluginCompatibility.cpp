#include "generators/host/PluginCompatibility.h"

#include "generators/api/Generator.h"
#include "model/base/Tr.h"
#include "model/io/Files.h"

namespace keepsmith::generators {

Status checkPluginCompatibility(const QJsonObject &metadata, const QString &filePath)
{
    // The IID is "<interface id>/<header digest>". In release 0.1.0 it had no digest.
    const QString iid = metadata["IID"].toString();
    if (iid.section('/', 0, 0) != qobject_interface_iid<Generator *>())
        return makeOpenError(filePath, Tr::tr("The file is not a Keepsmith generator."));
    if (iid != KEEPSMITH_GENERATOR_IID) {
        return makeOpenError(
            filePath,
            Tr::tr(
                "The plugin was built for another release of Keepsmith, and must be built again."));
    }
    return {};
}

} // namespace keepsmith::generators
