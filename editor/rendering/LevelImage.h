#pragma once

#include "model/autotiling/Scene.h"

namespace keepsmith::editor {

inline constexpr qint64 maxImagePixels = qint64(16384) * 16384;

// Renders the level within its bounds on a transparent background, scaled down if necessary to at
// most `maxSideLength` pixels per side. The objects of a foreign map are also drawn, as Tiled draws
// them.
Result<QImage> renderLevelImage(const Scene &scene, std::optional<int> maxSideLength,
                                Progress &progress);

// Renders the level like renderLevelImage(), but on the background color of the scene.
QImage renderThumbnail(const Scene &scene, int maxSideLength);
// Renders a thumbnail with a dot for each gameplay object, colored by object type.
QImage renderThumbnailWithMarkers(const Scene &scene, int maxSideLength);

} // namespace keepsmith::editor
