#pragma once

#include "model/base/Namespaces.h"

#include <QImage>

namespace keepsmith::model {

inline constexpr qint64 maxImageAssetPixels = qint64(8192) * 8192;

// An image file with its original bytes, so that saving and exporting never re-encode it.
struct ImageAsset {
    QString fileName;         // Has no directory part.
    QByteArray bytes;         // Empty if the file is missing or not yet encoded.
    QImage pixels;            // Decoded from `bytes`, as premultiplied ARGB32.
    QString path;             // The absolute path on disk. Empty if it never had one.
    QColor transparentColor;  // The color key that is treated as transparent.
    QSize declaredSize{0, 0}; // Used only if the file is missing.

    static ImageAsset encodeAsPng(const QString &baseName, const QImage &pixels);

    // Returns `bytes`, or `pixels` encoded as PNG if `bytes` is empty.
    QByteArray getFileContent() const;

    bool isNull() const { return fileName.isEmpty(); }
    bool isMissing() const { return !isNull() && pixels.isNull(); }
    QSize getSize() const { return pixels.isNull() ? declaredSize : pixels.size(); }

    bool operator==(const ImageAsset &other) const;
};

// Returns an image to draw in place of a missing image or tile.
QImage makePlaceholderImage(QSize size);

} // namespace keepsmith::model
