#pragma once

#include "editor/document/Workspace.h"
#include "model/simulation/BalanceAnalysis.h"
#include "qml/models/BalanceModel.h"

#include <QTimer>

namespace keepsmith::editor {

// Simulates the current level for many seeds in the background, and reports the win rates.
class BalanceViewModel final : public QObject {
    Q_OBJECT

public:
    BalanceViewModel(Workspace &workspace, qml::BalanceModel &model);

    void startReport(quint32 firstSeed);
    bool isRunning() const { return m_progressTimer.isActive(); }
    // Cancels a running report, and clears the results.
    void resetReport();

private:
    void showResult(const Result<simulation::BalanceResult> &balance);
    void syncWithLevel();

    Workspace &m_workspace;
    qml::BalanceModel &m_model;
    std::optional<Level> m_simulatedLevel;
    QTimer m_progressTimer;
    JobQueue m_jobs;
};

} // namespace keepsmith::editor
