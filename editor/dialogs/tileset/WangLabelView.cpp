#include "editor/dialogs/tileset/WangLabelView.h"

#include "editor/rendering/Overlay.h"
#include "editor/rendering/SampleImages.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/tileset/WangOrientation.h"

#include <QMouseEvent>
#include <QPainter>

namespace keepsmith::editor {

WangLabelView::WangLabelView()
{
    setAccessibleName(tr("Labels"));
    setMouseTracking(true);
}

void WangLabelView::setWangSetIndex(int setIndex)
{
    m_setIndex = setIndex;
    update();
}

void WangLabelView::setBlockMode(const LayoutLookup &layoutLookup)
{
    m_layoutLookup = layoutLookup;
    m_hoverTarget.reset();
}

void WangLabelView::setLabelMode(WangSet::Kind kind)
{
    setBlockMode({});
    m_kind = kind;
}

void WangLabelView::paintEvent(QPaintEvent *event)
{
    TilesetView::paintEvent(event);
    if (!m_hoverTarget)
        return;
    QPainter painter(this);
    const WangSet previewSet{.kind = m_hoverLayout ? m_hoverLayout->kind : m_kind,
                             .colors = {{{}, Qt::white}}};
    const auto paintPreviewLabels = [&](QPoint slot, int mask) {
        painter.setTransform(getCellTransform(getSlotRect(slot)));
        paintLabels(painter, previewSet, makeLabelsFromMask(previewSet, mask, 1, 0));
        painter.resetTransform();
    };
    if (m_hoverTarget->wangIndex >= 0)
        return paintPreviewLabels(m_hoverTarget->slot, 1 << m_hoverTarget->wangIndex);
    const QRect block(m_hoverTarget->slot, m_hoverLayout ? m_hoverLayout->size : QSize(1, 1));
    for (int i = 0; m_hoverLayout && i < m_hoverLayout->masks.size(); ++i)
        paintPreviewLabels(block.topLeft() + QPoint(i % block.width(), i / block.width()),
                           std::max(0, m_hoverLayout->masks[i]));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(getSlotBounds().contains(block) ? Overlay::accentColor : Overlay::errorColor, 2));
    painter.drawRect(
        (getSlotRect(block.topLeft()) | getSlotRect(block.bottomRight())).adjusted(1, 1, -1, -1));
}

void WangLabelView::paintTileOverlay(QPainter &painter, int tile, const QRectF &area) const
{
    // Adjacent light and dark lines are visible on any tile.
    painter.setPen(QColor(0, 0, 0, 130));
    painter.drawRect(area.adjusted(0, 0, -1, -1));
    painter.setPen(QColor(255, 255, 255, 110));
    painter.drawPolyline(QPolygonF({area.bottomLeft(), area.topLeft(), area.topRight()}));
    if (m_setIndex < 0 || m_setIndex >= getTileset().wangSets.size())
        return;
    const WangSet &set = getTileset().wangSets[m_setIndex];
    if (const WangTile *wangTile = findBy(set.tiles, &WangTile::tile, tile)) {
        painter.setTransform(getCellTransform(area));
        paintLabels(painter, set, wangTile->labels);
    }
}

void WangLabelView::mousePressEvent(QMouseEvent *event)
{
    updateHoverTarget(event->position());
    if (!m_hoverTarget)
        return;
    if (m_hoverTarget->wangIndex >= 0)
        emit labelClicked(getTileId(m_hoverTarget->slot), m_hoverTarget->wangIndex, true,
                          event->button() == Qt::RightButton);
    else if (event->button() == Qt::LeftButton)
        emit blockClicked(m_hoverTarget->slot);
}

void WangLabelView::mouseMoveEvent(QMouseEvent *event)
{
    if (updateHoverTarget(event->position()) && m_hoverTarget && m_hoverTarget->wangIndex >= 0
        && event->buttons() != Qt::NoButton)
        emit labelClicked(getTileId(m_hoverTarget->slot), m_hoverTarget->wangIndex, false,
                          event->buttons().testFlag(Qt::RightButton));
}

void WangLabelView::leaveEvent(QEvent *)
{
    m_hoverTarget.reset();
    update();
}

QTransform WangLabelView::getCellTransform(const QRectF &area) const
{
    const GridProjection projection = getTilesetProjection(getTileset());
    if (projection.kind != GridProjection::Kind::Isometric)
        return {area.width(), 0, 0, area.height(), area.left(), area.top()};
    const double scale = area.width() / std::max(1, getTileset().tileSize.width());
    // The diamond is centered in the tile, as in Tiled.
    const QPointF top = area.center() - QPointF(0, projection.cellSize.height() * scale / 2);
    return projection.getPixelTransform() * QTransform(scale, 0, 0, scale, top.x(), top.y());
}

bool WangLabelView::updateHoverTarget(QPointF position)
{
    std::optional<HoverTarget> newTarget = HoverTarget{getSlotAt(position)};
    if (getTileId(newTarget->slot) < 0 || !rect().contains(position.toPoint())) {
        newTarget.reset();
    } else if (!m_layoutLookup) {
        const QPointF offsetFromCenter =
            getCellTransform(getSlotRect(newTarget->slot)).inverted().map(position)
            - QPointF(0.5, 0.5);
        const WangSet set{.kind = m_kind};
        double minSquaredDistance = std::numeric_limits<double>::max();
        for (int wangIndex = 0; wangIndex < 8; ++wangIndex) {
            const QPointF delta = offsetFromCenter - QPointF(wangIndexOffsets[wangIndex]) / 3;
            if (const double squaredDistance = QPointF::dotProduct(delta, delta);
                set.usesPosition(wangIndex) && squaredDistance < minSquaredDistance) {
                minSquaredDistance = squaredDistance;
                newTarget->wangIndex = wangIndex;
            }
        }
    }
    if (std::exchange(m_hoverTarget, newTarget) == newTarget)
        return false;
    m_hoverLayout = newTarget && m_layoutLookup ? m_layoutLookup(newTarget->slot) : std::nullopt;
    update();
    return true;
}

} // namespace keepsmith::editor
