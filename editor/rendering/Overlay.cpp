#include "editor/rendering/Overlay.h"

#include <QPainterPath>

namespace keepsmith::editor {

namespace {

constexpr QColor overlayShadowColor{0x10, 0x10, 0x18, 0xc8};

QColor applyOpacity(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

} // namespace

Overlay::Overlay(QPainter &painter, const QTransform &viewTransform, QRect exposed,
                 RenderCache &previewCache, RenderContext renderContext)
    : m_painter(painter)
    , m_viewTransform(viewTransform)
    , m_exposed(exposed)
    , m_visibleCells(
          expandRect(getCoveredCells(viewTransform.inverted().mapRect(QRectF(exposed))), 1)
          & maxLevelBounds)
    , m_previewCache(previewCache)
    , m_context(std::move(renderContext))
{
}

void Overlay::drawOutline(const QPainterPath &path, QColor color, double fillOpacity,
                          Qt::PenStyle style)
{
    const QPainterPath viewPath = m_viewTransform.map(path);
    if (fillOpacity > 0)
        m_painter.fillPath(viewPath, applyOpacity(color, fillOpacity));
    strokePath(viewPath, color, style);
}

void Overlay::drawOutline(const QRectF &area, QColor color, double fillOpacity, Qt::PenStyle style)
{
    QPainterPath path;
    path.addRect(area);
    drawOutline(path, color, fillOpacity, style);
}

void Overlay::drawOutline(const CellSet &cells, QColor color, double fillOpacity,
                          Qt::PenStyle style)
{
    // Outlining a very large set cell by cell would exceed the frame time, so only its bounding
    // rectangle is drawn.
    constexpr qsizetype maxChunkCount = 400;
    if (cells.getChunkRects(m_visibleCells).size() > maxChunkCount) {
        drawOutline(QRectF(getBoundingRect(cells.getChunkRects())), color, fillOpacity,
                    Qt::DotLine);
        return;
    }
    if (m_context.projection.isStaggered())
        return drawCellOutlines(cells, color, fillOpacity, style);
    QPainterPath border;
    QList<QRect> rowSpans;
    const auto addEdge = [&](QPoint from, QPoint to) {
        if (border.currentPosition() != QPointF(from))
            border.moveTo(from);
        border.lineTo(to);
    };
    cells.forEachIn(m_visibleCells, [&](QPoint cell) {
        if (!rowSpans.isEmpty() && rowSpans.last().topRight() + QPoint(1, 0) == cell)
            rowSpans.last().setRight(cell.x());
        else
            rowSpans.append(makeCellRect(cell));
        const std::array corners{cell, cell + QPoint(1, 0), cell + QPoint(1, 1),
                                 cell + QPoint(0, 1)};
        for (int sideIndex = 0; sideIndex < 4; ++sideIndex) {
            if (!cells.contains(cell + sideOffsets[sideIndex]))
                addEdge(corners[sideIndex], corners[(sideIndex + 1) % 4]);
        }
    });
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.save();
    m_painter.setTransform(m_viewTransform, true);
    for (const QRect rowSpan : fillOpacity > 0 ? rowSpans : QList<QRect>())
        m_painter.fillRect(QRectF(rowSpan), applyOpacity(color, fillOpacity));
    m_painter.restore();
    m_painter.strokePath(m_viewTransform.map(border), QPen(color, 2, style));
}

void Overlay::drawCellOutlines(const CellSet &cells, QColor color, double fillOpacity,
                               Qt::PenStyle style)
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(getCellPixelSize() < 6 ? QPen(Qt::NoPen) : QPen(color, 1, style));
    m_painter.setBrush(applyOpacity(color, std::max(fillOpacity, 0.1)));
    cells.forEachIn(m_visibleCells, [&](QPoint cell) {
        m_painter.drawConvexPolygon(m_viewTransform.map(m_context.projection.getCellOutline(cell)));
    });
}

void Overlay::drawPolyline(const QPolygonF &points, QColor color, Qt::PenStyle style)
{
    QPainterPath path;
    path.addPolygon(points);
    drawOutline(path, color, 0, style);
}

void Overlay::drawHandle(QPointF position)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(overlayShadowColor, 1.5));
    m_painter.setBrush(Qt::white);
    m_painter.drawRoundedRect(QRectF(m_viewTransform.map(position) - QPointF(4, 4), QSizeF(8, 8)),
                              1.5, 1.5);
}

void Overlay::drawDot(QPointF position, QColor color)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(overlayShadowColor, 1.5));
    m_painter.setBrush(color);
    m_painter.drawEllipse(m_viewTransform.map(position), 5, 5);
}

void Overlay::drawLabel(QPointF position, const QString &text, QColor color,
                        Qt::Alignment alignment)
{
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString elidedText = metrics.elidedText(text.simplified(), Qt::ElideRight, 280);
    QRectF labelRect(0, 0, metrics.horizontalAdvance(elidedText) + 12, metrics.height() + 2);
    labelRect.moveCenter(m_viewTransform.map(position));
    if (alignment & (Qt::AlignTop | Qt::AlignBottom))
        labelRect.translate(0, (labelRect.height() / 2 + 3) * (alignment & Qt::AlignTop ? -1 : 1));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(overlayShadowColor);
    m_painter.drawRoundedRect(labelRect, 5, 5);
    m_painter.setPen(color);
    m_painter.drawText(labelRect, Qt::AlignCenter, elidedText);
}

void Overlay::drawSizeLabel(QRect area)
{
    drawLabel(QPointF(QRectF(area).center().x(), area.top() - 1),
              QStringLiteral("%1 × %2").arg(area.width()).arg(area.height()));
}

void Overlay::drawScenePreview(const Scene &currentScene, const Scene &previewScene)
{
    CellSet changedCells;
    for (const Layer &layer : previewScene.getLevel().layers) {
        const Grid<Tile> currentTiles = currentScene.getTiles(layer.id);
        const Grid<Tile> previewTiles = previewScene.getTiles(layer.id);
        for (const QRect area : currentTiles.findDifferences(previewTiles)) {
            forEachCell(area & m_visibleCells, [&](QPoint cell) {
                if (currentTiles.at(cell) != previewTiles.at(cell))
                    changedCells.add(makeCellRect(cell));
            });
        }
    }
    m_previewCache.setScene(previewScene);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setOpacity(0.75);
    const QPointF layerOffset =
        -m_context.projection.getPixelTransform().inverted().map(m_context.origin);
    const QTransform levelViewTransform =
        QTransform::fromTranslate(layerOffset.x(), layerOffset.y()) * m_viewTransform;
    QRegion region;
    for (const QRect area : changedCells.toRects()) {
        const QTransform pixelsToView =
            m_context.projection.getPixelTransform().inverted() * m_viewTransform;
        region += pixelsToView
                      .mapRect(m_previewCache.drawsObjects()
                                   ? MapPainter::getTileDrawBounds(m_context, area)
                                   : m_context.projection.getPixelBounds(area))
                      .toRect()
                  & m_exposed;
    }
    for (const QRect clipRect : region) {
        m_painter.setClipRect(clipRect);
        m_previewCache.paint(m_painter, levelViewTransform, clipRect, m_context);
    }
    m_painter.restore();
}

// A dark outline keeps the line visible on any background.
void Overlay::strokePath(const QPainterPath &viewPath, QColor color, Qt::PenStyle style)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.strokePath(viewPath, QPen(applyOpacity(overlayShadowColor, 0.4), 3.5));
    m_painter.strokePath(viewPath, QPen(color, 1.75, style));
}

} // namespace keepsmith::editor
