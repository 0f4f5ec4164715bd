#pragma once

#include "model/simulation/SpatialHash.h"

// Neither function reads data that it writes for another agent, so both can run in parallel.

namespace keepsmith::model::simulation {

// The influence of nearby agents on one agent.
struct SteeringForces {
    Vector2 separation;  // Points away from overlapping agents.
    float avoidance = 0; // The lateral steering strength. Positive is to the right.
    float queueGap = 1;  // The distance to the agent ahead in a queue, in cells.
};

SteeringForces computeSteeringForces(const AgentSnapshot &self, const SpatialHash &spatialHash);

// Moves `agent` by one step according to its navigation, avoiding walls and other agents.
void steerAgent(Agent &agent, const SteeringForces &forces, const NavigationMesh &mesh);

} // namespace keepsmith::model::simulation
