#pragma once

#include "model/simulation/Crowd.h"

// Agent spawning and removal.

namespace keepsmith::model::simulation {

// Creates a group for each new source, updates the settings of existing groups, and removes the
// agents of groups whose source is gone. A group whose faction or count changed is recreated.
Status syncGroups(Crowd &crowd, const QList<SimulationInput::SpawnSource> &sources);

void spawnWaveIfDue(Crowd &crowd, Group &group);

// Marks the living agents `agentIds` as dead and removes them from their groups.
void removeAgents(Crowd &crowd, const std::vector<int> &agentIds);

} // namespace keepsmith::model::simulation
