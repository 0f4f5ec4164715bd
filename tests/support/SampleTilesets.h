#pragma once

#include "model/edits/tilesets/AutotileLayout.h"

#include <QPainter>

namespace keepsmith::test {

// Returns an unlabeled tileset named "art" that contains one autotile block in `layout`, drawn in
// `color` on a transparent background. `tileSize`, `margin` and `spacing` are in pixels.
inline Tileset makeSheetInLayout(const AutotileLayout &layout, int tileSize = 24, int margin = 0,
                                 int spacing = 0, QColor color = Qt::darkYellow)
{
    QImage image(layout.size * (tileSize + spacing) + QSize(1, 1) * (2 * margin - spacing),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    // An RPG Maker block consists of an isolated tile, the inner corners and a 2x2 island.
    const QList<int> masks =
        layout.isRpgMakerLayout() ? QList{0, 85, 28, 112, 7, 193} : layout.masks;
    const std::array<QPoint, 8> subcellByPosition{
        {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    QPainter painter(&image);
    for (int i = 0; i < masks.size(); ++i) {
        const QPoint tileOrigin =
            QPoint(i % layout.size.width(), i / layout.size.width()) * (tileSize + spacing)
            + QPoint(margin, margin);
        const auto fillSubcell = [&](QPoint subcell) {
            painter.fillRect(
                QRect(tileOrigin + subcell * (tileSize / 3), QSize(tileSize, tileSize) / 3), color);
        };
        if (masks[i] >= 0 && layout.kind != WangSet::Kind::Corner)
            fillSubcell({1, 1});
        for (int position = 0; position < 8 && masks[i] > 0; ++position) {
            if (masks[i] >> position & 1)
                fillSubcell(subcellByPosition[position]);
        }
    }
    painter.end();
    return {"art", {tileSize, tileSize}, margin, spacing, ImageAsset::encodeAsPng("art", image)};
}

} // namespace keepsmith::test
