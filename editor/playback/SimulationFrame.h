#pragma once

#include "model/simulation/Crowd.h"

#include <QImage>

namespace keepsmith::editor {

enum class HeatKind { None, Traffic, Congestion, Deaths };

// A snapshot of a simulation for display. The Crowd itself is accessed only on the worker thread.
struct SimulationFrame {
    struct AgentState {
        int id = 0;
        int faction = 0;
        QRgb color = 0;
        simulation::Vector2 position;
        simulation::Vector2 facing;
        bool isLeader = false;
        bool isAttacking = false;
    };

    struct ElectionState {
        QPointF position;
        QList<QLineF> votes; // From voter to candidate. Truncated in a large group.
        int voteCount = 0;
        int voterCount = 0;
        int secondsLeft = 0;
    };

    // Marks the position of a recent event and fades out.
    struct FadingMarker {
        QPointF position;
        QRgb color = 0;
        double age = 0; // From 0 (new) to 1 (invisible).
    };

    enum class Role { Leader, Follower, Voter, Independent };

    struct InspectedAgent {
        AgentState agent;
        QString factionName;
        Role role = Role::Independent;
        int goalKind = -1;
        QList<std::pair<QString, simulation::Goal::State>> subgoals;
        QList<float> scores; // Indexed by goal kind.
        QList<QPolygonF> path;
    };

    struct FactionHistory {
        int faction = 0;
        QString name;
        QColor color;
        // Sampled at equal intervals, followed by the current count.
        QList<int> aliveCounts;
    };

    int step = 0;
    std::vector<AgentState> agents;
    QList<ElectionState> elections;
    QList<FadingMarker> deaths;
    QList<FadingMarker> electedLeaders;
    QList<simulation::SimulationInput::Player> players;
    std::optional<InspectedAgent> inspected;
    QList<FactionHistory> factions;
    std::optional<QString> winnerName; // Set only if several factions have spawned.
    QImage heatImage;
    QRect heatArea; // In cells.
    QString errorMessage;

    // Returns the agent nearest to `position`, or null if none is within `radius` cells.
    const AgentState *findAgentAt(QPointF position, double radius) const;
};

// Returns a frame with the fields that depend only on the current state of `crowd`: agents,
// elections, players, the winner and the inspected agent. `inspectedAgentId` can be noAgent.
SimulationFrame captureFrame(const simulation::Crowd &crowd, int inspectedAgentId);

} // namespace keepsmith::editor
