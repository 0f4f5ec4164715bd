// Compares the crowd simulation with DetourCrowd, and across configurations, in CPU time on one
// thread. See docs/crowds.md. Arguments: a seed, then any of: scale, leaders, 100, 10000, groups.

#include "model/base/WorkerPool.h"
#include "tests/benchmarks/simulation/DetourSimulation.h"
#include "tests/support/SimulationHelpers.h"

#include <QThreadPool>

#include <ctime>
#include <sys/resource.h>

using namespace keepsmith;
using namespace keepsmith::simulation;
using namespace keepsmith::test;

namespace {

constexpr int totalStepCount = toStepCount(60);
constexpr int earlyStepCount = toStepCount(15); // No agent has arrived by then.

double measureCpuMilliseconds(const std::function<void()> &operation)
{
    const std::clock_t startTime = std::clock();
    operation();
    return double(std::clock() - startTime) * 1000 / CLOCKS_PER_SEC;
}

// A generated dungeon with `groupCount` spawners, distributed evenly over its main rooms.
struct Dungeon : ProjectBuilder {
    Dungeon(quint32 seed, int groupCount, int groupSize, bool hasLeaders = true)
        : ProjectBuilder{
              makeGeneratedProject(seed, {{"count", std::max(150, groupCount * groupSize / 5)}})}
    {
        for (const Room *room : getLevel().rooms.getAll()) {
            if (room->isMain())
                mainRoomBounds.append(room->getBounds());
        }
        for (int groupIndex = 0; groupIndex < groupCount; ++groupIndex) {
            addSpawner(*this, mainRoomBounds[groupIndex * mainRoomBounds.size() / groupCount],
                       "red", groupSize, {{"electionTime", 0.1}, {"leaders", hasLeaders}});
        }
        input = makeSimulationInput(makeScene());
    }

    // Returns a target for each group: the center of a room at a Euclidean distance of 40 to 60
    // cells. The upper limit grows with each attempt, in case there is no such room.
    QList<Vector2> pickTargets(RandomNumberGenerator &random) const
    {
        QList<Vector2> targets;
        for (const SimulationInput::SpawnSource &source : input.sources) {
            const Vector2 spawnPosition = toCellCenter(source.cells.first());
            Vector2 target = spawnPosition;
            for (int attemptCount = 0;
                 isWithin(target, spawnPosition, 40)
                 || !isWithin(target, spawnPosition, 60 + float(attemptCount) / 1000);
                 ++attemptCount)
                target = toCellCenter(
                    getCenterCell(mainRoomBounds[random.drawInteger(mainRoomBounds.size())]));
            targets.append(target);
        }
        return targets;
    }

