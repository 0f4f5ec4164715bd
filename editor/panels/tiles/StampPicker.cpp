#include "editor/panels/tiles/StampPicker.h"

#include <QMouseEvent>

namespace keepsmith::editor {

StampPicker::StampPicker(Toolbox &toolbox) : m_toolbox(toolbox)
{
    setAccessibleName(tr("Tiles"));
    connect(&toolbox, &Toolbox::optionsChanged, this, &StampPicker::updateHighlight);
}

void StampPicker::showTileset(const Tileset &tileset, int tilesetIndex)
{
    if (tileset.name != getTileset().name)
        setTileWidth(tileset.isCollection() ? 56 : std::clamp(tileset.tileSize.width(), 16, 32));
    m_tilesetIndex = tilesetIndex;
    TilesetView::showTileset(tileset);
    updateHighlight();
}

void StampPicker::paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const
{
    if (m_highlightedTiles.contains(tile))
        paintSelectionHighlight(painter, area);
}

void StampPicker::mousePressEvent(QMouseEvent *event)
{
    m_anchorSlot = getSlotAt(event->position());
    mouseMoveEvent(event);
}

void StampPicker::mouseMoveEvent(QMouseEvent *event)
{
    if (getTileId(m_anchorSlot) < 0)
        return;
    const QRect selectedSlots = QRect::span(m_anchorSlot, getSlotAt(event->position()));
    Patch<Tile> stamp(QRect({}, selectedSlots.size()));
    forEachCell(selectedSlots, [&](QPoint slot) {
        if (const int tile = getTileId(slot); tile >= 0)
            stamp[slot - selectedSlots.topLeft()] = {m_tilesetIndex, tile};
    });
    m_toolbox.selectStamp(stamp);
}

void StampPicker::updateHighlight()
{
    m_highlightedTiles.clear();
    for (const Tile tile : m_toolbox.getOptions().stamp.getValues()) {
        if (m_toolbox.getOptions().usesStamp && tile && tile.getTilesetIndex() == m_tilesetIndex)
            m_highlightedTiles.insert(tile.getId());
    }
    update();
}

} // namespace keepsmith::editor
