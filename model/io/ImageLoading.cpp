#include "model/io/ImageLoading.h"

#include "model/base/Tr.h"
#include "model/io/Files.h"
#include "model/io/Limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <mutex>

namespace keepsmith::model {

namespace {

// A QImageReader for the content of a file.
class ImageDecoder {
public:
    ImageDecoder(const QString &path, const QByteArray &bytes)
    {
        // Qt's default allocation limit of 128 MB is too low for maxImageAssetPixels.
        static std::once_flag limitFlag;
        constexpr int maxBytesPerPixel = 16;
        std::call_once(limitFlag, QImageReader::setAllocationLimit,
                       int(maxImageAssetPixels * maxBytesPerPixel >> 20));

        // Qt requires the optional TGA 2.0 footer, and ignores what lies between it and the pixels.
        const QByteArray format = QFileInfo(path).suffix().toLower().toLatin1();
        m_buffer.setData(format == "tga" ? bytes + QByteArray(8, '\0') + "TRUEVISION-XFILE." + '\0'
                                         : bytes);

        // Detection by content loads every image plugin and mistakes a TGA header for a CUR header,
        // so it is used only if the suffix is wrong.
        m_reader.emplace(&m_buffer, format);
        if (!m_reader->canRead()) {
            m_buffer.close();
            m_reader.emplace(&m_buffer);
        }
    }

    QSize readSize() const { return m_reader->size().expandedTo({0, 0}); }
    QImage readPixels() { return m_reader->read(); }

private:
    QBuffer m_buffer;
    std::optional<QImageReader> m_reader;
};

} // namespace

Result<ImageAsset> decodeImage(const QString &path, const QByteArray &bytes,
                               QColor transparentColor)
{
    ImageAsset image{
        .fileName = QFileInfo(path).fileName(), .path = path, .transparentColor = transparentColor};
    if (image.fileName.isEmpty())
        image.fileName = "_";
    if (bytes.isEmpty())
        return image;
    ImageDecoder decoder(path, bytes);
    const QSize size = decoder.readSize();
    if (qint64(size.width()) * size.height() > maxImageAssetPixels
        || std::max(size.width(), size.height()) > maxPixelLength) {
        return makeOpenError(path, Tr::tr("The image is too large: %1×%2 pixels. The maximum is %3 "
                                          "million pixels, and %4 a side.")
                                       .arg(size.width())
                                       .arg(size.height())
                                       .arg(maxImageAssetPixels / 1'000'000)
                                       .arg(maxPixelLength));
    }
    QImage pixels = decoder.readPixels();
    if (pixels.isNull())
        return image;
    if (transparentColor.isValid()) {
        pixels.convertTo(QImage::Format_ARGB32);
        auto *const firstPixel = reinterpret_cast<QRgb *>(pixels.bits());
        std::replace(firstPixel, firstPixel + qsizetype(pixels.width()) * pixels.height(),
                     transparentColor.rgb(), QRgb(0));
    }
    image.bytes = bytes;
    image.pixels = std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return image;
}

qint64 readPixelCount(const QString &path, const QByteArray &bytes)
{
    const QSize size = bytes.isEmpty() ? QSize(0, 0) : ImageDecoder(path, bytes).readSize();
    return qint64(size.width()) * size.height();
}

Result<ImageAsset> loadImageAsset(const QString &path, QColor transparentColor)
{
    Result<ImageAsset> image = ImageCache().loadFile(makeAbsolutePath(path), transparentColor);
    return image && image->isMissing() ? makeImageLoadError(path, readFile) : image;
}

Error makeImageLoadError(const QString &path, const FileReader &reader)
{
    const Result<QByteArray> bytes = reader(path);
    return bytes ? makeOpenError(path, Tr::tr("The file is not an image in a supported format."))
                 : bytes.error();
}

Result<ImageAsset> ImageCache::loadFile(const QString &path, QColor transparentColor)
{
    const std::pair cacheKey(path,
                             transparentColor.isValid() ? qint64(transparentColor.rgba()) : -1);
    if (const auto it = m_images.constFind(cacheKey); it != m_images.constEnd())
        return *it;
    const Result<QByteArray> bytes = m_readFile(path);
    if (!bytes && QFileInfo(path).size() > maxFileSize)
        return bytes.error();
    const Result<ImageAsset> image =
        decodeBytes(path, bytes.value_or(QByteArray()), transparentColor);
    if (image)
        m_images[cacheKey] = *image;
    return image;
}

Result<ImageAsset> ImageCache::decodeBytes(const QString &path, const QByteArray &bytes,
                                           QColor transparentColor)
{
    m_totalPixelCount += std::min(readPixelCount(path, bytes), maxImageAssetPixels);
    return m_totalPixelCount > maxTotalPixels ? makePixelLimitError()
                                              : decodeImage(path, bytes, transparentColor);
}

} // namespace keepsmith::model
