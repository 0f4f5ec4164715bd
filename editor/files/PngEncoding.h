#pragma once

#include <QImage>

namespace keepsmith::editor {

// Returns `image` encoded as PNG, or an empty array on failure. This is faster than Qt's writer,
// whose filtering of every row takes longer than compression when tiles repeat.
QByteArray encodePng(QImage image);

} // namespace keepsmith::editor
