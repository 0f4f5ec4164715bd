#include "tests/support/SimulationHelpers.h"

#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::test {

using namespace simulation;

namespace {

QList<Vector2> groupDestinations;

class DestinationGoal final : public CompositeGoal {
    void activate(Agent &agent, Crowd &) override
    {
        addSubgoal<FindPath>(std::make_shared<PathCache>(groupDestinations[agent.groupIndex]));
        addSubgoal<FollowPath>(1.0F);
        addSubgoal<Wait>();
    }
};

const GoalRegistration destinationGoalRegistration({
    .name = "march",
    .label = "March",
    .help = "",
    .defaultScore = 0.5,
    .rank = 100,
    .eligibility = GoalKind::Eligibility::Leaders,
    .isApplicable = [](const Agent &agent,
                       const Crowd &) { return agent.groupIndex < groupDestinations.size(); },
    .createGoal = makeGoal<DestinationGoal>,
});

} // namespace

ObjectId addSpawner(ProjectBuilder &builder, QRect area, const QString &faction, int agentCount,
                    Properties properties)
{
    properties.insert({{"faction", faction}, {"count", agentCount}});
    return builder.addObject({.type = ObjectType::spawner, .area = area, .properties = properties});
}

Crowd startCrowd(const ProjectBuilder &builder, quint32 seed)
{
    return unwrapOrAbort(startSimulation(makeSimulationInput(builder.makeScene()), seed));
}

void simulateFor(Crowd &crowd, double seconds)
{
    for (int remainingSteps = toStepCount(seconds); remainingSteps > 0; --remainingSteps)
        advanceSimulation(crowd);
}

ScopedDestinationGoal::ScopedDestinationGoal(const QList<Vector2> &destinationByGroup)
{
    groupDestinations = destinationByGroup;
}

ScopedDestinationGoal::~ScopedDestinationGoal()
{
    groupDestinations.clear();
}

} // namespace keepsmith::test
