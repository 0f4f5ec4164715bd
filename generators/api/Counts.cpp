#include "generators/api/Counts.h"

namespace keepsmith {

Status limitCount(const Request &request, const QString &id, int fittingCount,
                  const Error &countError)
{
    if (request.parameters[id].toInt() <= fittingCount)
        return {};
    if (request.explicitParameters.contains(id) && !request.isPartial)
        return countError;
    if (request.report)
        request.report->reducedCounts[id] = fittingCount;
    return {};
}

} // namespace keepsmith
