#pragma once

#include "editor/canvas/Viewport.h"
#include "editor/rendering/Preview.h"
#include "editor/tools/Toolbox.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

namespace keepsmith::editor {

// Displays the current level, handles panning and zooming, and forwards pointer input to the
// toolbox.
class Canvas final : public QWidget {
    Q_OBJECT

public:
    Canvas(Workspace &workspace, Toolbox &toolbox);

    // Returns the transform from cell coordinates to widget coordinates.
    QTransform getViewTransform() const;
    QRectF getVisibleArea() const; // In cells.
    double getZoom() const { return m_viewport.zoom; }

    // Centers the view on `position`, in cells.
    void centerOn(QPointF position);
    // Centers the view on `cell` and raises the zoom to at least 1.
    void revealCell(QPoint cell);
    // Zooms in by `stepCount` zoom levels, or out if it is negative.
    void zoomBy(int stepCount);
    void setZoom(double zoom);
    void fitToLevel();

    void setGridShown(bool isShown);
    void setGraphShown(bool isShown);
    // Displays `preview` instead of the level until this is called with null, the level changes, or
    // the user clicks or presses Escape. The previous viewport is then restored.
    void showPreview(const SharedPreview &preview);
    const SharedPreview &getPreview() const { return m_preview; }

signals:
    void viewChanged();
    void previewDismissed();
    void hovered(QPoint cell);
    // Requests the context menu for the selection at `globalPosition`, in screen coordinates.
    void contextMenuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using ViewKey = std::pair<const Document *, LevelId>;

    void syncWithDocument();
    void removeClosedViews();
    void setViewport(Viewport viewport);
    void zoomAt(QPointF position, double zoom);
    void panBy(QPointF pixelOffset);
    void scrollAtEdge();
    void trackPointer(const QSinglePointEvent &event);
    void movePointerByKey(QPoint step);
    void pressByKey(Qt::KeyboardModifiers modifiers);
    void updateCursor();
    PointerState getPointerState() const;
    RenderContext getRenderContext() const;
    // Returns the transform from the cell coordinates of the layer that the tools edit to widget
    // coordinates. That layer can be offset from the grid.
    QTransform getLayerViewTransform() const;
    void syncWithCurrentLayer();
    void paintBackground(QPainter &painter, QRect exposed) const;
    void paintOverlay(Overlay &overlay) const;
    const Scene &getDisplayedScene() const;
    void dismissPreview();
    void paintPreview(Overlay &overlay) const;

    Workspace &m_workspace;
    Toolbox &m_toolbox;
    RenderCache m_renderCache;
    RenderCache m_previewCache;

    Viewport m_viewport;
    // While true, the view is refitted when the widget or the level bounds are resized. Moving the
    // view or clicking in it clears the flag.
    bool m_isFitted = true;
    QRect m_fittedBounds;
    ViewKey m_currentViewKey;
    std::map<ViewKey, Viewport> m_savedViewports;
    SharedPreview m_preview;
    // The viewport and `m_isFitted` as they were before the preview.
    std::pair<Viewport, bool> m_viewBeforePreview;
    bool m_isGridShown = false;
    bool m_isGraphShown = false;
    LayerId m_toolLayerId;
    QElapsedTimer m_animationClock;
    QTimer m_animationTimer;

    QPointF m_pointerPosition; // In widget coordinates.
    Qt::KeyboardModifiers m_modifiers;
    Qt::MouseButton m_toolButton = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_isKeyboardPointer = false; // True if the keyboard moved the pointer last.
    bool m_isSpaceDown = false;
    int m_wheelRemainder = 0;
    QTimer m_edgeScrollTimer;
};

} // namespace keepsmith::editor
