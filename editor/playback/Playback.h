#pragma once

#include "editor/document/Workspace.h"
#include "editor/playback/SimulationRunner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace keepsmith::editor {

// Runs the crowd simulation of the current level on a worker thread and forwards every edit to it.
// It never modifies the document. Switching to another level or tab resets the simulation.
class Playback final : public QObject {
    Q_OBJECT

public:
    explicit Playback(Workspace &workspace);

    // Returns true from the first togglePlayPause() or step() until reset().
    bool isActive() const { return m_runner != nullptr; }
    bool isRunning() const { return m_tickTimer.isActive(); }
    // Returns whether a frame is being computed.
    bool isBusy() const { return m_isAwaitingFrame; }
    // Returns the latest frame, or null while playback is inactive or the first frame is being
    // computed.
    const SimulationFrame *getFrame() const { return m_frame.get(); }
    // Returns why the simulation could not start or could not apply an edit, or an empty string.
    QString getErrorMessage() const { return m_frame ? m_frame->errorMessage : m_startError; }

    void togglePlayPause();
    // Pauses and advances the simulation by 0.1 seconds.
    void step();
    void reset();

    quint32 getSeed() const { return m_seed; }
    void setSeed(quint32 seed) { m_seed = seed; } // Applies from the next start.
    void setSpeed(double speed) { m_speed = speed; }
    void setHeatKind(HeatKind kind);

    void inspectAgent(int agentId);
    void removeInspectedAgent();
    // Moves `player` in the simulation only. A null `player.id` denotes an additional player that
    // has no marker in the level.
    void movePlayer(const simulation::SimulationInput::Player &player);

signals:
    void started();
    void stateChanged(); // isActive(), isRunning() or getErrorMessage() changed.
    void frameChanged();
    void agentSelected();

private:
    void startPlayback();
    void syncWithDocument();
    void handleTick();
    void sendCommands();
    void receiveFrame(const Result<std::shared_ptr<const SimulationFrame>> &frame);

    Workspace &m_workspace;
    LevelId m_levelId;
    // The project last sent to the runner, and whether it was a gesture preview.
    std::pair<Project, bool> m_lastSentState;
    quint32 m_seed = 1;
    double m_speed = 1;
    std::shared_ptr<SimulationRunner> m_runner;
    SimulationRunner::Commands m_commands;
    bool m_hasPendingCommands = false;
    bool m_isAwaitingFrame = false;
    std::shared_ptr<const SimulationFrame> m_frame;
    QString m_startError;

    QTimer m_tickTimer;
    QElapsedTimer m_tickClock;
    double m_pendingSteps = 0;
    JobQueue m_jobQueue;
};

} // namespace keepsmith::editor
