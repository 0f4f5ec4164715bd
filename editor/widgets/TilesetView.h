#pragma once

#include "model/tileset/Tileset.h"

#include <QScrollArea>

namespace keepsmith::editor {

// Displays a tileset: a sheet in the layout of its image, and an image collection in rows.
class TilesetView : public QWidget {
    Q_OBJECT

public:
    const Tileset &getTileset() const { return m_tileset; }
    void showTileset(const Tileset &tileset);
    // Returns the displayed width of a tile, in pixels.
    int getTileWidth() const { return m_tileWidth; }
    void setTileWidth(int tileWidth);
    void zoomBy(int stepCount);
    // Returns a new scroll area that owns this view. The rows of a collection wrap at its width.
    QScrollArea *wrapInScrollArea();

    // A slot is the column and row at which a tile is displayed.
    QRect getSlotBounds() const;
    QRectF getSlotRect(QPoint slot) const;
    QPoint getSlotAt(QPointF position) const; // Returns the slot nearest to `position`.
    int getTileId(QPoint slot) const;         // Returns -1 if `slot` has no tile.

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    // Called for each visible tile after the tile has been painted in `area`.
    virtual void paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const = 0;
    static void paintSelectionHighlight(QPainter &painter, const QRectF &area);

private:
    double getScale() const;
    void updateFixedSize();

    Tileset m_tileset;
    QList<int> m_tileIds; // Empty unless the tileset is a collection.
    int m_columnCount = 1;
    int m_tileWidth = 16;
};

} // namespace keepsmith::editor
