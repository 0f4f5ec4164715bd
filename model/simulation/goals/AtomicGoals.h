#pragma once

#include "model/base/Tr.h"
#include "model/simulation/Crowd.h"

// The atomic goals that composite goals are built from.

namespace keepsmith::model::simulation {

// Stands still for `stepCount` steps, or until another goal has a higher score.
class Wait final : public Goal {
public:
    explicit Wait(int stepCount = INT_MAX) : m_stepCount(stepCount) {}
    QString getLabel() const override { return Tr::tr("Wait"); }

private:
    void activate(Agent &agent, Crowd &crowd) override;
    State process(Agent &agent, Crowd &crowd) override;

    int m_stepCount;
    int m_startStep = 0;
};

// Walks straight to `target`. Completes early if other agents or a wall block the line.
class Seek final : public Goal {
public:
    explicit Seek(Vector2 target) : m_target(target) {}
    QString getLabel() const override { return Tr::tr("Seek a spot"); }

private:
    State process(Agent &agent, Crowd &crowd) override;

    Vector2 m_target;
};

// Assigns `path` to the agent's navigation and waits for the search. Fails if the destination is
// unreachable.
class FindPath final : public Goal {
public:
    explicit FindPath(std::shared_ptr<PathCache> path) : m_path(std::move(path)) {}
    QString getLabel() const override { return Tr::tr("Find a path"); }

private:
    void activate(Agent &agent, Crowd &crowd) override;
    State process(Agent &agent, Crowd &crowd) override;

    std::shared_ptr<PathCache> m_path;
};

// Follows the agent's path until it is within `arrivalRadius` cells of the destination. Fails if an
// edit makes the destination unreachable.
class FollowPath final : public Goal {
public:
    explicit FollowPath(float arrivalRadius) : m_arrivalRadius(arrivalRadius) {}
    QString getLabel() const override { return Tr::tr("Follow the path"); }

private:
    State process(Agent &agent, Crowd &crowd) override;

    float m_arrivalRadius;
};

} // namespace keepsmith::model::simulation
