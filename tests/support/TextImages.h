#pragma once

#include <QImage>

namespace keepsmith::test {

// Compares the alpha channels of two images of text on a transparent background. Tolerates a
// displacement of one pixel, because Qt versions round glyph positions differently. Returns a
// description of the first difference, or an empty string if there is none. Blank images differ.
[[nodiscard]] QString compareTextCoverage(const QImage &actual, const QImage &expected);

// Returns the premultiplied pixel value that contributes the most alpha to `image`.
[[nodiscard]] QRgb findDominantPixel(const QImage &image);

} // namespace keepsmith::test
