#include "model/simulation/SpatialHash.h"

#include <bit>
#include <numeric>

namespace keepsmith::model::simulation {

void SpatialHash::rebuild(const std::vector<Agent> &agents)
{
    const quint32 slotCount = std::bit_ceil(std::max(quint32(agents.size()) * 3, 256U));
    m_mask = slotCount - 1;
    m_stride = quint32(std::sqrt(double(slotCount))) | 1;
    m_slotStarts.assign(slotCount + 3, 0);
    for (const Agent &agent : agents)
        m_slotStarts[getSlotIndex(toCell(agent.position))] += int(agent.isAlive);
    std::partial_sum(m_slotStarts.begin(), m_slotStarts.end(), m_slotStarts.begin());
    m_agents.resize(m_slotStarts.back());
    for (const Agent &agent : agents) {
        if (agent.isAlive) {
            m_agents[--m_slotStarts[getSlotIndex(toCell(agent.position))]] = {
                agent.position, agent.navigation.isMoving ? agent.facing : Vector2(), agent.id,
                agent.factionIndex};
        }
    }
}

} // namespace keepsmith::model::simulation
