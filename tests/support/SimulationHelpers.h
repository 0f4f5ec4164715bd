#pragma once

#include "model/simulation/Simulation.h"
#include "tests/support/ProjectBuilder.h"

namespace keepsmith::test {

ObjectId addSpawner(ProjectBuilder &builder, QRect area, const QString &faction, int agentCount,
                    Properties properties = {});

simulation::Crowd startCrowd(const ProjectBuilder &builder, quint32 seed = 1);
void simulateFor(simulation::Crowd &crowd, double seconds);

// While an instance exists, group i of every crowd has a test-only goal with score 0.5: move to
// `destinationByGroup[i]` and wait there. The goal applies to the group's leader, or to every
// member of a group without leaders.
struct ScopedDestinationGoal {
    explicit ScopedDestinationGoal(const QList<simulation::Vector2> &destinationByGroup);
    ~ScopedDestinationGoal();
};

} // namespace keepsmith::test
