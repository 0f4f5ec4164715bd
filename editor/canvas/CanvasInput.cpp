#include "editor/canvas/Canvas.h"
#include "editor/document/SelectionCommands.h"
#include "editor/tools/selection/HitTesting.h"

#include <QApplication>
#include <QWheelEvent>

namespace keepsmith::editor {

void Canvas::mousePressEvent(QMouseEvent *event)
{
    trackPointer(*event);
    m_isFitted = false;
    if (event->button() == Qt::MiddleButton
        || (event->button() == Qt::LeftButton && m_isSpaceDown)) {
        m_panButton = event->button();
    } else if (m_preview) {
        dismissPreview();
    } else if (event->button() == Qt::RightButton && m_toolbox.getCurrentTool() == ToolId::Select
               && !m_toolbox.isDragging()) {
        Document &document = m_workspace.getDocument();
        if (const EntitySelection hit = findEntityAt(document.getLevel(), getPointerState());
            !document.getSelection().contains(hit))
            document.setSelection(hit);
        emit contextMenuRequested(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        m_toolButton = event->button();
        m_toolbox.press(getPointerState(), event->button());
        m_edgeScrollTimer.start();
    }
    updateCursor();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_isSpaceDown || m_preview) {
        mousePressEvent(event);
        return;
    }
    trackPointer(*event);
    m_toolButton = event->button();
    m_toolbox.doubleClick(getPointerState());
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF delta = event->position() - m_pointerPosition;
    trackPointer(*event);
    if (m_panButton != Qt::NoButton)
        panBy(delta);
    else
        m_toolbox.move(getPointerState());
    emit hovered(getPointerState().getCell());
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == m_panButton)
        m_panButton = Qt::NoButton;
    if (event->button() == m_toolButton) {
        trackPointer(*event);
        m_toolButton = Qt::NoButton;
        m_edgeScrollTimer.stop();
        m_toolbox.move(getPointerState());
        m_toolbox.release();
        syncWithCurrentLayer();
    }
    updateCursor();
}

void Canvas::leaveEvent(QEvent *)
{
    m_toolbox.leave();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr int deltasPerStep = QWheelEvent::DefaultDeltasPerStep;
    trackPointer(*event);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelRemainder += event->angleDelta().y();
        if (const int stepCount = m_wheelRemainder / deltasPerStep; stepCount != 0)
            zoomAt(m_pointerPosition, Viewport::getSteppedZoom(getZoom(), stepCount));
        m_wheelRemainder %= deltasPerStep;
        return;
    }
    const QPointF delta =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : event->pixelDelta();
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0 ? delta.transposed()
                                                                           : delta);
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    static constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const bool controlsPointer = event->modifiers().testFlag(Qt::AltModifier);
    if (const auto arrowKey = std::ranges::find(arrowKeys, event->key());
        arrowKey != arrowKeys.end()) {
        const QPoint step = sideOffsets[arrowKey - arrowKeys.begin()];
        if (controlsPointer)
            movePointerByKey(step);
        else if (m_workspace.getDocument().getSelection().isEmpty())
            panBy(-step * 48);
        else
            nudgeSelection(m_workspace.getDocument(), step);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        controlsPointer ? pressByKey(event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier))
                        : m_toolbox.confirm();
    } else {
        QWidget::keyPressEvent(event);
    }
}

// Moves the keyboard pointer by `step` cells. The pointer starts at the center of the view, and the
// view scrolls to keep it visible.
void Canvas::movePointerByKey(QPoint step)
{
    if (!std::exchange(m_isKeyboardPointer, true)) {
        m_pointerPosition = rect().center();
        m_modifiers = {};
    }
    const QPointF cellCenter =
        getRenderContext().projection.getCellCenter(getPointerState().getCell() + step);
    if (!rect().contains(getLayerViewTransform().map(cellCenter).toPoint()))
        centerOn(cellCenter);
    m_isFitted = false;
    m_pointerPosition = getLayerViewTransform().map(cellCenter);
    m_toolbox.move(getPointerState());
    emit hovered(getPointerState().getCell());
}

