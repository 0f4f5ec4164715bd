#include "editor/rendering/TileBlitter.h"

#include <span>

namespace keepsmith::editor {

namespace {

// Multiplies each channel of `pixel` by `alpha` / 255, two channels at a time.
QRgb multiplyByAlpha(QRgb pixel, quint32 alpha)
{
    const auto scaleChannels = [alpha](quint32 channels) {
        channels = (channels & 0x00ff00ff) * alpha;
        return ((channels + (channels >> 8 & 0x00ff00ff) + 0x00800080) >> 8) & 0x00ff00ff;
    };
    return scaleChannels(pixel) | scaleChannels(pixel >> 8) << 8;
}

void blendSourceOver(QRgb &target, QRgb pixel)
{
    target = pixel + multiplyByAlpha(target, 255 - qAlpha(pixel));
}

} // namespace

LevelOfDetail LevelOfDetail::fromMipLevel(QSize cellSize, int mipLevel)
{
    LevelOfDetail detail{cellSize};
    for (; mipLevel > 0; --mipLevel) {
        if (detail.tileSize == QSize(1, 1))
            detail.stride *= 2;
        detail.tileSize = {(detail.tileSize.width() + 1) / 2, (detail.tileSize.height() + 1) / 2};
    }
    return detail;
}

int LevelOfDetail::getMipLevel(QSize cellSize, double scale)
{
    const auto getScaleAtMipLevel = [&](int mipLevel) {
        const LevelOfDetail detail = fromMipLevel(cellSize, mipLevel);
        return double(detail.tileSize.width()) / detail.stride / cellSize.width();
    };
    int mipLevel = 0;
    while (getScaleAtMipLevel(mipLevel + 1) >= scale
           && fromMipLevel(cellSize, mipLevel).stride < chunkSize)
        ++mipLevel;
    return mipLevel;
}

QSize LevelOfDetail::getPixelSize(QSize sizeInCells) const
{
    return {(sizeInCells.width() + stride - 1) / stride * tileSize.width(),
            (sizeInCells.height() + stride - 1) / stride * tileSize.height()};
}

TileBlitter::TileBlitter(const QList<Tileset> &tilesets, LevelOfDetail detail) : m_detail(detail)
{
    for (const Tileset &tileset : tilesets) {
        Atlas &atlas = m_atlases.emplace_back();
        for (int id = 0; id <= tileset.getTileCount(); ++id) {
            const QImage image = tileset.getTileImage(id).scaled(
                detail.tileSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                                   image.width() * image.height());
            atlas.pixels.append_range(pixels);
            atlas.isOpaque.push_back(
                std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }));
        }
    }
}

void TileBlitter::paint(const Scene &scene, QRect cells, QPoint origin, uchar *bits,
                        qsizetype bytesPerLine) const
{
    const Level &level = scene.getLevel();
    const qsizetype pixelsPerLine = bytesPerLine / qsizetype(sizeof(QRgb));
    const int cellStride = m_detail.stride;
    for (const Layer &layer : level.layers) {
        if (!layer.hasTiles() || !level.isVisible(layer))
            continue;
        const int alpha = qRound(level.getEffectiveOpacity(layer) * 255);
        scene.getTiles(layer.id).forEachSampled(
            cells, origin, cellStride, [&](QPoint cell, Tile tile) {
                const qsizetype x =
                    (cell.x() - origin.x()) / cellStride * m_detail.tileSize.width();
                const qsizetype y =
                    (cell.y() - origin.y()) / cellStride * m_detail.tileSize.height();
                paintTile(tile, alpha, reinterpret_cast<QRgb *>(bits) + y * pixelsPerLine + x,
                          pixelsPerLine);
            });
    }
}

void TileBlitter::paintTile(Tile tile, int alpha, QRgb *target, qsizetype pixelsPerLine) const
{
    const int width = m_detail.tileSize.width();
    const int height = m_detail.tileSize.height();
    const Atlas &atlas = m_atlases[tile.getTilesetIndex()];
    const std::size_t id = std::min<std::size_t>(tile.getId(), atlas.isOpaque.size() - 1);
    const QRgb *source = atlas.pixels.data() + id * width * height;
    const Orientation orientation = tile.getOrientation();

    for (int y = 0; y < height; ++y, target += pixelsPerLine) {
        if (alpha < 255 || orientation != Orientation()) {
            for (int x = 0; x < width; ++x) {
                QPoint sourcePosition(orientation.mirrorsX ? width - 1 - x : x,
                                      orientation.mirrorsY ? height - 1 - y : y);
                if (orientation.swapsAxes)
                    sourcePosition = {sourcePosition.y() * width / height,
                                      sourcePosition.x() * height / width};
                blendSourceOver(
                    target[x], multiplyByAlpha(
                                   source[sourcePosition.y() * width + sourcePosition.x()], alpha));
            }
        } else if (atlas.isOpaque[id]) {
            std::copy_n(source + y * width, width, target);
        } else {
            for (int x = 0; x < width; ++x)
                blendSourceOver(target[x], source[y * width + x]);
        }
    }
}

} // namespace keepsmith::editor
