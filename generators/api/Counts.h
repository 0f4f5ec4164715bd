#pragma once

#include "generators/api/Generator.h"

namespace keepsmith {

// Handles an integer parameter `id` that counts items, of which at most `fittingCount` can be
// placed. Returns `countError` if the user explicitly set a higher value and the whole level is
// being generated. Otherwise it succeeds and records any reduction in Request::report, and the
// generator must continue with the lower count.
Status limitCount(const Request &request, const QString &id, int fittingCount,
                  const Error &countError);

} // namespace keepsmith
