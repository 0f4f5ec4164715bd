#pragma once

#include "model/autotiling/Scene.h"

namespace keepsmith::editor {

// The resolution of a rendering: `tileSize` pixels per cell or, at low zoom, one pixel per `stride`
// cells.
struct LevelOfDetail {
    QSize tileSize{1, 1};
    int stride = 1; // A power of two. Greater than 1 only if `tileSize` is one pixel.

    // Returns the level of detail for `cellSize` halved `mipLevel` times.
    static LevelOfDetail fromMipLevel(QSize cellSize, int mipLevel);
    // Returns the highest mip level at which a cell still has at least `scale` times its full size.
    static int getMipLevel(QSize cellSize, double scale);

    QSize getPixelSize(QSize sizeInCells) const;

    bool operator==(const LevelOfDetail &) const = default;
};

// Draws the visible tile layers of a scene for which hasUniformTiles() is true. Used for the
// canvas, the minimap and PNG export.
class TileBlitter {
public:
    TileBlitter(const QList<Tileset> &tilesets, LevelOfDetail detail);

    LevelOfDetail getDetail() const { return m_detail; }

    // Blends `cells` onto the 32-bit image at `bits`, whose first pixel belongs to the cell
    // `origin`. `cells` must start a whole number of strides from `origin`. Several threads may
    // draw disjoint areas of one image concurrently.
    void paint(const Scene &scene, QRect cells, QPoint origin, uchar *bits,
               qsizetype bytesPerLine) const;

private:
    struct Atlas {
        // The tiles in id order, followed by a placeholder for invalid ids.
        std::vector<QRgb> pixels;
        std::vector<bool> isOpaque;
    };

    void paintTile(Tile tile, int alpha, QRgb *target, qsizetype pixelsPerLine) const;

    LevelOfDetail m_detail;
    std::vector<Atlas> m_atlases;
};

} // namespace keepsmith::editor
