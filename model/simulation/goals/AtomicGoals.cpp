#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

void Wait::activate(Agent &agent, Crowd &crowd)
{
    agent.navigation = {};
    m_startStep = crowd.step;
}

Goal::State Wait::process(Agent &, Crowd &crowd)
{
    return crowd.step - m_startStep < m_stepCount ? State::Active : State::Completed;
}

Goal::State Seek::process(Agent &agent, Crowd &crowd)
{
    const bool isDone = isWithin(agent.position, m_target, agentRadius) || agent.isBlocked()
                        || !crowd.navigationMesh->isLineClear(agent.position, m_target);
    agent.navigation = isDone ? Navigation() : Navigation::makeSeeking(m_target);
    return isDone ? State::Completed : State::Active;
}

void FindPath::activate(Agent &agent, Crowd &)
{
    agent.navigation = Navigation::makeFollowing(m_path);
}

Goal::State FindPath::process(Agent &agent, Crowd &crowd)
{
    if (!crowd.planner.canReachDestination(*m_path, agent.getArea()))
        return State::Failed;
    return agent.navigation.isMoving ? State::Completed : State::Active;
}

Goal::State FollowPath::process(Agent &agent, Crowd &crowd)
{
    const Navigation &navigation = agent.navigation;
    if (!navigation.isMoving)
        return crowd.planner.canReachDestination(*navigation.path, agent.getArea()) ? State::Active
                                                                                    : State::Failed;
    const PathSegment &segment = navigation.segment;
    const Vector2 nextPoint =
        segment.edge ? segment.edge->findNearestPoint(segment.waypoint) : segment.waypoint;
    return segment.remainingDistance < m_arrivalRadius
                   && isWithin(agent.position, nextPoint,
                               m_arrivalRadius - segment.remainingDistance)
               ? State::Completed
               : State::Active;
}

} // namespace keepsmith::model::simulation
