#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

constexpr float voteRange = 10; // In cells.

bool canVote(const Agent &agent, const Crowd &crowd)
{
    const std::optional<Election> &election = crowd.getGroup(agent).election;
    return election && election->id != agent.lastElectionId;
}

// Votes for a random group member within voteRange, or abstains if it finds none.
class CastVote final : public Goal {
    QString getLabel() const override { return Tr::tr("Cast the vote"); }

    State process(Agent &agent, Crowd &crowd) override
    {
        // A prime stride greater than any group size visits each member once, in scattered order.
        constexpr qint64 stride = 1'000'003;
        constexpr qint64 maxAttemptCount = 1000;
        Group &group = crowd.getGroup(agent);
        const auto memberCount = qint64(group.members.size());
        const qint64 startIndex = crowd.random.drawInteger(memberCount);
        for (qint64 i = 0; i < std::min(memberCount, maxAttemptCount); ++i) {
            const Agent &candidate =
                crowd.agents[group.members[(startIndex + i * stride) % memberCount]];
            if (candidate.id != agent.id
                && isWithin(candidate.position, agent.position, voteRange)) {
                group.election->votes.push_back(candidate.id);
                group.election->voters.push_back(agent.id);
                break;
            }
        }
        agent.lastElectionId = group.election->id;
        return State::Completed;
    }
};

// Each agent waits for a random delay, so that the user can watch the votes accumulate.
class Vote final : public CompositeGoal {
    void activate(Agent &agent, Crowd &crowd) override
    {
        addSubgoal<Wait>(crowd.random.drawInteger(
            (crowd.getGroup(agent).election->endStep - crowd.step) * 3 / 4));
        addSubgoal<CastVote>();
    }
};

const GoalRegistration voteRegistration({
    .name = "vote",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Vote"),
    .help = QT_TRANSLATE_NOOP("keepsmith::Tr",
                              "In an election, votes for a member of the group within 10 cells"),
    .defaultScore = 1,
    .rank = 20,
    .eligibility = GoalKind::Eligibility::All,
    .isApplicable = canVote,
    .createGoal = makeGoal<Vote>,
});

} // namespace

} // namespace keepsmith::model::simulation
