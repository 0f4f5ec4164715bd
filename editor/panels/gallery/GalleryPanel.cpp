#include "editor/panels/gallery/GalleryPanel.h"

#include <QApplication>

namespace keepsmith::editor {

GalleryPanel::GalleryPanel(Workspace &workspace, GeneratorViewModel &generator)
    : QuickView("gallery/GalleryPage")
    , m_viewModel(workspace, generator, [this] { return getViewState(); })
{
    setModel(m_viewModel.getModel());
    setMinimumSize(300, 136);
}

void GalleryPanel::enterEvent(QEnterEvent *event)
{
    m_viewModel.completePage();
    QuickView::enterEvent(event);
}

GalleryViewModel::ViewState GalleryPanel::getViewState() const
{
    return {.hasPointerOrFocus = underMouse() || isAncestorOf(QApplication::focusWidget()),
            .devicePixelRatio = devicePixelRatioF()};
}

} // namespace keepsmith::editor
