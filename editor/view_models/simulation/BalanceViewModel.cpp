#include "editor/view_models/simulation/BalanceViewModel.h"

#include "model/simulation/Simulation.h"

namespace keepsmith::editor {

BalanceViewModel::BalanceViewModel(Workspace &workspace, qml::BalanceModel &model)
    : m_workspace(workspace)
    , m_model(model)
{
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_model.progressPercent =
            m_jobs.isBusy() ? std::max(m_jobs.getCurrentProgress()->getPercent(), 0) : 0;
        emit m_model.changed();
    });
    connect(&workspace, &Workspace::aboutToSwitch, this, &BalanceViewModel::resetReport);
    connect(&workspace, &Workspace::committed, this, &BalanceViewModel::syncWithLevel);
    resetReport();
}

void BalanceViewModel::startReport(quint32 firstSeed)
{
    resetReport();
    const int runCount = m_model.runCountText.toInt();
    const int seconds = m_model.durationText.toInt();
    if (runCount < 1 || runCount > simulation::maxRunCount || seconds < 1
        || seconds > simulation::maxSimulationSeconds) {
        return showResult(Error{
            tr("Seeds must be between 1 and %L1 and seconds between 1 and %L2, got %L3 and %L4.")
                .arg(simulation::maxRunCount)
                .arg(simulation::maxSimulationSeconds)
                .arg(runCount)
                .arg(seconds)});
    }
    const Scene scene = m_workspace.getDocument().getScene();
    m_simulatedLevel = scene.getLevel();
    m_model.progressPercent = 0;
    emit m_model.changed();
    m_progressTimer.start();
    m_jobs.start(
        [=](Progress &progress) {
            return simulation::analyzeBalance(simulation::makeSimulationInput(scene), firstSeed,
                                              runCount, seconds, progress);
        },
        [this,
         stopToken = m_jobs.getStopToken()](const Result<simulation::BalanceResult> &balance) {
            if (!stopToken.stop_requested())
                showResult(balance);
        });
}

void BalanceViewModel::resetReport()
{
    m_jobs.cancelAll();
    m_progressTimer.stop();
    m_simulatedLevel.reset();
    m_model.progressPercent = -1;
    m_model.rows.clear();
    m_model.hasFailed = false;
    m_model.message = tr("Plays the level once for each seed, and counts how often each faction is "
                         "left standing with no foe in reach.");
    emit m_model.changed();
}

void BalanceViewModel::showResult(const Result<simulation::BalanceResult> &balance)
{
    m_progressTimer.stop();
    m_model.progressPercent = -1;
    m_model.hasFailed = !balance;
    if (!balance) {
        m_model.message = balance.error().message;
        emit m_model.changed();
        return;
    }
    const auto addRow = [&](const QString &name, const QColor &color, int winCount,
                            const QString &summaryFormat) {
        const double winRate = double(winCount) / balance->runCount;
        m_model.rows.append(QVariantMap{{"name", name},
                                        {"color", color},
                                        {"winRate", winRate},
                                        {"summary", summaryFormat.arg(qRound(winRate * 100))}});
    };
    QList<simulation::BalanceResult::FactionResult> factions = balance->factions;
    std::ranges::stable_sort(factions, std::greater(), [](const auto &faction) {
        return std::pair(faction.winCount, faction.meanSurvivorCount);
    });
    for (const simulation::BalanceResult::FactionResult &faction : std::as_const(factions)) {
        addRow(faction.name, faction.color, faction.winCount,
               tr("wins %L2%, mean left %L1").arg(faction.meanSurvivorCount, 0, 'f', 1));
    }
    if (balance->undecidedCount > 0)
        addRow(tr("No winner"), Qt::gray, balance->undecidedCount, tr("%L1%"));
    syncWithLevel();
}

void BalanceViewModel::syncWithLevel()
{
    const Level &level = m_workspace.getDocument().getLevel();
    if (m_simulatedLevel && m_simulatedLevel->id != level.id)
        return resetReport();
    if (m_model.rows.isEmpty())
        return;
    m_model.message = level == m_simulatedLevel ? QString() : tr("Level has changed");
    emit m_model.changed();
}

} // namespace keepsmith::editor
