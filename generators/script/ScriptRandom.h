#pragma once

#include "generators/api/Random.h"
#include "generators/script/ScriptBinding.h"

namespace keepsmith::generators {

// Returns the bindings of a script generator's `random`, and of Math.random. All draw from
// `random`, which must outlive them. The prelude in ScriptGenerator.cpp implements `pick` and
// `shuffle`, which need the array itself, and calls their bindings only to reject an argument.
QList<ScriptBinding<>> makeRandomBindings(Random &random);

} // namespace keepsmith::generators
