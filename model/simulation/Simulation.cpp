#include "model/simulation/Simulation.h"

#include "model/base/WorkerPool.h"
#include "model/simulation/Elections.h"
#include "model/simulation/GoalSelection.h"
#include "model/simulation/Spawning.h"

#include <QtConcurrentMap>

#include <map>

namespace keepsmith::model::simulation {

namespace {

void updateGroups(Crowd &crowd)
{
    for (Group &group : crowd.groups) {
        spawnWaveIfDue(crowd, group);
        updateElection(crowd, group);
    }
}

void updatePathSegment(Agent &agent, PathPlanner &planner)
{
    Navigation &navigation = agent.navigation;
    if (!navigation.path || navigation.segmentArea == agent.getArea())
        return;
    const std::optional<PathSegment> segment =
        planner.findSegment(*navigation.path, agent.getArea(), agent.position);
    navigation.isMoving = segment.has_value();
    navigation.segment = segment.value_or(PathSegment());
    navigation.segmentArea = segment ? agent.getArea() : NavigationMesh::noArea;
}

// Runs sequentially in a fixed order, because goals share the random number generator and path
// caches.
void updateGoals(Crowd &crowd)
{
    crowd.planner.addVisitBudget(2000 + int(crowd.agents.size()));
    const int phase = crowd.step % stepsPerDecision;
    for (Agent &agent : crowd.agents) {
        if (agent.isAlive && agent.decisionPhase == phase)
            selectGoal(agent, crowd);
        updatePathSegment(agent, crowd.planner);
    }
}

void resolveAttacks(Crowd &crowd)
{
    crowd.killedAgents.clear();
    for (const auto &[attackerId, targetId] : crowd.attacks) {
        const Group &attackerGroup = crowd.getGroup(crowd.agents[attackerId]);
        if (!crowd.agents[targetId].isAlive)
            continue;
        ++crowd.factions[attackerGroup.factionIndex].attackCount;
        if (crowd.random.drawFraction() < attackerGroup.getSpawner().killChance) {
            ++crowd.factions[attackerGroup.factionIndex].killCount;
            crowd.agents[targetId].isAlive = false;
            crowd.killedAgents.push_back(targetId);
        }
    }
    crowd.attacks.clear();
    removeAgents(crowd, crowd.killedAgents);
}

template <typename T, typename Function>
void forEachInParallel(std::span<T> items, Function function)
{
    constexpr std::size_t batchSize = 2048;
    const auto processBatch = [&](std::span<T> batch) { std::ranges::for_each(batch, function); };
    if (items.size() < 2 * batchSize || getWorkerPool()->maxThreadCount() == 1)
        return processBatch(items);
    std::vector<std::span<T>> batches;
    for (std::size_t batchStart = 0; batchStart < items.size(); batchStart += batchSize)
        batches.push_back(
            items.subspan(batchStart, std::min(batchSize, items.size() - batchStart)));
    QtConcurrent::blockingMap(getWorkerPool(), batches, processBatch);
}

// Processes agents in cell order, so that consecutive agents read mostly the same neighbors.
void updateSteeringForces(Crowd &crowd)
{
    crowd.spatialHash.rebuild(crowd.agents);
    crowd.steeringForces.resize(crowd.agents.size());
    forEachInParallel(crowd.spatialHash.getAll(), [&](const AgentSnapshot &snapshot) {
        crowd.steeringForces[snapshot.id] = computeSteeringForces(snapshot, crowd.spatialHash);
    });
}

void moveAgents(Crowd &crowd)
{
    forEachInParallel(std::span(crowd.agents), [&](Agent &agent) {
        if (agent.isAlive)
            steerAgent(agent, crowd.steeringForces[agent.id], *crowd.navigationMesh);
    });
}

void replaceNavigationMesh(Crowd &crowd, const std::shared_ptr<const NavigationMesh> &mesh)
{
    crowd.navigationMesh = mesh;
    crowd.planner.setNavigationMesh(*mesh);
    // Caches the search for each cell.
    std::map<std::pair<int, int>, std::optional<QPoint>> nearestCells;
    std::vector<int> strandedAgentIds;
    for (Agent &agent : crowd.agents) {
        const QPoint cell = toCell(agent.position);
        if (agent.isAlive && !mesh->isWalkable(cell)) {
            const auto [nearestCell, isNew] = nearestCells.try_emplace({cell.x(), cell.y()});
            if (isNew)
                nearestCell->second = mesh->findNearestWalkableCell(cell);
            if (nearestCell->second)
                agent.position = toCellCenter(*nearestCell->second)
                                 + crowd.random.drawPointInCircle(agentRadius);
            else
                strandedAgentIds.push_back(agent.id);
        }
        agent.navigationCell = mesh->getCell(toCell(agent.position));
        if (agent.navigation.path)
            agent.navigation = Navigation::makeFollowing(agent.navigation.path);
    }
    removeAgents(crowd, strandedAgentIds);
}

std::bitset<maxFactions> getSurvivingFactions(const Crowd &crowd)
{
    std::bitset<maxFactions> survivingFactions;
    for (const Group &group : crowd.groups) {
        if (!group.members.empty() || group.hasWavesLeft())
            survivingFactions.set(group.factionIndex);
    }
    return survivingFactions;
}

} // namespace

Result<Crowd> startSimulation(const SimulationInput &input, quint32 seed)
{
    if (input.error)
        return *input.error;
    Crowd crowd(seed);
    if (const Status status = updateSimulationInput(crowd, input); !status)
        return status.error();
    return crowd;
}

void advanceSimulation(Crowd &crowd)
{
    updateSteeringForces(crowd);
    updateGoals(crowd);
    resolveAttacks(crowd);
    moveAgents(crowd);
    ++crowd.step;
    updateGroups(crowd);
}

Status updateSimulationInput(Crowd &crowd, const SimulationInput &input)
{
    if (input.navigationMesh != crowd.navigationMesh)
        replaceNavigationMesh(crowd, input.navigationMesh);
    crowd.players = input.players;
    const Status syncStatus = syncGroups(crowd, input.sources);
    updateGroups(crowd);
    crowd.spatialHash.rebuild(crowd.agents);
    return input.error ? *input.error : syncStatus;
}

void removeAgent(Crowd &crowd, int agentId)
{
    if (agentId < 0 || agentId >= int(crowd.agents.size()) || !crowd.agents[agentId].isAlive)
        return;
    removeAgents(crowd, {agentId});
    updateElection(crowd, crowd.getGroup(crowd.agents[agentId]));
}

const Faction *findWinningFaction(const Crowd &crowd)
{
    const auto survivingFactions = getSurvivingFactions(crowd);
    for (std::size_t factionIndex = 0; factionIndex < crowd.factions.size(); ++factionIndex) {
        if (survivingFactions[factionIndex] && survivingFactions.count() == 1)
            return &crowd.factions[factionIndex];
    }
    return nullptr;
}

} // namespace keepsmith::model::simulation
