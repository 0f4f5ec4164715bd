#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

constexpr float lookRange = 4; // In cells.

std::optional<Vector2> findVisiblePlayer(const Agent &agent, const Crowd &crowd)
{
    for (const SimulationInput::Player &player : crowd.players) {
        if (isWithin(player.position, agent.position, lookRange)
            && crowd.navigationMesh->isLineClear(agent.position, player.position)) {
            return player.position;
        }
    }
    return std::nullopt;
}

class Look final : public Goal {
    State process(Agent &agent, Crowd &crowd) override
    {
        agent.facing = normalize(*findVisiblePlayer(agent, crowd) - agent.position);
        return State::Active;
    }
};

const GoalRegistration lookRegistration({
    .name = "look",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Look at player"),
    .help = QT_TRANSLATE_NOOP(
        "keepsmith::Tr", "A leader stops and faces a player marker that it sees within 4 cells"),
    .defaultScore = 0.06,
    .rank = 40,
    .eligibility = GoalKind::Eligibility::Leaders,
    .isApplicable = [](const Agent &agent,
                       const Crowd &crowd) { return findVisiblePlayer(agent, crowd).has_value(); },
    .createGoal = makeGoal<Look>,
});

} // namespace

} // namespace keepsmith::model::simulation
