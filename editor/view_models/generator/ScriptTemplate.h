#pragma once

#include "model/base/Result.h"

namespace keepsmith::editor {

// Copies the example maze.js to the user's generator directory under an unused name, and returns
// the path of the copy. The file's base name is the new generator's id.
Result<QString> createScriptFromTemplate();

} // namespace keepsmith::editor
