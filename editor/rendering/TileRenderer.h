#pragma once

#include "editor/rendering/RenderContext.h"

#include <QHash>

class QPainter;

namespace keepsmith::editor {

// Draws single tiles as Tiled does: flipped, rotated, tinted, animated, offset and scaled to a
// rectangle. An instance caches its images, so it must be used with one thread and one set of
// tilesets.
class TileRenderer {
public:
    // `painter` must use level pixel coordinates.
    void drawTile(QPainter &painter, const RenderContext &renderContext, Tile tile, QRectF bounds,
                  QColor tint = {});
    // Returns the size in pixels at which `tile` is drawn on a tile layer.
    static QSize getTileSize(const RenderContext &renderContext, Tile tile);
    // Returns the premultiplied color that represents a cell with `tile` at low zoom.
    QRgb getAverageColor(const RenderContext &renderContext, Tile tile, QColor tint);

    // Maps a tileset index and a tile id to the tile id of an animation frame.
    using AnimationFrames = std::map<std::pair<int, int>, int>;
    // Returns the frame in which each animated tile was drawn since the last call.
    AnimationFrames takeAnimationFrames() { return std::exchange(m_animationFrames, {}); }

    const QImage &getTintedImage(const QImage &image, QColor tint);

private:
    using Key = std::pair<quint64, QRgb>;

    const QImage &getCachedImage(const RenderContext &renderContext, Tile tile, QColor tint,
                                 int mipLevel);

    QHash<Key, QImage> m_tileImages;
    QHash<Key, QImage> m_tintedImages;
    QHash<Key, QRgb> m_averageColors;
    AnimationFrames m_animationFrames;
};

// Returns the image of `tile` at its native size, with its orientation applied.
QImage renderTileImage(const QList<Tileset> &tilesets, Tile tile);

} // namespace keepsmith::editor
