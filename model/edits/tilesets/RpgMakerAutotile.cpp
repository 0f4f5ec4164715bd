#include "model/edits/tilesets/RpgMakerAutotile.h"

#include "model/base/Tr.h"
#include "model/edits/tilesets/AutotileLayout.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/tileset/Tile.h"
#include "model/tileset/WangOrientation.h"

#include <QFileInfo>
#include <QPainter>

namespace keepsmith::model {

namespace {

// Returns the position in the block, in quarter tiles, of the source for `corner` of the tile with
// `mask`. The block's top right tile has the four inner corners, and its lower four tiles show a
// 2×2 area of the terrain with all outer edges.
QPoint getSourceQuarter(int mask, QPoint corner)
{
    const auto hasTerrainAt = [&](QPoint direction) {
        return (mask >> getWangIndex(direction) & 1) != 0;
    };
    const QPoint quarterOffset(int(corner.x() > 0), int(corner.y() > 0));
    const bool connectsHorizontally = hasTerrainAt({corner.x(), 0});
    const bool connectsVertically = hasTerrainAt({0, corner.y()});
    if (connectsHorizontally && connectsVertically && !hasTerrainAt(corner))
        return QPoint(2, 0) + quarterOffset;
    return {connectsHorizontally ? 2 - quarterOffset.x() : 3 * quarterOffset.x(),
            2 + (connectsVertically ? 2 - quarterOffset.y() : 3 * quarterOffset.y())};
}

} // namespace

QList<int> getBlobMasks()
{
    QList<int> masks;
    for (int mask = 0; mask < 256; ++mask) {
        if (isBlobMask(mask))
            masks.append(mask);
    }
    return masks;
}

Result<QList<int>> composeRpgMakerAutotile(Tileset &sheet, QPoint blockOrigin)
{
    const QSize quarterSize(sheet.tileSize.width() / 2, sheet.tileSize.height() / 2);
    if (quarterSize * 2 != sheet.tileSize) {
        return Error{
            Tr::tr("The tile width and height must be even to compose quarter tiles, got %1 × %2.")
                .arg(sheet.tileSize.width())
                .arg(sheet.tileSize.height())};
    }
    const QList<int> masks = getBlobMasks();
    const int columnCount = sheet.getColumnCount();
    const int firstTileId = sheet.getTileCount();
    const int rowCount = (firstTileId + int(masks.size()) + columnCount - 1) / columnCount;
    const QImage oldPixels = sheet.image.pixels;
    const QSize imageSize(oldPixels.width(),
                          2 * sheet.margin - sheet.spacing
                              + rowCount * (sheet.tileSize.height() + sheet.spacing));
    if (qint64(imageSize.width()) * imageSize.height() > maxImageAssetPixels) {
        return Error{Tr::tr("With the composed tiles, the image would have %1 × %2 pixels. The "
                            "maximum is %3 million pixels.")
                         .arg(imageSize.width())
                         .arg(imageSize.height())
                         .arg(maxImageAssetPixels / 1'000'000)};
    }
    if (rowCount * columnCount > Tile::maxTiles) {
        return Error{
            Tr::tr("With the composed tiles, the tile count would be %1. The maximum is %2.")
                .arg(rowCount * columnCount)
                .arg(Tile::maxTiles)};
    }

    Tileset extendedSheet = sheet;
    extendedSheet.image.pixels = oldPixels.copy(QRect({}, imageSize));
    QList<int> tileIds;
    QImage pixels = extendedSheet.image.pixels;
    QPainter painter(&pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const auto toPixelOffset = [&](QPoint quarter) {
        return QPoint(quarter.x() % 2 * quarterSize.width(),
                      quarter.y() % 2 * quarterSize.height());
    };
    for (const int mask : masks) {
        tileIds.append(firstTileId + int(tileIds.size()));
        for (const QPoint direction : cornerOffsets) {
            const QPoint quarter = getSourceQuarter(mask, direction);
            const int sourceTileId = (blockOrigin.y() + quarter.y() / 2) * columnCount
                                     + blockOrigin.x() + quarter.x() / 2;
            painter.drawImage(
                extendedSheet.getSourceRect(tileIds.last()).topLeft()
                    + toPixelOffset({int(direction.x() > 0), int(direction.y() > 0)}),
                oldPixels,
                QRect(sheet.getSourceRect(sourceTileId).topLeft() + toPixelOffset(quarter),
                      quarterSize));
        }
    }
    painter.end();
    if (sheet.autotileSource.blockOrigins.isEmpty())
        sheet.autotileSource.original = sheet.image;
    sheet.autotileSource.blockOrigins.append(blockOrigin);
    const QString baseName = QFileInfo(sheet.image.fileName).completeBaseName();
    sheet.image = ImageAsset::encodeAsPng(
        baseName.endsWith("-composed") ? baseName : baseName + "-composed", pixels);
    return tileIds;
}

std::optional<ImageAsset> recomposeSheetImage(const Tileset &sheet)
{
    Tileset recomposedSheet = sheet;
    recomposedSheet.image = sheet.autotileSource.original;
    for (const QPoint blockOrigin : sheet.autotileSource.blockOrigins) {
        if (!getTileGridRect(recomposedSheet).contains(QRect(blockOrigin, QSize(2, 3)))
            || !composeRpgMakerAutotile(recomposedSheet, blockOrigin))
            return std::nullopt;
    }
    return recomposedSheet.image;
}

} // namespace keepsmith::model
