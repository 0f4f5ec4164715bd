#include "editor/panels/timeline/TimelinePanel.h"

namespace keepsmith::editor {

TimelinePanel::TimelinePanel(Workspace &workspace, GeneratorViewModel &generator)
    : QuickView("timeline/TimelinePage")
    , m_viewModel(workspace, generator)
{
    setModel(m_viewModel.getModel());
    setMinimumSize(380, 100);
}

} // namespace keepsmith::editor
