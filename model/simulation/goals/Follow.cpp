#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

// Returns the path of `leader`, or a path to its position if it has none.
const std::shared_ptr<PathCache> &getLeaderPath(Group &group, const Agent &leader)
{
    if (leader.navigation.path)
        return leader.navigation.path;
    if (!group.pathToLeader || !isWithin(group.pathToLeader->getDestination(), leader.position, 2))
        group.pathToLeader = std::make_shared<PathCache>(leader.position);
    return group.pathToLeader;
}

// Returns a random position within `radius` and in line of sight of `center`, so that a group
// spreads out instead of competing for one point.
Vector2 pickPositionNear(Vector2 center, float radius, Crowd &crowd)
{
    for (int attempt = 0; attempt < 8; ++attempt) {
        const Vector2 position = center + crowd.random.drawPointInCircle(radius);
        if (crowd.navigationMesh->isLineClear(center, position))
            return position;
    }
    return center;
}

class Follow final : public CompositeGoal {
    State process(Agent &agent, Crowd &crowd) override
    {
        Group &group = crowd.getGroup(agent);
        const std::shared_ptr<PathCache> &path = getLeaderPath(group, crowd.agents[group.leader]);
        if (path != m_path) {
            m_path = path;
            const float radius = 0.5F + 0.45F * std::sqrt(float(group.members.size()));
            clearSubgoals();
            addSubgoal<FindPath>(path);
            addSubgoal<FollowPath>(radius);
            addSubgoal<Seek>(pickPositionNear(path->getDestination(), radius, crowd));
            addSubgoal<Wait>();
        }
        return CompositeGoal::process(agent, crowd);
    }

    std::shared_ptr<PathCache> m_path;
};

const GoalRegistration followRegistration({
    .name = "follow",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Follow"),
    .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "A follower heads for its leader's goal"),
    .defaultScore = 0.9,
    .rank = 30,
    .eligibility = GoalKind::Eligibility::Followers,
    .isApplicable = [](const Agent &agent,
                       const Crowd &crowd) { return crowd.getGroup(agent).leader != noAgent; },
    .createGoal = makeGoal<Follow>,
});

} // namespace

} // namespace keepsmith::model::simulation
