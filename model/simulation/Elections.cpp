#include "model/simulation/Elections.h"

namespace keepsmith::model::simulation {

void updateElection(Crowd &crowd, Group &group)
{
    if (!group.getSpawner().hasLeaders || group.members.empty()) {
        group.leader = noAgent;
        group.election.reset();
    } else if (group.election && crowd.step >= group.election->endStep) {
        group.leader = findElectionWinner(*group.election, group);
        group.electionStep = crowd.step;
        group.election.reset();
    } else if (!group.election && group.leader == noAgent) {
        group.election = {++crowd.lastElectionId,
                          crowd.step + group.getSpawner().electionDurationSteps};
        ++crowd.factions[group.factionIndex].electionCount;
    }
}

int findElectionWinner(const Election &election, const Group &group)
{
    std::vector<int> votes = election.votes;
    std::ranges::sort(votes);
    return *std::ranges::max_element(group.members, {}, [&](int member) {
        return std::ranges::equal_range(votes, member).size();
    });
}

} // namespace keepsmith::model::simulation
