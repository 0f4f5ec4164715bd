#include "app/theme_builder/TilesetBuilder.h"

#include "model/grid/CellGeometry.h"

namespace keepsmith::app::art {

TilesetBuilder::TilesetBuilder(const QString &name)
    : m_tileset{.name = name, .tileSize = {tileSize, tileSize}}
{
}

int TilesetBuilder::add(const QString &material, const TileBitmap &bitmap, int weight)
{
    return add(bitmap, {double(weight) / fullWeight, {{"material", material}}});
}

QList<int> TilesetBuilder::add(const QString &material, const BitmapVariants &variants)
{
    QList<int> ids;
    for (const BitmapVariant &variant : variants)
        ids.append(add(material, variant.bitmap, variant.weight));
    return ids;
}

int TilesetBuilder::addMarker(const QString &type, const TileBitmap &bitmap)
{
    return add(bitmap, {.properties = {{"marker", type}}});
}

void TilesetBuilder::add(WangSet wangSet)
{
    wangSet.tile = wangSet.tiles.last().tile;
    m_tileset.wangSets.append(wangSet);
}

Tileset TilesetBuilder::buildTileset() const
{
    constexpr int columnCount = 16;

    const int rowCount = int(m_tiles.size() + columnCount - 1) / columnCount;
    QImage image(columnCount * tileSize, rowCount * tileSize, QImage::Format_ARGB32);
    image.fill(transparent);
    for (int id = 0; id < m_tiles.size(); ++id) {
        const QPoint tileOrigin = QPoint(id % columnCount, id / columnCount) * tileSize;
        forEachCell({0, 0, tileSize, tileSize}, [&](QPoint pixel) {
            image.setPixel(tileOrigin + pixel, m_tiles[id].getPixel(pixel.x(), pixel.y()));
        });
    }
    Tileset tileset = m_tileset;
    tileset.image = ImageAsset::encodeAsPng(tileset.name, image);
    return tileset;
}

int TilesetBuilder::add(const TileBitmap &bitmap, const TileInfo &info)
{
    const int id = int(m_tiles.size());
    m_tiles.append(bitmap);
    m_tileset.tiles[id] = info;
    return id;
}

WangId makeWangId(NeighborMask mask, int colorIndex)
{
    WangId labels{};
    for (int index = 0; index < 8; ++index)
        labels[index] = quint8(hasAllBits(mask, 1 << index) ? colorIndex : 0);
    return labels;
}

} // namespace keepsmith::app::art
