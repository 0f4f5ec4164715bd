#pragma once

#include "model/simulation/SimulationInput.h"

#include <DetourCrowd.h>

namespace keepsmith::test {

// Runs DetourCrowd on a level's walkable cells, with the agent settings and the "medium" obstacle
// avoidance of the Recast demo.
class DetourSimulation {
public:
    // Builds the navigation mesh from `footing` with Recast.
    DetourSimulation(const Grid<Footing> &footing, int maxAgentCount);

    // Adds an agent and plans its path synchronously. DetourCrowd's path queue searches only 100
    // polygons per step across all agents, so most of a large crowd would never reach its target.
    void addAgent(simulation::Vector2 position, simulation::Vector2 target);
    void advanceStep();
    simulation::Vector2 getAgentPosition(int agentIndex);

private:
    dtNavMesh m_mesh;
    dtNavMeshQuery m_query;
    dtCrowd m_crowd;
};

} // namespace keepsmith::test
