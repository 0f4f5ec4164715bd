#pragma once

#include "model/simulation/SimulationInput.h"
#include "model/simulation/Steering.h"

#include <bitset>

namespace keepsmith::model::simulation {

struct Election {
    int id = 0; // Unique within a simulation run.
    int endStep = 0;
    std::vector<int> votes;  // The agent that each vote is for.
    std::vector<int> voters; // The agent that cast each vote.
};

// The agents of one spawner.
struct Group {
    SimulationInput::SpawnSource source;
    int factionIndex = 0;
    std::vector<int> members; // The ids of the living agents, oldest first.
    int leader = noAgent;
    int electionStep = 0; // The step at which the leader was elected.
    std::optional<Election> election;
    // Used while the leader has no path of its own.
    std::shared_ptr<PathCache> pathToLeader;
    int spawnedWaveCount = 0;
    int nextWaveStep = 0;

    const Spawner &getSpawner() const { return source.spawner; }
    bool hasWavesLeft() const
    {
        return spawnedWaveCount < getSpawner().waveCount && !source.cells.isEmpty();
    }
};

struct Faction {
    QString name;
    QColor color; // The color of the faction's first spawner.
    int spawnedCount = 0;
    int aliveCount = 0;
    int attackCount = 0;
    int killCount = 0;
    int electionCount = 0; // Includes elections in progress.
    std::bitset<maxFactions> enemies;
};

struct AttackEvent {
    int attacker;
    int target;
};

// The state of one simulation run, which the functions in Simulation.h update. The same input and
// seed produce the same run for any number of threads.
struct Crowd {
    explicit Crowd(quint32 seed) : random(seed) {}

    int step = 0;
    std::shared_ptr<const NavigationMesh> navigationMesh;
    QList<SimulationInput::Player> players;
    std::vector<Faction> factions; // In the order of their first spawners.
    std::vector<Group> groups;
    std::vector<Agent> agents;
    int lastElectionId = 0;

    RandomNumberGenerator random;
    PathPlanner planner;
    SpatialHash spatialHash;
    std::vector<SteeringForces> steeringForces; // Indexed by agent id.
    // The attacks of the current step. They are resolved together, so that no faction acts first.
    std::vector<AttackEvent> attacks;
    std::vector<int> killedAgents; // The agents killed in the current step.

    double getTime() const { return double(step) / stepsPerSecond; }
    const Group &getGroup(const Agent &agent) const { return groups[agent.groupIndex]; }
    Group &getGroup(const Agent &agent) { return groups[agent.groupIndex]; }
    bool isLeader(const Agent &agent) const { return getGroup(agent).leader == agent.id; }
};

} // namespace keepsmith::model::simulation