// Emulates a click at the keyboard pointer. If the click begins a drag, the next call ends it.
void Canvas::pressByKey(Qt::KeyboardModifiers modifiers)
{
    movePointerByKey({});
    if (m_preview)
        return dismissPreview();
    const bool wasDragging = m_toolbox.isDragging();
    if (!wasDragging) {
        m_modifiers = modifiers;
        m_toolbox.press(getPointerState());
    }
    if (wasDragging || !m_toolbox.isDragging()) {
        m_toolbox.release();
        m_modifiers = {};
        syncWithCurrentLayer();
    }
}

bool Canvas::event(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gestureEvent = static_cast<QNativeGestureEvent *>(event);
        if (gestureEvent->gestureType() == Qt::ZoomNativeGesture) {
            const double requestedZoom = getZoom() * (1 + gestureEvent->value());
            zoomAt(gestureEvent->position(),
                   std::clamp(requestedZoom, Viewport::getSteppedZoom(1, -100),
                              Viewport::getSteppedZoom(1, 100)));
            return true;
        }
    }
    return QWidget::event(event);
}

// Makes Space pan the view regardless of which panel has the focus, unless the focus widget accepts
// text input. Also dismisses the preview on Escape.
bool Canvas::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate)
        m_isSpaceDown = false;
    if (type == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        dismissPreview();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease)
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Space)
        return false;
    const QWidget *focusWidget = QApplication::focusWidget();
    const bool isTyping =
        focusWidget && focusWidget->inputMethodQuery(Qt::ImCursorPosition).isValid();
    if (!m_isSpaceDown && (isTyping || !(underMouse() || hasFocus())))
        return false;
    if (!static_cast<QKeyEvent *>(event)->isAutoRepeat())
        m_isSpaceDown = type == QEvent::KeyPress;
    updateCursor();
    return true;
}

// Sets the zoom while keeping the level point under `position`, in widget coordinates, fixed.
void Canvas::zoomAt(QPointF position, double zoom)
{
    const QPointF anchor = getViewTransform().inverted().map(position);
    setViewport({anchor + (m_viewport.center - anchor) * m_viewport.zoom / zoom, zoom});
}

void Canvas::panBy(QPointF pixelOffset)
{
    const QTransform viewTransform = getViewTransform();
    centerOn(viewTransform.inverted().map(viewTransform.map(m_viewport.center) - pixelOffset));
}

// Pans toward the pointer while a drag is outside the widget.
void Canvas::scrollAtEdge()
{
    const QPoint overshoot =
        m_pointerPosition.toPoint() - clampToRect(m_pointerPosition.toPoint(), rect());
    if (m_toolbox.isDragging() && !overshoot.isNull())
        panBy(-QPointF(clampToRect(overshoot, expandRect(makeCellRect({}), 60))) / 4);
}

void Canvas::trackPointer(const QSinglePointEvent &event)
{
    m_isKeyboardPointer = false;
    m_pointerPosition = event.position();
    m_modifiers = event.modifiers();
}

void Canvas::updateCursor()
{
    if (m_panButton != Qt::NoButton)
        setCursor(Qt::ClosedHandCursor);
    else if (m_isSpaceDown)
        setCursor(Qt::OpenHandCursor);
    else if (!m_toolbox.isDragging())
        setCursor(m_toolbox.getCursor());
}

PointerState Canvas::getPointerState() const
{
    const QTransform viewTransform = getLayerViewTransform();
    return {viewTransform.inverted().map(m_pointerPosition), m_modifiers,
            PointerState::hitRadiusInPixels / std::hypot(viewTransform.m11(), viewTransform.m12()),
            getRenderContext()};
}

} // namespace keepsmith::editor
