#include "model/tileset/Tileset.h"

#include "model/base/Lookup.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QPainter>

#include <numeric>

namespace keepsmith::model {

namespace {

QImage fitTileImage(const QImage &tileImage, const GridProjection &projection)
{
    using Kind = GridProjection::Kind;
    const QSize size = projection.cellSize;
    if (projection.kind != Kind::Isometric && projection.kind != Kind::Staggered) {
        return tileImage.scaled(size, Qt::IgnoreAspectRatio,
                                size.width() > tileImage.width() ? Qt::FastTransformation
                                                                 : Qt::SmoothTransformation);
    }
    // Samples each pixel individually, so that adjacent diamonds neither overlap nor leave a gap.
    const QTransform toCell = GridProjection{Kind::Isometric, size}.getPixelTransform().inverted();
    QImage diamond(size, tileImage.format());
    diamond.fill(Qt::transparent);
    forEachCell(diamond.rect(), [&](QPoint pixel) {
        const QPointF position = toCell.map(pixel + QPointF(0.501 - size.width() / 2.0, 0.5));
        const QPoint sourcePixel(qFloor(position.x() * tileImage.width()),
                                 qFloor(position.y() * tileImage.height()));
        if (tileImage.valid(sourcePixel))
            diamond.setPixel(pixel, tileImage.pixel(sourcePixel));
    });
    return diamond;
}

// Scales the collision shapes in a tile's JSON, whose coordinates are in the tile's pixels.
QJsonValue scaleCollisionShapes(const QJsonValue &value, QSizeF scale)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValueConstRef item : value.toArray())
            items.append(scaleCollisionShapes(item, scale));
        return items;
    }
    QJsonObject json = value.toObject();
    for (const QString &key : json.keys()) {
        if (key == "x" || key == "width")
            json[key] = json[key].toDouble() * scale.width();
        else if (key == "y" || key == "height")
            json[key] = json[key].toDouble() * scale.height();
        else if (key == "objectgroup" || key == "objects" || key.startsWith("poly"))
            json[key] = scaleCollisionShapes(json[key], scale);
    }
    return json;
}

} // namespace

int Tileset::getColumnCount() const
{
    return std::max(0, (image.getSize().width() - margin + spacing)
                           / std::max(1, tileSize.width() + spacing));
}

int Tileset::getTileCount() const
{
    if (isCollection())
        return int(tiles.size());
    const int rowCount =
        (image.getSize().height() - margin + spacing) / std::max(1, tileSize.height() + spacing);
    return getColumnCount() * std::max(0, rowCount);
}

QList<int> Tileset::getTileIds() const
{
    if (isCollection())
        return tiles.keys();
    QList<int> ids(getTileCount());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

bool Tileset::hasTile(int tileId) const
{
    return isCollection() ? tiles.contains(tileId) : tileId >= 0 && tileId < getTileCount();
}

const ImageAsset &Tileset::getImageAsset(int tileId) const
{
    const auto info = isCollection() ? tiles.constFind(tileId) : tiles.constEnd();
    return info == tiles.constEnd() ? image : info->image;
}

QRect Tileset::getSourceRect(int tileId) const
{
    if (!hasTile(tileId))
        return {};
    if (isCollection()) {
        const QRect area = tiles.constFind(tileId)->sourceRect;
        return area.isNull() ? QRect({}, getImageAsset(tileId).getSize()) : area;
    }
    return {QPoint(margin + tileId % getColumnCount() * (tileSize.width() + spacing),
                   margin + tileId / getColumnCount() * (tileSize.height() + spacing)),
            tileSize};
}

QImage Tileset::getTileImage(int tileId) const
{
    const QImage &pixels = getImageAsset(tileId).pixels;
    const QRect area = getSourceRect(tileId) & pixels.rect();
    return area.isEmpty() ? makePlaceholderImage(getTileSize(tileId)) : pixels.copy(area);
}

QSize Tileset::getTileSize(int tileId) const
{
    const QSize size = getSourceRect(tileId).size();
    return size.isEmpty() ? tileSize : size;
}

int Tileset::getAnimationFrame(int tileId, qint64 elapsedMs) const
{
    const auto info = tiles.constFind(tileId);
    if (info == tiles.constEnd() || info->animation.isEmpty())
        return tileId;
    qint64 totalDurationMs = 0;
    for (const AnimationFrame &frame : info->animation)
        totalDurationMs += frame.durationMs;
    qint64 remainingMs = totalDurationMs > 0 ? elapsedMs % totalDurationMs : 0;
    for (const AnimationFrame &frame : info->animation) {
        remainingMs -= frame.durationMs;
        if (frame.durationMs == 0 || remainingMs < 0)
            return frame.tile;
    }
    return tileId;
}

const WangSet *Tileset::findWangSet(const QString &setName) const
{
    return findBy(wangSets, &WangSet::name, setName);
}

Tileset Tileset::fitToProjection(const GridProjection &projection) const
{
    const QSize size = projection.cellSize;
    const qint64 pixelCount = qint64(getTileCount()) * size.width() * size.height();
    if (size == tileSize || !hasSheetImage() || pixelCount == 0 || pixelCount > maxImageAssetPixels)
        return *this;
    QImage pixels(getColumnCount() * size.width(),
                  getTileCount() / getColumnCount() * size.height(),
                  QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    for (int tileId = 0; tileId < getTileCount(); ++tileId) {
        painter.drawImage(QPoint(tileId % getColumnCount() * size.width(),
                                 tileId / getColumnCount() * size.height()),
                          fitTileImage(getTileImage(tileId), projection));
    }
    painter.end();

    const QSizeF scale(double(size.width()) / tileSize.width(),
                       double(size.height()) / tileSize.height());
    const QString baseName = QFileInfo(image.fileName).completeBaseName();
    Tileset result = *this;
    result.tileSize = size;
    result.margin = result.spacing = 0;
    result.image = {.fileName = baseName + '-' + QString::number(size.width()) + ".png",
                    .pixels = pixels};
    result.offset = QTransform::fromScale(scale.width(), scale.height()).map(offset);
    result.isExternal = false;
    if (projection.kind == GridProjection::Kind::Isometric
        || projection.kind == GridProjection::Kind::Staggered)
        result.tiled["grid"] = QJsonObject{
            {"orientation", "isometric"}, {"width", size.width()}, {"height", size.height()}};
    for (TileInfo &info : result.tiles)
        info.tiled = scaleCollisionShapes(info.tiled, scale).toObject();
    return result;
}

int findTilesetIndex(const QList<Tileset> &tilesets, const QString &name)
{
    const auto it = std::ranges::find(tilesets, name, &Tileset::name);
    return it == tilesets.end() ? -1 : int(it - tilesets.begin());
}

} // namespace keepsmith::model
