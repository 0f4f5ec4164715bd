#include "editor/playback/FramePainting.h"
#include "editor/playback/Playback.h"
#include "editor/tools/ToolFactories.h"
#include "editor/tools/Toolbox.h"

namespace keepsmith::editor {

namespace {

class PlayerDrag final : public Gesture {
public:
    PlayerDrag(Playback &playback, ObjectId playerId) : m_playback(playback), m_playerId(playerId)
    {
    }

    void move(const PointerState &pointer) override
    {
        // getCell() is clamped to the drawable bounds. Shift the position by the same amount.
        const QPointF clampOffset(
            pointer.getCell() - getCoveredCells({pointer.position, pointer.position}).topLeft());
        m_playback.movePlayer({m_playerId, simulation::Vector2(pointer.position + clampOffset)});
    }

    void finish() override {}

private:
    Playback &m_playback;
    ObjectId m_playerId;
};

// Acts on the running simulation and never modifies the document.
class InspectTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr("While the crowd plays, click an agent to see its mind. Drag the player, or "
                      "Shift-click to put it there.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        if (!getFrame())
            return nullptr;
        if (const auto *player = findPlayerAt(pointer))
            return std::make_unique<PlayerDrag>(getToolbox().getPlayback(), player->id);
        if (pointer.hasShift())
            return std::make_unique<PlayerDrag>(getToolbox().getPlayback(),
                                                getFrame()->players.value(0).id);
        const SimulationFrame::AgentState *agent = findAgentAt(pointer);
        getToolbox().getPlayback().inspectAgent(agent ? agent->id : simulation::noAgent);
        return nullptr;
    }

    bool cancel() override
    {
        const bool wasInspecting = getFrame() && getFrame()->inspected;
        getToolbox().getPlayback().inspectAgent(simulation::noAgent);
        return wasInspecting;
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (const SimulationFrame::AgentState *agent = pointer ? findAgentAt(*pointer) : nullptr)
            paintAgentRing(overlay, *agent, Qt::white);
    }

    Qt::CursorShape getCursor(const PointerState &pointer) const override
    {
        return findPlayerAt(pointer) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    }

private:
    const SimulationFrame *getFrame() const { return getToolbox().getPlayback().getFrame(); }
    // The radius is larger than usual because agents move.
    static double getAgentHitRadius(const PointerState &pointer)
    {
        return std::max(0.7, pointer.hitRadius * 2);
    }

    const SimulationFrame::AgentState *findAgentAt(const PointerState &pointer) const
    {
        return getFrame() && !findPlayerAt(pointer)
                   ? getFrame()->findAgentAt(pointer.position, getAgentHitRadius(pointer))
                   : nullptr;
    }

    const simulation::SimulationInput::Player *findPlayerAt(const PointerState &pointer) const
    {
        if (!getFrame())
            return nullptr;
        for (const simulation::SimulationInput::Player &player : getFrame()->players) {
            if (QLineF(player.position.toPointF(), pointer.position).length()
                <= std::max(0.6, pointer.hitRadius * 1.5))
                return &player;
        }
        return nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makeInspectTool(Toolbox &toolbox)
{
    return std::make_unique<InspectTool>(toolbox);
}

} // namespace keepsmith::editor
