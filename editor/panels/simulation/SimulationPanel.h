#pragma once

#include "editor/view_models/simulation/SimulationViewModel.h"
#include "editor/widgets/QuickView.h"

namespace keepsmith::editor {

// Hosts SimulationPage.qml.
class SimulationPanel final : public QuickView {
public:
    SimulationPanel(Workspace &workspace, Playback &playback);
    ~SimulationPanel() override { unloadPage(); }

    SimulationViewModel &getViewModel() { return m_viewModel; }
    QSize sizeHint() const override { return {700, 150}; }

private:
    SimulationViewModel m_viewModel;
};

} // namespace keepsmith::editor
