#pragma once

#include "model/simulation/Crowd.h"

namespace keepsmith::model::simulation {

inline constexpr int maxSimulationSeconds = 86'400; // The limit for a headless run.

// Returns a crowd in which the first waves have spawned. Fails if `input` has an error.
Result<Crowd> startSimulation(const SimulationInput &input, quint32 seed);

// Advances by one fixed step: computes steering forces, selects goals, resolves attacks and moves
// the agents. A large crowd is steered in parallel on getWorkerPool().
void advanceSimulation(Crowd &crowd);

// Applies an edited level to a running simulation as far as possible, and returns the error of
// `input`, if any. An agent inside a new wall moves to the nearest walkable cell.
Status updateSimulationInput(Crowd &crowd, const SimulationInput &input);

// Removes the agent without crediting a kill. Ignores an invalid id or a dead agent.
void removeAgent(Crowd &crowd, int agentId);

// Returns the only faction with living agents or pending waves, or null if there is not exactly
// one.
const Faction *findWinningFaction(const Crowd &crowd);

} // namespace keepsmith::model::simulation
