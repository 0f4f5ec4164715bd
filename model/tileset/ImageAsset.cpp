#include "model/tileset/ImageAsset.h"

#include <QBuffer>
#include <QPainter>

namespace keepsmith::model {

ImageAsset ImageAsset::encodeAsPng(const QString &baseName, const QImage &pixels)
{
    QBuffer buffer;
    pixels.save(&buffer, "PNG");
    return {baseName + ".png", buffer.data(),
            pixels.convertedTo(QImage::Format_ARGB32_Premultiplied)};
}

QByteArray ImageAsset::getFileContent() const
{
    return bytes.isEmpty() && !pixels.isNull() ? encodeAsPng({}, pixels).bytes : bytes;
}

bool ImageAsset::operator==(const ImageAsset &other) const
{
    // Every edit compares projects, whose images nearly always share their data.
    const bool hasSameBytes = bytes.isSharedWith(other.bytes) || bytes == other.bytes;
    return fileName == other.fileName && path == other.path
           && transparentColor == other.transparentColor && declaredSize == other.declaredSize
           && hasSameBytes && (!bytes.isEmpty() || pixels == other.pixels);
}

QImage makePlaceholderImage(QSize size)
{
    constexpr int maxSize = 128; // The image is scaled when it is drawn.
    QImage image(size.boundedTo({maxSize, maxSize}).expandedTo({4, 4}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(0x30, 0x10, 0x20, 0x90));
    const QRect frame = image.rect().adjusted(0, 0, -1, -1);
    QPainter painter(&image);
    painter.setPen(QColor(0xff, 0x5c, 0x5c));
    painter.drawRect(frame);
    painter.drawLine(image.rect().topLeft(), image.rect().bottomRight());
    painter.drawLine(image.rect().topRight(), image.rect().bottomLeft());
    painter.end();
    return image;
}

} // namespace keepsmith::model
