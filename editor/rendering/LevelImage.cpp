#include "editor/rendering/LevelImage.h"

#include "editor/rendering/MapPainter.h"
#include "editor/rendering/TileBlitter.h"
#include "model/base/OutOfMemory.h"
#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/formats/tiled/import/MapReader.h"

#include <QPainter>
#include <QtConcurrentMap>

#include <ranges>

namespace keepsmith::editor {

namespace {

using BandRenderer = std::function<void(QImage &image, uchar *bits, int bandIndex)>;

// Creates an image of `size` and calls `renderBand` for each band in parallel. Each call must write
// only to its own rows.
Result<QImage> renderInBands(QSize size, int bandCount, Progress &progress,
                             const BandRenderer &renderBand)
{
    if (size.isEmpty() || qint64(size.width()) * size.height() > maxImagePixels) {
        return Error{Tr::tr("A picture of %1 by %2 pixels is too large. Ask for one of at most %3 "
                            "pixels a side.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(8192)};
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return makeOutOfMemoryError();
    image.fill(Qt::transparent);
    auto bandIndices = std::views::iota(0, bandCount) | std::ranges::to<std::vector>();
    progress.beginStage(Tr::tr("Drawing"), bandCount);
    uchar *const bits = image.bits();
    QtConcurrent::blockingMap(getWorkerPool(), bandIndices, [&](int bandIndex) {
        if (!progress.isCancelled())
            renderBand(image, bits, bandIndex);
        progress.advance();
    });
    return progress.isCancelled() ? Progress::cancellation() : Result<QImage>(image);
}

Result<QImage> renderWithTileBlitter(const Scene &scene, double scale, Progress &progress)
{
    const QRect bounds = scene.getLevel().bounds;
    const TileBlitter blitter(
        scene.getTilesets(),
        LevelOfDetail::fromMipLevel(scene.getCellSize(),
                                    LevelOfDetail::getMipLevel(scene.getCellSize(), scale)));
    return renderInBands(
        blitter.getDetail().getPixelSize(bounds.size()), (bounds.height() - 1) / chunkSize + 1,
        progress, [&](const QImage &image, uchar *bits, int bandIndex) {
            const QRect cells(bounds.x(), bounds.y() + bandIndex * chunkSize, bounds.width(),
                              chunkSize);
            blitter.paint(scene, cells & bounds, bounds.topLeft(), bits, image.bytesPerLine());
        });
}

Result<QImage> renderWithMapPainter(const Scene &scene, double requestedScale,
                                    MapPainter::ObjectMode objectMode, Progress &progress)
{
    constexpr int bandHeight = 512;
    const double scale = std::min(1.0, std::exp2(std::ceil(std::log2(requestedScale))));
    const QRect extent = getPixelExtent(scene);
    const QSize size = (QSizeF(extent.size()) * scale).toSize().expandedTo({1, 1});
    return renderInBands(
        size, (size.height() - 1) / bandHeight + 1, progress,
        [&](const QImage &image, uchar *bits, int bandIndex) {
            QImage bandImage(bits + image.bytesPerLine() * bandIndex * bandHeight, size.width(),
                             std::min(bandHeight, size.height() - bandIndex * bandHeight),
                             image.bytesPerLine(), image.format());
            QPainter painter(&bandImage);
            painter.translate(0, -bandIndex * bandHeight);
            painter.scale(scale, scale);
            painter.translate(-extent.topLeft());
            MapPainter().paint(painter, scene, RenderContext::fromScene(scene),
                               painter.transform().inverted().mapRect(QRectF(bandImage.rect())),
                               objectMode);
        });
}

} // namespace

Result<QImage> renderLevelImage(const Scene &scene, std::optional<int> maxSideLength,
                                Progress &progress)
{
    const Level &level = scene.getLevel();
    // A Keepsmith export that was opened as a plain map is rendered like its original level,
    // without objects.
    const bool hasObjects = level.source.isForeign && !level.objects.isEmpty()
                            && !tiled::hasRoundTripProperties(level.properties);
    const QSize fullSize = getPixelExtent(scene).size();
    const int longestSideLength = std::max({fullSize.width(), fullSize.height(), 1});
    const double scale =
        std::min(1.0, double(maxSideLength.value_or(longestSideLength)) / longestSideLength);
    using ObjectMode = MapPainter::ObjectMode;
    const bool canBlitTiles = hasUniformTiles(scene);
    Result<QImage> image =
        canBlitTiles ? renderWithTileBlitter(scene, scale, progress)
                     : renderWithMapPainter(
                           scene, scale, hasObjects ? ObjectMode::All : ObjectMode::None, progress);
    if (!image)
        return image;
    *image = image->scaled((fullSize * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                           Qt::SmoothTransformation);
    if (canBlitTiles && hasObjects) {
        QPainter painter(&*image);
        painter.scale(scale, scale);
        painter.translate(-getPixelExtent(scene).topLeft());
        MapPainter().paint(painter, scene, RenderContext::fromScene(scene), getPixelExtent(scene),
                           ObjectMode::ObjectsOnly);
    }
    return image;
}

QImage renderThumbnail(const Scene &scene, int maxSideLength)
{
    Progress progress;
    QImage image = renderLevelImage(scene, maxSideLength, progress).value_or(QImage());
    if (image.isNull())
        return image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), scene.getBackground());
    painter.end();
    return image;
}

QImage renderThumbnailWithMarkers(const Scene &scene, int maxSideLength)
{
    // Later entries are drawn on top, with a larger radius.
    static const QList<std::pair<QString, QColor>> markerColors{
        {ObjectType::monster, 0xff5c5c}, {ObjectType::treasure, 0xffd23f},
        {ObjectType::spawner, 0xff6be0}, {ObjectType::portal, 0xb388ff},
        {ObjectType::key, 0x4dffff},     {ObjectType::exit, 0xffffff},
        {ObjectType::start, 0x5cff7a}};
    QImage image = renderThumbnail(scene, maxSideLength);
    if (image.isNull())
        return image;
    const QRectF extent = getPixelExtent(scene);
    const QTransform pixelTransform = scene.getProjection().getPixelTransform();
    const auto objects = scene.getLevel().objects.findIntersecting(scene.getLevel().bounds);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 160), 1));
    double radius = maxSideLength / 90.0;
    for (const auto &[type, color] : markerColors) {
        painter.setBrush(color);
        for (const Object *object : objects) {
            if (object->type == type)
                painter.drawEllipse((pixelTransform.map(object->area.center()) - extent.topLeft())
                                        * image.width() / extent.width(),
                                    radius, radius);
        }
        radius *= 1.1;
    }
    painter.end();
    return image;
}

} // namespace keepsmith::editor
