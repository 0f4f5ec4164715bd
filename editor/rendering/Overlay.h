#pragma once

#include "editor/rendering/RenderCache.h"
#include "model/grid/CellSet.h"

#include <QPainter>

namespace keepsmith::editor {

// Draws editor annotations over a level. Positions are in cells. Line widths and text sizes are in
// pixels.
class Overlay {
public:
    static constexpr QColor accentColor{0x4d, 0xb5, 0xff};
    static constexpr QColor highlightColor{0xff, 0xc2, 0x4b};
    static constexpr QColor errorColor{0xff, 0x5c, 0x5c};

    Overlay(QPainter &painter, const QTransform &viewTransform, QRect exposed,
            RenderCache &previewCache, RenderContext renderContext = {});

    QPainter &getPainter() { return m_painter; }
    const QTransform &getViewTransform() const { return m_viewTransform; }
    const RenderContext &getRenderContext() const { return m_context; }
    double getCellPixelSize() const
    {
        return std::hypot(m_viewTransform.m11(), m_viewTransform.m12());
    }
    QRect getVisibleCells() const { return m_visibleCells; }

    void drawOutline(const QPainterPath &path, QColor color, double fillOpacity = 0,
                     Qt::PenStyle style = Qt::SolidLine);
    void drawOutline(const QRectF &area, QColor color, double fillOpacity = 0,
                     Qt::PenStyle style = Qt::SolidLine);
    void drawOutline(const CellSet &cells, QColor color, double fillOpacity = 0,
                     Qt::PenStyle style = Qt::SolidLine);
    void drawPolyline(const QPolygonF &points, QColor color, Qt::PenStyle style = Qt::SolidLine);
    void drawHandle(QPointF position);
    void drawDot(QPointF position, QColor color);
    // Draws `text` on a dark rounded rectangle above, below or centered on `position`, according to
    // `alignment`.
    void drawLabel(QPointF position, const QString &text, QColor color = Qt::white,
                   Qt::Alignment alignment = Qt::AlignTop);
    // Draws the size of `area` above it, such as "12 × 8".
    void drawSizeLabel(QRect area);
    // Draws `previewScene` translucently in the cells where its tiles differ from `currentScene`.
    void drawScenePreview(const Scene &currentScene, const Scene &previewScene);

private:
    void drawCellOutlines(const CellSet &cells, QColor color, double fillOpacity,
                          Qt::PenStyle style);
    void strokePath(const QPainterPath &viewPath, QColor color, Qt::PenStyle style);

    QPainter &m_painter;
    QTransform m_viewTransform;
    QRect m_exposed;
    QRect m_visibleCells;
    RenderCache &m_previewCache;
    RenderContext m_context;
};

constexpr QPointF getCellCenter(QPoint cell)
{
    return QPointF(cell) + QPointF(0.5, 0.5);
}

} // namespace keepsmith::editor
