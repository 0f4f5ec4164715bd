#pragma once

#include "model/io/Files.h"
#include "model/tileset/ImageAsset.h"

// In this file, `bytes` is the content of the image file at `path`. The suffix of `path` need not
// match the format.

#include <QHash>

namespace keepsmith::model {

// Decodes `bytes`, and makes `transparentColor` transparent. Returns a missing image, without its
// bytes, if they cannot be decoded. Fails if the image exceeds the size limits.
Result<ImageAsset> decodeImage(const QString &path, const QByteArray &bytes,
                               QColor transparentColor = {});

// Returns the pixel count from the image header, or 0 if `bytes` is not an image.
qint64 readPixelCount(const QString &path, const QByteArray &bytes);

// Reads and decodes the file at `path`. Fails if it is missing or not an image.
Result<ImageAsset> loadImageAsset(const QString &path, QColor transparentColor = {});

// Returns an error that explains why the file at `path` was loaded as a missing image.
Error makeImageLoadError(const QString &path, const FileReader &reader);

// Loads each image of one document once, and enforces maxTotalPixels over all of them.
class ImageCache {
public:
    explicit ImageCache(FileReader reader = readFile) : m_readFile(std::move(reader)) {}

    // Returns a missing image if the file at the absolute `path` cannot be read or decoded.
    Result<ImageAsset> loadFile(const QString &path, QColor transparentColor);
    // Calls decodeImage(). The result counts toward the limit, but is not cached.
    Result<ImageAsset> decodeBytes(const QString &path, const QByteArray &bytes,
                                   QColor transparentColor);

private:
    FileReader m_readFile;
    qint64 m_totalPixelCount = 0;
    QHash<std::pair<QString, qint64>, ImageAsset> m_images; // By path and transparent color.
};

} // namespace keepsmith::model
