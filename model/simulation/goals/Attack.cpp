#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

constexpr float attackRange = 1; // In cells.
constexpr int stepsPerAttack = toStepCount(0.5);
static_assert(stepsPerAttack % stepsPerDecision == 0);

// Returns the nearest enemy within attackRange and in line of sight, or noAgent.
int findAttackTarget(const Agent &agent, const Crowd &crowd)
{
    const auto &enemies = crowd.factions[agent.factionIndex].enemies;
    int nearestId = noAgent;
    float minDistance = attackRange;
    if (enemies.none())
        return noAgent;
    crowd.spatialHash.forEachNear(agent.position, [&](const AgentSnapshot &neighbor) {
        if (enemies[neighbor.factionIndex]
            && isWithin(neighbor.position, agent.position, minDistance)
            && crowd.navigationMesh->isLineClear(agent.position, neighbor.position)) {
            nearestId = neighbor.id;
            minDistance = getLength(neighbor.position - agent.position);
        }
    });
    return nearestId;
}

class Attack final : public Goal {
    State process(Agent &agent, Crowd &crowd) override
    {
        const int targetId = findAttackTarget(agent, crowd);
        agent.facing = normalize(crowd.agents[targetId].position - agent.position);
        if (crowd.step >= agent.nextAttackStep) {
            crowd.attacks.push_back({agent.id, targetId});
            agent.nextAttackStep = crowd.step + stepsPerAttack;
        }
        return State::Active;
    }
};

const GoalRegistration attackRegistration({
    .name = "attack",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Attack"),
    .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "Strikes a foe within one cell, twice a second"),
    .defaultScore = 1,
    .rank = 10,
    .eligibility = GoalKind::Eligibility::All,
    .isApplicable = [](const Agent &agent,
                       const Crowd &crowd) { return findAttackTarget(agent, crowd) != noAgent; },
    .createGoal = makeGoal<Attack>,
});

} // namespace

} // namespace keepsmith::model::simulation
