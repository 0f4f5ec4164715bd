#include "editor/files/PngEncoding.h"

#include <QBuffer>

#include <png.h>

#include <span>

namespace keepsmith::editor {

namespace {

// Returns the premultiplied `image` in indexed format, or a null image if it has more than 256
// colors. Pixel art rarely does, which leaves only one byte per pixel to compress.
QImage convertToIndexed(const QImage &image)
{
    // A direct-mapped cache from color to palette index, addressed by a multiplicative hash.
    std::vector<std::pair<QRgb, int>> indexCache(1 << 12, {0, -1});
    QList<QRgb> palette;
    QImage indexedImage(image.size(), QImage::Format_Indexed8);
    for (int y = 0; y < indexedImage.height(); ++y) {
        const auto *sourceRow = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        uchar *destination = indexedImage.scanLine(y);
        for (const QRgb pixel : std::span(sourceRow, image.width())) {
            auto &[color, index] = indexCache[pixel * 0x9e3779b1U >> 20];
            if (color != pixel || index < 0) {
                if (!palette.contains(pixel))
                    palette.append(pixel);
                if (palette.size() > 256)
                    return {};
                color = pixel;
                index = int(palette.indexOf(pixel));
            }
            *destination++ = uchar(index);
        }
    }
    for (QRgb &color : palette)
        color = qUnpremultiply(color);
    indexedImage.setColorTable(palette);
    return indexedImage;
}

} // namespace

QByteArray encodePng(QImage image)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (const QImage indexedImage = convertToIndexed(image); !indexedImage.isNull()) {
        QBuffer buffer;
        return indexedImage.save(&buffer, "PNG", 50) ? buffer.data() : QByteArray();
    }
    image.convertTo(QImage::Format_RGBA8888);
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = png_uint_32(image.width()),
                  .height = png_uint_32(image.height()),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t byteCount = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(qsizetype(byteCount), Qt::Uninitialized);
    const bool isWritten =
        png_image_write_to_memory(&png, bytes.data(), &byteCount, 0, image.constBits(),
                                  png_int_32(image.bytesPerLine()), nullptr);
    bytes.resize(isWritten ? qsizetype(byteCount) : 0);
    return bytes;
}

} // namespace keepsmith::editor
