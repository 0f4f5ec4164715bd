#include "model/formats/common/Extrusion.h"

#include <QFileInfo>

#include <algorithm>

namespace keepsmith::model {

namespace {

bool hasSheetOfTiles(const Tileset &tileset)
{
    return tileset.hasSheetImage() && tileset.getTileCount() > 0;
}

QSize getExtrudedTileSize(const Tileset &tileset, int extrusionWidth)
{
    return tileset.tileSize + QSize(2 * extrusionWidth, 2 * extrusionWidth);
}

} // namespace

bool canExtrude(const Tileset &tileset, int extrusionWidth)
{
    const QSize slotSize = getExtrudedTileSize(tileset, extrusionWidth);
    return !hasSheetOfTiles(tileset)
           || qint64(slotSize.width()) * slotSize.height() * tileset.getTileCount()
                  <= maxImageAssetPixels;
}

Tileset extrudeTileset(Tileset tileset, int extrusionWidth)
{
    if (extrusionWidth == 0 || !hasSheetOfTiles(tileset))
        return tileset;
    const QSize slotSize = getExtrudedTileSize(tileset, extrusionWidth);
    const int columnCount = tileset.getColumnCount();
    const int tileCount = tileset.getTileCount();
    const QImage source = tileset.image.pixels.convertedTo(QImage::Format_ARGB32_Premultiplied);
    QImage sheet(columnCount * slotSize.width(), tileCount / columnCount * slotSize.height(),
                 source.format());
    for (int tileId = 0; tileId < tileCount; ++tileId) {
        const QRect sourceRect = tileset.getSourceRect(tileId);
        for (int y = 0; y < slotSize.height(); ++y) {
            const int sourceY = std::clamp(sourceRect.top() + y - extrusionWidth, sourceRect.top(),
                                           sourceRect.bottom());
            const auto *sourceRow = reinterpret_cast<const QRgb *>(source.constScanLine(sourceY));
            auto *targetRow = reinterpret_cast<QRgb *>(
                                  sheet.scanLine(tileId / columnCount * slotSize.height() + y))
                              + tileId % columnCount * slotSize.width();
            for (int x = 0; x < slotSize.width(); ++x)
                targetRow[x] = sourceRow[std::clamp(sourceRect.left() + x - extrusionWidth,
                                                    sourceRect.left(), sourceRect.right())];
        }
    }

    const QString suffix = QStringLiteral("-extruded");
    const QString baseName = QFileInfo(tileset.image.fileName).completeBaseName();
    tileset.image = {.fileName =
                         (baseName.endsWith(suffix) ? baseName : baseName + suffix) + ".png",
                     .pixels = sheet};
    tileset.margin = extrusionWidth;
    tileset.spacing = 2 * extrusionWidth;
    tileset.isExternal = false; // The tileset file describes the sheet before extrusion.
    return tileset;
}

} // namespace keepsmith::model
