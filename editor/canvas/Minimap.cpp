#include "editor/canvas/Minimap.h"

#include <QMouseEvent>

namespace keepsmith::editor {

Minimap::Minimap(Workspace &workspace, Canvas &canvas) : m_workspace(workspace), m_canvas(canvas)
{
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&workspace, &Workspace::committed, this, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::paintEvent(QPaintEvent *event)
{
    if (m_workspace.getProjectCount() == 0)
        return;
    const Scene &scene = m_workspace.getDocument().getScene();
    QPainter painter(this);
    painter.fillRect(rect(), scene.getBackground());
    m_renderCache.setScene(scene);
    m_renderCache.paint(painter, getViewTransform(), event->rect());
    painter.setPen(QPen(Overlay::accentColor, 1.5));
    painter.drawRect((m_canvas.getViewTransform().inverted() * getViewTransform())
                         .mapRect(QRectF(m_canvas.rect()))
                     & QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    m_canvas.centerOn(getViewTransform().inverted().map(event->position()));
}

QTransform Minimap::getViewTransform() const
{
    const Scene &scene = m_workspace.getDocument().getScene();
    return Viewport::fitToCells(scene.getLevel().bounds, scene.getProjection(),
                                size() + QSize(16, 16))
        .getViewTransform(scene.getProjection(), size(), devicePixelRatioF());
}

} // namespace keepsmith::editor
