#pragma once

#include "editor/playback/Playback.h"
#include "editor/view_models/simulation/BalanceViewModel.h"
#include "qml/models/SimulationModel.h"

namespace keepsmith::editor {

// Connects the simulation controls, the population chart and the agent inspector to a Playback.
class SimulationViewModel final : public QObject {
    Q_OBJECT

public:
    SimulationViewModel(Workspace &workspace, Playback &playback);

    qml::SimulationModel &getModel() { return m_model; }
    void startBalanceReport();

private:
    void updateModel();

    Playback &m_playback;
    qml::SimulationModel m_model;
    BalanceViewModel m_balance;
    QTimer m_updateTimer;
};

} // namespace keepsmith::editor
