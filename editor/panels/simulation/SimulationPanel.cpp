#include "editor/panels/simulation/SimulationPanel.h"

namespace keepsmith::editor {

SimulationPanel::SimulationPanel(Workspace &workspace, Playback &playback)
    : QuickView("simulation/SimulationPage")
    , m_viewModel(workspace, playback)
{
    setModel(m_viewModel.getModel());
    setMinimumSize(540, 130);
}

} // namespace keepsmith::editor
