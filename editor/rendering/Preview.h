#pragma once

#include "editor/rendering/Overlay.h"

#include <functional>
#include <memory>

namespace keepsmith::editor {

// Content that the canvas displays temporarily instead of the document's level.
struct Preview {
    Project project;
    Scene scene;
    QString caption;
    bool isNewLayout = false; // If true, the canvas fits the whole level into view.
    std::function<void(Overlay &)> paintOverlay;
};

// A null pointer ends the current preview.
using SharedPreview = std::shared_ptr<const Preview>;

} // namespace keepsmith::editor
