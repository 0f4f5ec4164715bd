#include "model/simulation/GoalSelection.h"

namespace keepsmith::model::simulation {

namespace {

bool isEligible(GoalKind::Eligibility eligibility, const Agent &agent, const Group &group)
{
    const bool isLeader = group.leader == agent.id || !group.getSpawner().hasLeaders;
    return eligibility == GoalKind::Eligibility::All
           || (eligibility == GoalKind::Eligibility::Leaders) == isLeader;
}

} // namespace

float getGoalScore(int goalKindIndex, const Agent &agent, const Crowd &crowd)
{
    const GoalKind &kind = getGoalKinds()[goalKindIndex];
    const Group &group = crowd.getGroup(agent);
    return isEligible(kind.eligibility, agent, group) && kind.isApplicable(agent, crowd)
               ? group.getSpawner().goalScores[goalKindIndex]
               : 0;
}

void selectGoal(Agent &agent, Crowd &crowd)
{
    const QList<float> &scores = crowd.getGroup(agent).getSpawner().goalScores;
    int bestKindIndex = -1;
    float bestScore = 0;
    for (int kindIndex = 0; kindIndex < scores.size(); ++kindIndex) {
        if (scores[kindIndex] > bestScore && getGoalScore(kindIndex, agent, crowd) > 0) {
            bestKindIndex = kindIndex;
            bestScore = scores[kindIndex];
        }
    }
    if (bestKindIndex != agent.goalKindIndex || (agent.goal && agent.goal->isFinished())) {
        agent.goalKindIndex = bestKindIndex;
        agent.goal = bestKindIndex < 0 ? nullptr : getGoalKinds()[bestKindIndex].createGoal();
        agent.navigation = {};
    }
    if (agent.goal)
        agent.goal->update(agent, crowd);
}

const char *getGoalName(const Agent &agent)
{
    return agent.goalKindIndex < 0 ? "wait" : getGoalKinds()[agent.goalKindIndex].name;
}

} // namespace keepsmith::model::simulation
