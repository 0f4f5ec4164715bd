#include "model/simulation/goals/AtomicGoals.h"

namespace keepsmith::model::simulation {

namespace {

constexpr int idleDurationSteps = toStepCount(10);

bool hasArrivedRecently(const Agent &agent, const Crowd &crowd)
{
    return agent.lastArrivalStep && crowd.step - *agent.lastArrivalStep < idleDurationSteps;
}

const GoalRegistration idleRegistration({
    .name = "idle",
    .label = QT_TRANSLATE_NOOP("keepsmith::Tr", "Idle"),
    .help = QT_TRANSLATE_NOOP("keepsmith::Tr", "A leader rests for 10 seconds after a walk"),
    .defaultScore = 0.06,
    .rank = 50,
    .eligibility = GoalKind::Eligibility::Leaders,
    .isApplicable = hasArrivedRecently,
    .createGoal = makeGoal<Wait>,
});

} // namespace

} // namespace keepsmith::model::simulation
