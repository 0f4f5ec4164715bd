#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

// Returns a random reachable position. In a very large component it prefers one within maxDistance,
// so that the search cost is independent of the level size.
Vector2 pickExplorationTarget(const Agent &agent, Crowd &crowd)
{
    constexpr int largeComponentCellCount = 40'000;
    constexpr float maxDistance = 128;
    const NavigationMesh &mesh = *crowd.navigationMesh;
    for (int attempt = 0;
         attempt < 32 && mesh.countReachableCells(agent.getArea()) > largeComponentCellCount;
         ++attempt) {
        const QPoint cell = toCell(agent.position + crowd.random.drawPointInCircle(maxDistance));
        if (mesh.canReach(agent.getArea(), mesh.getAreaAt(cell)))
            return toCellCenter(cell);
    }
    return toCellCenter(mesh.pickRandomCell(agent.getArea(), crowd.random));
}

class Explore final : public CompositeGoal {
    void activate(Agent &agent, Crowd &crowd) override
    {
        addSubgoal<FindPath>(std::make_shared<PathCache>(pickExplorationTarget(agent, crowd)));
        addSubgoal<FollowPath>(0.75F);
    }

    State process(Agent &agent, Crowd &crowd) override
    {
        const State state = CompositeGoal::process(agent, crowd);
        if (state == State::Completed)
            agent.lastArrivalStep = crowd.step;
        return state;
    }
};

const GoalRegistration exploreRegistration({
    .name = "explore",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Explore"),
    .help = QT_TRANSLATE_NOOP("keepsmith::Tr",
                              "A leader walks to a random place that it can reach"),
    .defaultScore = 0.05,
    .rank = 60,
    .eligibility = GoalKind::Eligibility::Leaders,
    .isApplicable = [](const Agent &, const Crowd &) { return true; },
    .createGoal = makeGoal<Explore>,
});

} // namespace

} // namespace keepsmith::model::simulation
