#include "editor/widgets/TilesetView.h"

#include "editor/rendering/Overlay.h"
#include "model/edits/tilesets/AutotileLayout.h"

#include <QPaintEvent>
#include <QPainter>

namespace keepsmith::editor {

void TilesetView::showTileset(const Tileset &tileset)
{
    m_tileset = tileset;
    m_tileIds = tileset.isCollection() ? tileset.getTileIds() : QList<int>();
    updateFixedSize();
}

void TilesetView::setTileWidth(int tileWidth)
{
    m_tileWidth = std::clamp(tileWidth, 8, 160);
    updateFixedSize();
}

void TilesetView::zoomBy(int stepCount)
{
    setTileWidth(m_tileWidth + 8 * stepCount);
}

QScrollArea *TilesetView::wrapInScrollArea()
{
    auto *scrollArea = new QScrollArea;
    scrollArea->setWidget(this);
    scrollArea->setBackgroundRole(QPalette::Base);
    scrollArea->installEventFilter(this);
    return scrollArea;
}

QRect TilesetView::getSlotBounds() const
{
    if (!m_tileset.isCollection())
        return getTileGridRect(m_tileset);
    return {0, 0, m_columnCount, (int(m_tileIds.size()) + m_columnCount - 1) / m_columnCount};
}

QRectF TilesetView::getSlotRect(QPoint slot) const
{
    if (m_tileset.isCollection())
        return {slot * m_tileWidth, QSizeF(m_tileWidth, m_tileWidth)};
    const QSize pitch = m_tileset.tileSize + QSize(m_tileset.spacing, m_tileset.spacing);
    return {QPointF(m_tileset.margin + slot.x() * pitch.width(),
                    m_tileset.margin + slot.y() * pitch.height())
                * getScale(),
            QSizeF(m_tileset.tileSize) * getScale()};
}

QPoint TilesetView::getSlotAt(QPointF position) const
{
    if (getSlotBounds().isEmpty())
        return {};
    const QPointF origin = getSlotRect({}).topLeft();
    const QPointF pitch = getSlotRect({1, 1}).topLeft() - origin;
    return clampToRect({int((position.x() - origin.x()) / pitch.x()),
                        int((position.y() - origin.y()) / pitch.y())},
                       getSlotBounds());
}

int TilesetView::getTileId(QPoint slot) const
{
    if (!getSlotBounds().contains(slot))
        return -1;
    const int index = slot.y() * getSlotBounds().width() + slot.x();
    return m_tileset.isCollection() ? m_tileIds.value(index, -1) : index;
}

void TilesetView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    if (!m_tileset.hasSheetImage() && getSlotBounds().isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_tileset.isMissing || m_tileset.image.isMissing()
                             ? tr("The tileset's file is missing. Locate it in the Problems panel.")
                             : tr("The tileset has no tiles."));
        return;
    }
    // Both dark and light tiles are visible on medium gray.
    painter.fillRect(rect(), QColor(0x70, 0x70, 0x78));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, getScale() < 1);
    if (m_tileset.hasSheetImage())
        painter.drawImage(QRectF({}, QSizeF(m_tileset.image.getSize()) * getScale()),
                          m_tileset.image.pixels);
    forEachCell(
        {getSlotAt(event->rect().topLeft()), getSlotAt(event->rect().bottomRight())},
        [&](QPoint slot) {
            const int tile = getTileId(slot);
            if (tile < 0)
                return;
            const QRectF area = getSlotRect(slot);
            painter.save();
            if (!m_tileset.hasSheetImage()) {
                const QImage image = m_tileset.getTileImage(tile);
                QRectF imageRect(
                    {},
                    QSizeF(image.size()).scaled(area.size() - QSizeF(2, 2), Qt::KeepAspectRatio));
                imageRect.moveCenter(area.center());
                painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                      imageRect.width() < image.width());
                painter.drawImage(imageRect, image);
            }
            paintTileOverlay(painter, tile, area);
            painter.restore();
        });
}

bool TilesetView::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        updateFixedSize();
    return false;
}

void TilesetView::paintSelectionHighlight(QPainter &painter, const QRectF &area)
{
    QColor fillColor = Overlay::accentColor;
    fillColor.setAlpha(90);
    painter.setPen(Qt::white);
    painter.setBrush(fillColor);
    painter.drawRect(area.adjusted(0, 0, -1, -1));
}

double TilesetView::getScale() const
{
    return double(m_tileWidth) / std::max(1, m_tileset.tileSize.width());
}

void TilesetView::updateFixedSize()
{
    // Uses the width of the scroll area, because the width of its viewport depends on the scroll
    // bar.
    const QWidget *scrollArea = parentWidget() ? parentWidget()->parentWidget() : nullptr;
    const int availableWidth = scrollArea ? scrollArea->width() - 20 : 0;
    m_columnCount = std::max(1, availableWidth / m_tileWidth);
    if (!m_tileset.hasSheetImage() && getSlotBounds().isEmpty())
        setFixedSize(std::max(availableWidth, 120), 60);
    else if (m_tileset.isCollection())
        setFixedSize(getSlotBounds().size() * m_tileWidth);
    else
        setFixedSize(m_tileset.image.getSize() * getScale());
    update();
}

} // namespace keepsmith::editor
