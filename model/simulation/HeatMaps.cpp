#include "model/simulation/HeatMaps.h"

namespace keepsmith::model::simulation {

void HeatMaps::recordStep(const Crowd &crowd)
{
    for (const int id : crowd.killedAgents)
        deaths.add(toCell(crowd.agents[id].position));
    // Samples each agent three times per second, which is about once per cell that it crosses.
    constexpr std::size_t samplePeriodSteps = stepsPerSecond / 3;
    for (std::size_t id = crowd.step % samplePeriodSteps; id < crowd.agents.size();
         id += samplePeriodSteps) {
        const Agent &agent = crowd.agents[id];
        // Blocking in the destination area is caused by the group, not by the level's layout.
        const bool isCongested = agent.isBlocked() && agent.navigation.segment.edge;
        if (agent.navigation.isMoving)
            (isCongested ? congestion : traffic).add(toCell(agent.position));
    }
}

} // namespace keepsmith::model::simulation
