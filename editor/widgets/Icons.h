#pragma once

#include <QIcon>

namespace keepsmith::editor {

// Returns the SVG icon `name` from app/resources/icons, tinted with the palette's text color and
// rendered at the requested size. Returns a null icon if `name` is empty.
QIcon loadIcon(const QString &name);

// Returns an icon that scales `image` by integer factors, without smoothing.
QIcon makePixelArtIcon(const QImage &image);

} // namespace keepsmith::editor
