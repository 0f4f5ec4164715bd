#pragma once

#include "generators/script/ScriptEngine.h"

namespace keepsmith::generators {

// Returns the JavaScript function createLazyArray(snapshot, mapItem?), where `snapshot` is a
// ListSnapshot in a QVariant. Its result behaves as a new array of new items, but creating it and
// reading its length or one item take constant time. Call it once for each engine: it also
// wraps the built-in functions that would not accept such an array.
QJSValue makeLazyArrayFactory(ScriptEngine &engine);

} // namespace keepsmith::generators
