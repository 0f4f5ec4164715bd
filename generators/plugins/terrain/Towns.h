#pragma once

#include "generators/api/Draft.h"
#include "generators/api/Random.h"

namespace keepsmith::generators::terrain {

// Adds the requested towns. Each is a site object on land, with houses around it where they fit.
Status addTowns(Draft &draft, const Request &request);

} // namespace keepsmith::generators::terrain
