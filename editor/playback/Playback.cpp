#include "editor/playback/Playback.h"

namespace keepsmith::editor {

Playback::Playback(Workspace &workspace) : m_workspace(workspace)
{
    m_tickTimer.setTimerType(Qt::PreciseTimer);
    m_tickTimer.setInterval(1000 / simulation::stepsPerSecond);
    connect(&m_tickTimer, &QTimer::timeout, this, &Playback::handleTick);
    connect(&workspace, &Workspace::aboutToSwitch, this, &Playback::reset);
    connect(&workspace, &Workspace::changed, this, &Playback::syncWithDocument);
    connect(&workspace, &Workspace::committed, this, &Playback::syncWithDocument);
}

void Playback::togglePlayPause()
{
    isRunning() ? m_tickTimer.stop() : m_tickTimer.start();
    m_tickClock.start();
    // Starting at half a step makes a slightly early or late tick still yield one step.
    m_pendingSteps = 0.5;
    m_commands.stepCount = 0;
    startPlayback();
}

void Playback::step()
{
    m_tickTimer.stop();
    m_commands.stepCount += simulation::toStepCount(0.1);
    startPlayback();
}

void Playback::reset()
{
    if (!isActive() && m_startError.isEmpty())
        return;
    m_tickTimer.stop();
    m_runner.reset();
    m_lastSentState = {};
    m_commands = {.heatKind = m_commands.heatKind};
    m_isAwaitingFrame = false;
    m_frame.reset();
    m_startError.clear();
    emit stateChanged();
    emit frameChanged();
}

void Playback::setHeatKind(HeatKind kind)
{
    m_commands.heatKind = kind;
    sendCommands();
}

void Playback::inspectAgent(int agentId)
{
    m_commands.inspectedAgentId = agentId;
    sendCommands();
    if (agentId != simulation::noAgent)
        emit agentSelected();
}

void Playback::removeInspectedAgent()
{
    if (m_commands.inspectedAgentId != simulation::noAgent)
        m_commands.removedAgentIds.append(
            std::exchange(m_commands.inspectedAgentId, simulation::noAgent));
    sendCommands();
}

void Playback::movePlayer(const simulation::SimulationInput::Player &player)
{
    m_commands.draggedPlayer = player;
    sendCommands();
}

void Playback::startPlayback()
{
    if (!isActive()) {
        m_runner = std::make_shared<SimulationRunner>(m_seed);
        m_levelId = m_workspace.getDocument().getLevel().id;
        m_commands.scene = m_workspace.getDocument().getScene();
        m_lastSentState = {m_workspace.getDocument().getProject(), false};
        m_startError.clear();
        emit started();
    }
    sendCommands();
    emit stateChanged();
}

void Playback::syncWithDocument()
{
    const Document &document = m_workspace.getDocument();
    // Clear a start error, because the edit may have fixed its cause.
    if (isActive() ? document.getLevel().id != m_levelId : !m_startError.isEmpty())
        reset();
    if (!isActive())
        return;
    // Each edit emits both changed() and committed(). Send it only once.
    const std::pair currentState(document.getProject(), document.isInGesture());
    if (std::exchange(m_lastSentState, currentState) == currentState)
        return;
    m_commands.scene = document.getScene();
    m_commands.isPreview = document.isInGesture();
    sendCommands();
}

// Converts elapsed time into steps. The backlog is limited to about 0.2 seconds, so a simulation
// that cannot keep up runs more slowly.
void Playback::handleTick()
{
    const double stepRate = simulation::stepsPerSecond * m_speed;
    m_pendingSteps += double(m_tickClock.restart()) / 1000 * stepRate;
    const int stepCount = int(m_pendingSteps);
    m_pendingSteps -= stepCount;
    m_commands.stepCount = std::min(m_commands.stepCount + stepCount, int(stepRate / 5) + 1);
    if (stepCount > 0)
        sendCommands();
}

// Commands accumulate while a frame is being computed, so a drag cannot queue more work than the
// runner can process.
void Playback::sendCommands()
{
    m_hasPendingCommands = m_isAwaitingFrame;
    if (!isActive() || std::exchange(m_isAwaitingFrame, true))
        return;
    m_commands.canDropSteps = isRunning();
    const SimulationRunner::Commands commands =
        std::exchange(m_commands, {.inspectedAgentId = m_commands.inspectedAgentId,
                                   .heatKind = m_commands.heatKind});
    m_jobQueue.start(
        [runner = m_runner, commands](Progress &) { return runner->execute(commands); },
        [this, runner = std::weak_ptr(m_runner)](const auto &frame) {
            if (isActive() && runner.lock() == m_runner)
                receiveFrame(frame);
        });
}

void Playback::receiveFrame(const Result<std::shared_ptr<const SimulationFrame>> &frame)
{
    m_isAwaitingFrame = false;
    if (!frame) {
        reset();
        m_startError = frame.error().message;
        emit stateChanged();
        return;
    }
    const auto previousFrame = std::exchange(m_frame, *frame);
    if (m_hasPendingCommands)
        sendCommands();
    if (!previousFrame || previousFrame->errorMessage != m_frame->errorMessage)
        emit stateChanged();
    emit frameChanged();
}

} // namespace keepsmith::editor
