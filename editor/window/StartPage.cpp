#include "editor/window/StartPage.h"

#include "editor/widgets/Icons.h"

namespace keepsmith::editor {

StartPage::StartPage()
    : QuickView("start/StartPage")
    , m_viewModel(loadIcon("keepsmith").pixmap({72, 72}, devicePixelRatioF()).toImage())
{
    setModel(m_viewModel.getModel());
}

void StartPage::showEvent(QShowEvent *event)
{
    m_viewModel.refreshCards(devicePixelRatioF());
    QuickView::showEvent(event);
}

void StartPage::hideEvent(QHideEvent *)
{
    m_viewModel.cancelThumbnails();
}

} // namespace keepsmith::editor