    QList<QRect> mainRoomBounds;
    SimulationInput input;
};

void compareWithDetour(quint32 seed, int groupCount, int groupSize)
{
    const Dungeon dungeon(seed, groupCount, groupSize);
    RandomNumberGenerator random(seed);
    const QList<Vector2> targets = dungeon.pickTargets(random);
    const ScopedDestinationGoal destinationGoal(targets);
    Crowd crowd = unwrapOrAbort(startSimulation(dungeon.input, seed));
    DetourSimulation detour(dungeon.input.footing, groupCount * groupSize);

    // Like followers, each Detour agent gets a separate position near the group's target.
    const float radius = 0.5F + 0.45F * std::sqrt(float(groupSize));
    double detourMilliseconds = measureCpuMilliseconds([&] {
        for (const Agent &agent : crowd.agents) {
            const Vector2 target = targets[agent.groupIndex];
            const Vector2 agentTarget = target + random.drawPointInCircle(radius);
            detour.addAgent(agent.position, crowd.navigationMesh->isLineClear(target, agentTarget)
                                                ? agentTarget
                                                : target);
        }
    });
    double crowdMilliseconds = 0;
    double earlyRatio = 0;
    // Alternates between the simulations every simulated second, so that system load affects both.
    while (crowd.step < totalStepCount) {
        crowdMilliseconds += measureCpuMilliseconds([&] { simulateFor(crowd, 1); });
        detourMilliseconds += measureCpuMilliseconds([&] {
            for (int step = 0; step < stepsPerSecond; ++step)
                detour.advanceStep();
        });
        if (crowd.step == earlyStepCount)
            earlyRatio = detourMilliseconds / crowdMilliseconds;
    }
    int arrivedCount = 0;
    int detourArrivedCount = 0;
    for (const Agent &agent : crowd.agents) {
        arrivedCount += int(isWithin(agent.position, targets[agent.groupIndex], radius + 2));
        detourArrivedCount +=
            int(isWithin(detour.getAgentPosition(agent.id), targets[agent.groupIndex], radius + 2));
    }
    std::printf("%d groups of %d: %.4f ms a step, DetourCrowd %.4f: %.1f times (%.1f in the first "
                "15 s). Arrived in 60 s: %d, DetourCrowd %d\n",
                groupCount, groupSize, crowdMilliseconds / totalStepCount,
                detourMilliseconds / totalStepCount, detourMilliseconds / crowdMilliseconds,
                earlyRatio, arrivedCount, detourArrivedCount);
}

// Advances both `crowds` alternately and returns the mean CPU time per step of each, in
// milliseconds. The agents select their own goals.
std::array<double, 2> measureStepTimes(std::array<Crowd, 2> &crowds)
{
    std::array<double, 2> stepMilliseconds{};
    while (crowds[0].step < totalStepCount) {
        for (const int i : {0, 1})
            stepMilliseconds[i] +=
                measureCpuMilliseconds([&] { simulateFor(crowds[i], 1); }) / totalStepCount;
    }
    return stepMilliseconds;
}

void compareCrowdSizes(quint32 seed)
{
    const std::array dungeons{Dungeon(seed, 100, 100), Dungeon(seed, 1000, 100)};
    std::array crowds{unwrapOrAbort(startSimulation(dungeons[0].input, seed)),
                      unwrapOrAbort(startSimulation(dungeons[1].input, seed))};
    const auto [smallMilliseconds, largeMilliseconds] = measureStepTimes(crowds);
    const auto computeDensity = [&](int i) {
        return double(crowds[i].agents.size())
               / crowds[i].navigationMesh->countReachableCells(crowds[i].agents[0].getArea());
    };
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("100,000 agents: %.2f ms a step, 10,000: %.3f: %.1f times. Agents a cell: %.3f and "
                "%.3f. The process peaked at %ld MB\n",
                largeMilliseconds, smallMilliseconds, largeMilliseconds / smallMilliseconds,
                computeDensity(1), computeDensity(0), usage.ru_maxrss / 1024);
}

void compareLeaders(quint32 seed)
{
    std::array crowds{unwrapOrAbort(startSimulation(Dungeon(seed, 100, 100).input, seed)),
                      unwrapOrAbort(startSimulation(Dungeon(seed, 100, 100, false).input, seed))};
    const auto [withLeadersMilliseconds, withoutLeadersMilliseconds] = measureStepTimes(crowds);
    std::printf("10,000 agents with leaders: %.3f ms a step, without: %.3f: %.2f times. Areas "
                "searched: %lld and %lld\n",
                withLeadersMilliseconds, withoutLeadersMilliseconds,
                withoutLeadersMilliseconds / withLeadersMilliseconds,
                crowds[0].planner.getVisitCount(), crowds[1].planner.getVisitCount());
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const quint32 seed = QCoreApplication::arguments().value(1, "1").toUInt();
    const QStringList selectedNames = QCoreApplication::arguments().mid(2);
    const auto runIfSelected = [&](const QString &name, const std::function<void()> &operation) {
        if (selectedNames.isEmpty() || selectedNames.contains(name))
            operation();
        std::fflush(stdout);
    };
    getWorkerPool()->setMaxThreadCount(1);
    // Runs first because it reports the peak memory of the process.
    runIfSelected("scale", [&] { compareCrowdSizes(seed); });
    runIfSelected("leaders", [&] { compareLeaders(seed); });
    runIfSelected("100", [&] { compareWithDetour(seed, 4, 25); });
    runIfSelected("10000", [&] { compareWithDetour(seed, 100, 100); });
    runIfSelected("groups", [&] { compareWithDetour(seed, 500, 20); });
    return 0;
}
