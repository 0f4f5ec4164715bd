#pragma once

#include "model/simulation/Crowd.h"

namespace keepsmith::model::simulation {

// Returns the score that the spawner of `agent` gives the goal kind, or 0 if it does not apply.
float getGoalScore(int goalKindIndex, const Agent &agent, const Crowd &crowd);

// Switches `agent` to the applicable goal with the highest score, and updates that goal.
void selectGoal(Agent &agent, Crowd &crowd);

// Returns the name of the agent's current goal, as it appears in a trace.
const char *getGoalName(const Agent &agent);

} // namespace keepsmith::model::simulation
