#pragma once

// Each layer has a namespace within `keepsmith`, and names from another layer are qualified. The
// model is the exception: every layer and every plugin is written in terms of its types.

namespace keepsmith {

namespace model {
}

using namespace model;

} // namespace keepsmith
