#include "editor/canvas/Canvas.h"
#include "editor/rendering/LevelOverlays.h"

namespace keepsmith::editor {

void Canvas::showPreview(const SharedPreview &preview)
{
    if (m_workspace.getProjectCount() == 0 || (!preview && !m_preview) || m_toolbox.isDragging()) {
        m_preview = nullptr;
        return;
    }
    if (!m_preview)
        m_viewBeforePreview = {m_viewport, m_isFitted};
    const SharedPreview previousPreview = std::exchange(m_preview, preview);
    m_renderCache.setScene(getDisplayedScene());
    if (!preview) {
        m_viewBeforePreview.second ? fitToLevel() : setViewport(m_viewBeforePreview.first);
    } else if ((preview->isNewLayout || m_isFitted)
               && (!previousPreview
                   || previousPreview->scene.getLevel().bounds
                          != preview->scene.getLevel().bounds)) {
        fitToLevel();
    }
    update();
}

const Scene &Canvas::getDisplayedScene() const
{
    return m_preview ? m_preview->scene : m_workspace.getDocument().getScene();
}

void Canvas::dismissPreview()
{
    if (!m_preview)
        return;
    showPreview(nullptr);
    emit previewDismissed();
}

// Paints the preview's overlays, plus a border and a caption that distinguish it from the level.
void Canvas::paintPreview(Overlay &overlay) const
{
    paintObjects(overlay, m_preview->project, m_preview->scene);
    paintRoomBadges(overlay, m_preview->scene.getLevel());
    if (m_preview->paintOverlay)
        m_preview->paintOverlay(overlay);

    QPainter &painter = overlay.getPainter();
    const QString caption =
        fontMetrics().elidedText(m_preview->caption, Qt::ElideRight, width() - 24);
    QRect captionRect(0, 0, fontMetrics().horizontalAdvance(caption) + 20,
                      fontMetrics().height() + 6);
    captionRect.moveLeft((width() - captionRect.width()) / 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect frameRect : QRegion(rect()) - QRegion(expandRect(rect(), -2)) + captionRect)
        painter.fillRect(frameRect, palette().highlight());
    painter.setPen(palette().highlightedText().color());
    painter.drawText(captionRect, Qt::AlignCenter, caption);
}

} // namespace keepsmith::editor
