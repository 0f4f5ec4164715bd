#pragma once

#include "generators/api/Generator.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::generators {

// Fails unless `generated` passes the integrity check, preserves the protected content of
// `request.kept`, and gives each new entity `request.run` as its origin.
Status validateGeneratorOutput(const Level &generated, const Request &request,
                               const QList<Tileset> &tilesets);

} // namespace keepsmith::generators
