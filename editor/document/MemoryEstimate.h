#pragma once

#include "editor/document/DocumentState.h"

namespace keepsmith::editor {

// Estimates the bytes needed to keep `retained` in addition to `baseline`, with which it shares all
// unchanged data. The running time is proportional to the difference, not to the size of the
// states.
qint64 estimateRetainedBytes(const DocumentState &retained, const DocumentState &baseline);

} // namespace keepsmith::editor
