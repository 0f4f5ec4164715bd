#include "model/simulation/Spawning.h"

#include "model/base/Tr.h"

#include <map>
#include <set>

namespace keepsmith::model::simulation {

namespace {

// Returns the index of the faction `name`, or std::nullopt if adding it would exceed maxFactions.
std::optional<int> findOrAddFaction(Crowd &crowd, const QString &name)
{
    if (const Faction *faction = findBy(crowd.factions, &Faction::name, name))
        return int(faction - crowd.factions.data());
    if (crowd.factions.size() == maxFactions)
        return std::nullopt;
    crowd.factions.push_back({name});
    return int(crowd.factions.size()) - 1;
}

void deactivateGroup(Crowd &crowd, Group &group)
{
    crowd.factions[group.factionIndex].spawnedCount -= int(group.members.size());
    removeAgents(crowd, std::vector(group.members));
    group.source = {};
}

// Recomputes the enemies and the color of each faction.
void updateFactionRelations(Crowd &crowd)
{
    const int factionCount = int(crowd.factions.size());
    for (int factionIndex = 0; factionIndex < factionCount; ++factionIndex) {
        for (int otherIndex = 0; otherIndex < factionCount; ++otherIndex)
            crowd.factions[factionIndex].enemies[otherIndex] = otherIndex != factionIndex;
    }
    std::set<std::pair<int, QString>> allyLists;
    for (auto group = crowd.groups.rbegin(); group != crowd.groups.rend(); ++group) {
        if (group->getSpawner().id) {
            crowd.factions[group->factionIndex].color = group->getSpawner().color;
            allyLists.emplace(group->factionIndex, group->getSpawner().allies);
        }
    }
    for (const auto &[factionIndex, allies] : allyLists) {
        for (int otherIndex = 0; otherIndex < factionCount; ++otherIndex) {
            if (isListedAlly(allies, crowd.factions[otherIndex].name))
                crowd.factions[factionIndex].enemies[otherIndex] =
                    crowd.factions[otherIndex].enemies[factionIndex] = false;
        }
    }
}

// Distributes the agents evenly: the agent counts of any two cells differ by at most one.
std::vector<Vector2> computeSpawnPositions(const SimulationInput::SpawnSource &source,
                                           RandomNumberGenerator &random)
{
    const int agentCount = source.spawner.agentCount;
    const int cellCount = int(source.cells.size());
    std::vector<Vector2> positions;
    for (int cellIndex = 0, remainder = agentCount % cellCount; cellIndex < cellCount;
         ++cellIndex) {
        const bool hasExtraAgent = random.drawInteger(cellCount - cellIndex) < remainder;
        remainder -= int(hasExtraAgent);
        const int cellAgentCount = agentCount / cellCount + int(hasExtraAgent);
        for (int i = 0; i < cellAgentCount; ++i) {
            const Vector2 offset = cellAgentCount == 1
                                       ? Vector2()
                                       : Vector2(cornerOffsets[(i * 2 + i / 2) % 4]) * agentRadius;
            positions.push_back(toCellCenter(source.cells[cellIndex]) + offset
                                + random.drawPointInCircle(cellAgentCount == 1 ? 0.25F : 0.03F));
        }
    }
    return positions;
}

} // namespace

Status syncGroups(Crowd &crowd, const QList<SimulationInput::SpawnSource> &sources)
{
    std::map<ObjectId, const SimulationInput::SpawnSource *> unmatchedSources;
    for (const SimulationInput::SpawnSource &source : sources)
        unmatchedSources[source.spawner.id] = &source;
    qint64 totalAgentCount = qint64(crowd.agents.size());
    for (Group &group : crowd.groups) {
        const auto it = unmatchedSources.find(group.getSpawner().id);
        if (it == unmatchedSources.end()
            || it->second->spawner.faction != group.getSpawner().faction
            || it->second->spawner.agentCount != group.getSpawner().agentCount) {
            deactivateGroup(crowd, group);
            continue;
        }
        group.source = *it->second;
        unmatchedSources.erase(it);
        for (const int agentId : group.members)
            crowd.agents[agentId].speed = group.getSpawner().speed;
    }

    Status status;
    for (const auto &[id, source] : unmatchedSources) {
        const std::optional<int> factionIndex = findOrAddFaction(crowd, source->spawner.faction);
        // Removed agents keep their ids, so without a limit, edits could grow the list
        // indefinitely.
        totalAgentCount += source->spawner.agentCount;
        if (!factionIndex) {
            status = Error{Tr::tr("The number of factions since the simulation began exceeds the "
                                  "maximum of %1. Reset the simulation.")
                               .arg(maxFactions)};
        } else if (totalAgentCount > 2 * maxAgents) {
            status = Error{Tr::tr("The number of agents since the simulation began exceeds the "
                                  "maximum of %L1. Reset the simulation.")
                               .arg(2 * maxAgents)};
        } else {
            crowd.groups.push_back(
                {.source = *source, .factionIndex = *factionIndex, .nextWaveStep = crowd.step});
        }
    }
    crowd.agents.reserve(std::min<qint64>(totalAgentCount, 2 * maxAgents));
    updateFactionRelations(crowd);
    return status;
}

void spawnWaveIfDue(Crowd &crowd, Group &group)
{
    if (crowd.step < group.nextWaveStep || !group.hasWavesLeft())
        return;
    ++group.spawnedWaveCount;
    group.nextWaveStep = crowd.step + group.getSpawner().waveIntervalSteps;
    for (const Vector2 position : computeSpawnPositions(group.source, crowd.random)) {
        group.members.push_back(int(crowd.agents.size()));
        crowd.agents.push_back(
            {.id = group.members.back(),
             .groupIndex = int(&group - crowd.groups.data()),
             .position = position,
             .speed = group.getSpawner().speed,
             .cornerClearance = crowd.random.drawFraction(),
             .navigationCell = crowd.navigationMesh->getCell(toCell(position)),
             .factionIndex = qint16(group.factionIndex),
             .decisionPhase = qint8(crowd.random.drawInteger(stepsPerDecision))});
    }
    crowd.factions[group.factionIndex].spawnedCount += group.getSpawner().agentCount;
    crowd.factions[group.factionIndex].aliveCount += group.getSpawner().agentCount;
}

void removeAgents(Crowd &crowd, const std::vector<int> &agentIds)
{
    std::set<int> affectedGroups;
    for (const int id : agentIds) {
        Agent &agent = crowd.agents[id];
        agent.isAlive = false;
        agent.navigation = {};
        agent.goal.reset();
        agent.goalKindIndex = -1;
        --crowd.factions[agent.factionIndex].aliveCount;
        if (crowd.isLeader(agent))
            crowd.getGroup(agent).leader = noAgent;
        affectedGroups.insert(agent.groupIndex);
    }
    for (const int groupIndex : affectedGroups)
        std::erase_if(crowd.groups[groupIndex].members,
                      [&](int id) { return !crowd.agents[id].isAlive; });
}

} // namespace keepsmith::model::simulation
