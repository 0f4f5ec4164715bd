#include "model/simulation/Goal.h"

#include <algorithm>

namespace keepsmith::model::simulation {

namespace {

std::vector<GoalKind> &getGoalRegistry()
{
    static std::vector<GoalKind> kinds;
    return kinds;
}

} // namespace

Goal::State Goal::update(Agent &agent, Crowd &crowd)
{
    if (m_state == State::Inactive) {
        m_state = State::Active;
        activate(agent, crowd);
    }
    if (m_state == State::Active)
        m_state = process(agent, crowd);
    return m_state;
}

QList<std::pair<QString, Goal::State>> CompositeGoal::getSubgoalStates() const
{
    QList<std::pair<QString, State>> states;
    for (const auto &subgoal : m_subgoals)
        states.append({subgoal->getLabel(), subgoal->getState()});
    return states;
}

Goal::State CompositeGoal::process(Agent &agent, Crowd &crowd)
{
    for (const auto &subgoal : m_subgoals) {
        if (const State state = subgoal->update(agent, crowd); state != State::Completed)
            return state;
    }
    return State::Completed;
}

GoalRegistration::GoalRegistration(const GoalKind &kind) noexcept
{
    auto &kinds = getGoalRegistry();
    kinds.insert(std::ranges::upper_bound(kinds, kind.rank, {}, &GoalKind::rank), kind);
}

const std::vector<GoalKind> &getGoalKinds()
{
    return getGoalRegistry();
}

} // namespace keepsmith::model::simulation
