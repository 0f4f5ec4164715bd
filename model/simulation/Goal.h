#pragma once

#include "model/simulation/SimulationMath.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace keepsmith::model::simulation {

struct Agent;
struct Crowd;

// An activity of an agent. It is updated once per stepsPerDecision, and moves the agent only by
// setting Agent::navigation, which steering follows at every step.
class Goal {
public:
    enum class State { Inactive, Active, Completed, Failed };

    virtual ~Goal() = default;

    State getState() const { return m_state; }
    bool isFinished() const { return m_state > State::Active; }
    State update(Agent &agent, Crowd &crowd);

    // Returns the translated label and the state of each subgoal of a composite goal.
    virtual QList<std::pair<QString, State>> getSubgoalStates() const { return {}; }
    virtual QString getLabel() const { return {}; }

protected:
    virtual void activate(Agent &, Crowd &) {}
    virtual State process(Agent &agent, Crowd &crowd) = 0;

private:
    State m_state = State::Inactive;
};

// A goal that runs its subgoals in sequence. It fails as soon as one of them fails.
class CompositeGoal : public Goal {
public:
    QList<std::pair<QString, State>> getSubgoalStates() const override;

protected:
    template <typename Subgoal, typename... Arguments>
    void addSubgoal(Arguments... arguments)
    {
        m_subgoals.push_back(std::make_unique<Subgoal>(std::move(arguments)...));
    }
    void clearSubgoals() { m_subgoals.clear(); }
    State process(Agent &agent, Crowd &crowd) override;

private:
    std::vector<std::unique_ptr<Goal>> m_subgoals;
};

// A goal evaluator: decides when a goal applies, and creates it. A file in goals/ declares one with
// a GoalRegistration, which also adds its score to spawner panels, scripts and exports.
struct GoalKind {
    // In a group without leaders, every agent counts as a leader.
    enum class Eligibility { All, Followers, Leaders };

    const char *name;  // Appears in traces. The property name is this plus "Score".
    const char *label; // `label` and `help` are marked for translation.
    const char *help;
    double defaultScore;
    int rank; // Unique. The lower rank wins a tie between scores.
    Eligibility eligibility;
    bool (*isApplicable)(const Agent &agent, const Crowd &crowd);
    std::unique_ptr<Goal> (*createGoal)();
};

template <typename Kind>
std::unique_ptr<Goal> makeGoal()
{
    return std::make_unique<Kind>();
}

struct GoalRegistration {
    explicit GoalRegistration(const GoalKind &kind) noexcept;
};

// Returns the registered goal kinds, sorted by rank.
const std::vector<GoalKind> &getGoalKinds();

} // namespace keepsmith::model::simulation
