#pragma once

#include "editor/playback/SimulationFrame.h"
#include "model/simulation/HeatMaps.h"

#include <deque>

namespace keepsmith::editor {

// Owns a running simulation and its statistics. It is used on a worker thread, by one job at a
// time.
class SimulationRunner {
public:
    // The requests accumulated since the last frame.
    struct Commands {
        std::optional<Scene> scene;
        bool isPreview = false; // True if `scene` belongs to an unfinished gesture.
        int stepCount = 0;
        // Allows dropping the steps that exceed the time budget of a frame.
        bool canDropSteps = false;
        QList<int> removedAgentIds;
        std::optional<simulation::SimulationInput::Player> draggedPlayer;
        int inspectedAgentId = simulation::noAgent;
        HeatKind heatKind = HeatKind::None;
    };

    explicit SimulationRunner(quint32 seed) : m_seed(seed) {}

    // Applies `commands` and returns the resulting frame. The first call must provide
    // `commands.scene`, and fails if that scene cannot be simulated.
    Result<std::shared_ptr<const SimulationFrame>> execute(const Commands &commands);

private:
    void updateScene(const Scene &scene, bool isPreview);
    void updatePlayerPositions();
    void advanceStep();
    void recordAliveCounts();
    void renderHeatImage(HeatKind kind);

    quint32 m_seed;
    simulation::SimulationInput m_input;
    std::optional<simulation::Crowd> m_crowd;
    QString m_errorMessage;
    // Overrides the positions of player markers in the simulation only.
    QMap<ObjectId, simulation::Vector2> m_draggedPlayerPositions;

    std::deque<std::pair<int, int>> m_recentDeaths; // Pairs of step and agent id.
    QList<QList<int>> m_aliveCounts;                // Samples by faction index.
    int m_stepsPerSample = simulation::stepsPerSecond / 2;
    simulation::HeatMaps m_heatMaps;
    HeatKind m_heatKind = HeatKind::None;
    int m_heatImageStep = 0;
    QImage m_heatImage;
    QRect m_heatArea;
};

} // namespace keepsmith::editor
