#pragma once

#include "model/simulation/Crowd.h"

namespace keepsmith::model::simulation {

// Starts an election if `group` needs a leader, and ends an election that has reached its
// `endStep`.
void updateElection(Crowd &crowd, Group &group);

// Returns the living member with the most votes. The oldest wins a tie, also if nobody voted.
int findElectionWinner(const Election &election, const Group &group);

} // namespace keepsmith::model::simulation
