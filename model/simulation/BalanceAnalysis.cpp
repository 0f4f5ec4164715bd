#include "model/simulation/BalanceAnalysis.h"

#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/simulation/Simulation.h"

#include <QtConcurrentMap>

#include <map>

namespace keepsmith::model::simulation {

namespace {

using FactionSet = std::bitset<maxFactions>;
using FactionsByComponent = std::map<int, FactionSet>;

struct RunOutcome {
    quint32 seed = 0;
    std::vector<int> survivorCounts; // Indexed by faction.
    FactionSet winners;
};

// Returns the factions that have living agents or pending waves in each connected component.
FactionsByComponent getFactionsByComponent(const Crowd &crowd)
{
    const NavigationMesh &mesh = *crowd.navigationMesh;
    FactionsByComponent components;
    for (const Group &group : crowd.groups) {
        for (const int agentId : group.members)
            components[mesh.getComponent(crowd.agents[agentId].getArea())].set(group.factionIndex);
        for (const QPoint cell : group.hasWavesLeft() ? group.source.cells : QList<QPoint>())
            components[mesh.getComponent(mesh.getAreaAt(cell))].set(group.factionIndex);
    }
    return components;
}

// Returns the components that contain at least two hostile factions.
FactionsByComponent findContestedComponents(const Crowd &crowd)
{
    FactionsByComponent components = getFactionsByComponent(crowd);
    std::erase_if(components, [&](const auto &entry) {
        for (std::size_t factionIndex = 0; factionIndex < crowd.factions.size(); ++factionIndex) {
            if (entry.second[factionIndex]
                && (crowd.factions[factionIndex].enemies & entry.second).any())
                return false;
        }
        return true;
    });
    return components;
}

// Simulates the seed of `outcome`. Agents in a component that was never contested, such as monsters
// behind a locked door, neither win nor prevent a win.
void simulateRun(RunOutcome &outcome, const SimulationInput &input, int durationSeconds,
                 Progress &progress)
{
    if (progress.isCancelled())
        return;
    Crowd crowd = startSimulation(input, outcome.seed).value();
    const FactionsByComponent contestedComponents = findContestedComponents(crowd);
    int elapsedSeconds = 0;
    for (; elapsedSeconds < durationSeconds && !findContestedComponents(crowd).empty()
           && !progress.isCancelled();
         ++elapsedSeconds) {
        for (int step = 0; step < stepsPerSecond && !progress.isCancelled(); ++step)
            advanceSimulation(crowd);
        progress.advance();
    }
    progress.advance(durationSeconds - elapsedSeconds);
    for (const Faction &faction : crowd.factions)
        outcome.survivorCounts.push_back(faction.aliveCount);
    if (!findContestedComponents(crowd).empty())
        return;
    for (const auto &[component, factions] : getFactionsByComponent(crowd)) {
        if (contestedComponents.contains(component))
            outcome.winners |= factions;
    }
}

} // namespace

Result<BalanceResult> analyzeBalance(const SimulationInput &input, quint32 firstSeed, int runCount,
                                     int durationSeconds, Progress &progress)
{
    const Result<Crowd> initialCrowd = startSimulation(input, firstSeed);
    if (!initialCrowd)
        return initialCrowd.error();
    if (findContestedComponents(*initialCrowd).empty())
        return Error{Tr::tr(
            "A balance report needs two factions that are hostile and can reach each other.")};

    progress.beginStage(Tr::tr("Playing many seeds"), qint64(runCount) * durationSeconds);
    std::vector<RunOutcome> outcomes(runCount);
    for (int runIndex = 0; runIndex < runCount; ++runIndex)
        outcomes[runIndex].seed = firstSeed + runIndex;
    // An analysis can take minutes, so it has its own pool and does not block other jobs.
    QThreadPool pool;
    pool.setMaxThreadCount(getWorkerPool()->maxThreadCount());
    QtConcurrent::blockingMap(&pool, outcomes, [&](RunOutcome &outcome) {
        simulateRun(outcome, input, durationSeconds, progress);
    });
    if (progress.isCancelled())
        return Progress::cancellation();

    BalanceResult result{.runCount = runCount};
    for (const Faction &faction : initialCrowd->factions)
        result.factions.append({faction.name, faction.color});
    for (const RunOutcome &outcome : outcomes) {
        result.undecidedCount += outcome.winners.none();
        for (qsizetype i = 0; i < result.factions.size(); ++i) {
            result.factions[i].winCount += outcome.winners[i];
            result.factions[i].meanSurvivorCount += outcome.survivorCounts[i];
        }
    }
    for (BalanceResult::FactionResult &faction : result.factions)
        faction.meanSurvivorCount /= runCount;
    return result;
}

} // namespace keepsmith::model::simulation
