#pragma once

#include "editor/canvas/Canvas.h"

namespace keepsmith::editor {

// Displays the whole level with a rectangle around the area visible in the canvas. Clicking or
// dragging centers the canvas on the pointer.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace &workspace, Canvas &canvas);

    QSize sizeHint() const override { return {200, 140}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QTransform getViewTransform() const;

    Workspace &m_workspace;
    Canvas &m_canvas;
    RenderCache m_renderCache;
};

} // namespace keepsmith::editor
