#pragma once

#include "model/simulation/Agent.h"

namespace keepsmith::model::simulation {

// The state of an agent that is visible to other agents.
struct AgentSnapshot {
    Vector2 position;
    Vector2 heading; // Zero if the agent is not moving.
    int id;
    int factionIndex;
};

// The living agents at the start of the step, sorted by cell. Cells wrap around a table whose size
// is proportional to the agent count, so the cost is independent of the level size.
class SpatialHash {
public:
    void rebuild(const std::vector<Agent> &agents);
    std::span<const AgentSnapshot> getAll() const { return m_agents; }

    // Calls visit(snapshot) for at least the agents within one cell of `position`, in a
    // deterministic order.
    template <typename Visit>
    void forEachNear(Vector2 position, Visit visit) const
    {
        const quint32 firstSlot = getSlotIndex(toCell(position) - QPoint(1, 1));
        for (quint32 row = 0; row < 3; ++row) {
            const quint32 slot = (firstSlot + row * m_stride) & m_mask;
            visitSlots(slot, slot + 3, visit);
            if (slot + 2 > m_mask)
                visitSlots(0, (slot + 3) & m_mask, visit);
        }
    }

private:
    quint32 getSlotIndex(QPoint cell) const
    {
        return (quint32(cell.y()) * m_stride + quint32(cell.x())) & m_mask;
    }

    template <typename Visit>
    void visitSlots(quint32 firstSlot, quint32 endSlot, Visit &visit) const
    {
        const AgentSnapshot *endSnapshot = m_agents.data() + m_slotStarts[endSlot];
        for (const AgentSnapshot *snapshot = m_agents.data() + m_slotStarts[firstSlot];
             snapshot != endSnapshot; ++snapshot)
            visit(*snapshot);
    }

    quint32 m_mask = 0;
    quint32 m_stride = 0;
    // For each slot, its first index in m_agents. A few empty slots follow the last.
    std::vector<int> m_slotStarts;
    std::vector<AgentSnapshot> m_agents;
};

} // namespace keepsmith::model::simulation
