#pragma once

#include "editor/rendering/TileRenderer.h"

namespace keepsmith::editor {

// Returns whether every tile fills exactly its square cell and nothing is drawn between the tile
// layers. TileBlitter can draw such a scene much faster than MapPainter.
bool hasUniformTiles(const Scene &scene);

// Returns the bounds of the level in pixels, extended by the offsets of its layers.
QRect getPixelExtent(const Scene &scene);

// Draws any scene layer by layer, as Tiled does. An instance must be used with one thread and one
// set of tilesets.
class MapPainter {
public:
    enum class ObjectMode {
        None,
        Art, // Tile and text objects only.
        All,
        ObjectsOnly // All objects, but no tile or image layers.
    };

    // `painter` must use level pixel coordinates, with a transform that only scales and translates.
    void paint(QPainter &painter, const Scene &scene, const RenderContext &renderContext,
               const QRectF &exposed, ObjectMode objectMode);
    // Returns the pixel area that the tiles in `cells` can cover on a layer without an offset.
    static QRectF getTileDrawBounds(const RenderContext &renderContext, QRect cells);

    TileRenderer &getTileRenderer() { return m_tileRenderer; }

private:
    void paintTiles(QPainter &painter, const RenderContext &renderContext, const Grid<Tile> &tiles,
                    const QRectF &exposed, QColor tint);
    void paintLowDetail(QPainter &painter, const RenderContext &renderContext,
                        const Grid<Tile> &tiles, const QRectF &exposed, QColor tint);
    void paintImage(QPainter &painter, const Layer &layer, const QRectF &exposed, QColor tint);

    TileRenderer m_tileRenderer;
};

} // namespace keepsmith::editor
