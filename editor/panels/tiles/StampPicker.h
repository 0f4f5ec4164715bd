#pragma once

#include "editor/tools/Toolbox.h"
#include "editor/widgets/TilesetView.h"

namespace keepsmith::editor {

// Displays one of the project's tilesets and highlights the tiles of the current stamp. Dragging
// selects a new stamp.
class StampPicker final : public TilesetView {
    Q_OBJECT

public:
    explicit StampPicker(Toolbox &toolbox);

    void showTileset(const Tileset &tileset, int tilesetIndex);

protected:
    void paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void updateHighlight();

    Toolbox &m_toolbox;
    int m_tilesetIndex = -1;
    QSet<int> m_highlightedTiles;
    QPoint m_anchorSlot;
};

} // namespace keepsmith::editor
