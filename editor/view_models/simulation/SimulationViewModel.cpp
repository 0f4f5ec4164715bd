#include "editor/view_models/simulation/SimulationViewModel.h"

#include "editor/playback/FactionSymbol.h"
#include "editor/view_models/simulation/AgentInspection.h"
#include "model/base/Tr.h"

namespace keepsmith::editor {

namespace {

constexpr std::array speedFactors{0.25, 1.0, 4.0, 16.0, 64.0};

QString formatSimulationStatus(const SimulationFrame &frame)
{
    const int tenths = frame.step * 10 / simulation::stepsPerSecond;
    const QString time = QStringLiteral("%1:%2")
                             .arg(tenths / 600)
                             .arg(QLocale().toString(tenths % 600 / 10.0, 'f', 1), 4, '0');
    return frame.winnerName ? Tr::tr("%1 · Winner: %2").arg(time, *frame.winnerName) : time;
}

} // namespace

SimulationViewModel::SimulationViewModel(Workspace &workspace, Playback &playback)
    : m_playback(playback)
    , m_balance(workspace, m_model.balance)
{
    using qml::SimulationModel;
    for (const double factor : speedFactors)
        m_model.speedLabels.append(tr("%L1×").arg(factor));
    m_model.speedIndex = int(std::ranges::find(speedFactors, 1.0) - speedFactors.begin());

    connect(&m_model, &SimulationModel::playOrPauseRequested, &playback,
            &Playback::togglePlayPause);
    connect(&m_model, &SimulationModel::stepRequested, &playback, &Playback::step);
    connect(&m_model, &SimulationModel::resetRequested, &playback, &Playback::reset);
    connect(&m_model.inspector, &qml::AgentInspectorModel::removeRequested, &playback,
            &Playback::removeInspectedAgent);
    connect(&m_model, &SimulationModel::speedIndexChanged, this,
            [this] { m_playback.setSpeed(speedFactors.at(m_model.speedIndex)); });
    connect(&m_model, &SimulationModel::heatMapIndexChanged, this,
            [this] { m_playback.setHeatKind(HeatKind(m_model.heatMapIndex)); });
    connect(&m_model, &SimulationModel::seedChanged, this,
            [this] { m_playback.setSeed(m_model.seed.toUInt()); });
    connect(&m_model.balance, &qml::BalanceModel::runOrCancelRequested, this,
            [this] { m_balance.isRunning() ? m_balance.resetReport() : startBalanceReport(); });
    connect(&playback, &Playback::agentSelected, this,
            [this] { m_model.setProperty("isBalanceVisible", false); });

    // Updates are throttled: at the frame rate they would be unreadable and slow down the canvas.
    m_updateTimer.setSingleShot(true);
    m_updateTimer.setInterval(150);
    connect(&m_updateTimer, &QTimer::timeout, this, &SimulationViewModel::updateModel);
    connect(&playback, &Playback::stateChanged, this, &SimulationViewModel::updateModel);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (!m_playback.isRunning())
            updateModel();
        else if (!m_updateTimer.isActive())
            m_updateTimer.start();
    });
}

void SimulationViewModel::startBalanceReport()
{
    m_model.setProperty("isBalanceVisible", true);
    m_balance.startReport(m_playback.getSeed());
}

void SimulationViewModel::updateModel()
{
    const SimulationFrame *frame = m_playback.getFrame();
    m_model.isActive = m_playback.isActive();
    m_model.isRunning = m_playback.isRunning();
    m_model.error = m_playback.getErrorMessage();
    m_model.status = frame              ? formatSimulationStatus(*frame)
                     : m_model.isActive ? tr("Surveying the level…")
                                        : QString();
    emit m_model.changed();

    m_model.chart.series.clear();
    for (const SimulationFrame::FactionHistory &history :
         frame ? frame->factions : QList<SimulationFrame::FactionHistory>())
        m_model.chart.series.append(
            {history.name, history.color, history.aliveCounts, makeFactionSymbol(history.faction)});
    emit m_model.chart.changed();
    updateAgentInspector(m_model.inspector,
                         frame && frame->inspected ? &*frame->inspected : nullptr);
}

} // namespace keepsmith::editor
