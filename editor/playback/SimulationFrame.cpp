#include "editor/playback/SimulationFrame.h"

#include "model/simulation/GoalSelection.h"
#include "model/simulation/Simulation.h"

namespace keepsmith::editor {

using namespace simulation;

namespace {

SimulationFrame::AgentState captureAgentState(const Agent &agent, const Crowd &crowd)
{
    return {.id = agent.id,
            .faction = agent.factionIndex,
            .color = crowd.getGroup(agent).getSpawner().color.rgb(),
            .position = agent.position,
            .facing = agent.facing,
            .isLeader = crowd.isLeader(agent),
            .isAttacking = agent.nextAttackStep - crowd.step > toStepCount(0.25)};
}

SimulationFrame::ElectionState captureElectionState(const Group &group, const Crowd &crowd)
{
    constexpr int maxShownVoteCount = 100;
    const Election &election = *group.election;
    const auto getAgentPosition = [&](int agentId) {
        return crowd.agents[agentId].position.toPointF();
    };
    SimulationFrame::ElectionState state{
        .position = getAgentPosition(group.members.front()),
        .voterCount = int(group.members.size()),
        .secondsLeft = (election.endStep - crowd.step - 1) / stepsPerSecond + 1};
    double meanX = 0;
    for (const int memberId : group.members) {
        meanX += getAgentPosition(memberId).x() / state.voterCount;
        state.position.setY(std::min(state.position.y(), getAgentPosition(memberId).y()));
        state.voteCount += int(crowd.agents[memberId].lastElectionId == election.id);
    }
    state.position.setX(meanX);
    for (int i = 0; i < std::min(int(election.votes.size()), maxShownVoteCount); ++i) {
        if (crowd.agents[election.voters[i]].isAlive && crowd.agents[election.votes[i]].isAlive)
            state.votes.append(
                {getAgentPosition(election.voters[i]), getAgentPosition(election.votes[i])});
    }
    return state;
}

SimulationFrame::InspectedAgent captureInspectedAgent(const Agent &agent, const Crowd &crowd)
{
    const Group &group = crowd.getGroup(agent);
    SimulationFrame::InspectedAgent inspectedAgent{
        .agent = captureAgentState(agent, crowd),
        .factionName = crowd.factions[agent.factionIndex].name,
        .role = !group.getSpawner().hasLeaders ? SimulationFrame::Role::Independent
                : group.election               ? SimulationFrame::Role::Voter
                : crowd.isLeader(agent)        ? SimulationFrame::Role::Leader
                                               : SimulationFrame::Role::Follower,
        .goalKind = agent.goalKindIndex};
    if (agent.goal)
        inspectedAgent.subgoals = agent.goal->getSubgoalStates();
    for (int kind = 0; kind < int(getGoalKinds().size()); ++kind)
        inspectedAgent.scores.append(getGoalScore(kind, agent, crowd));

    QList<QList<Vector2>> polylines;
    if (agent.navigation.path)
        polylines = crowd.planner.getPolylines(*agent.navigation.path, agent.position);
    else if (agent.navigation.isMoving)
        polylines = {{agent.position, agent.navigation.segment.waypoint}};
    for (const QList<Vector2> &polyline : std::as_const(polylines)) {
        QPolygonF &points = inspectedAgent.path.emplaceBack();
        for (const Vector2 point : polyline)
            points.append(point.toPointF());
    }
    return inspectedAgent;
}

} // namespace

const SimulationFrame::AgentState *SimulationFrame::findAgentAt(QPointF position,
                                                                double radius) const
{
    const auto nearest =
        std::ranges::min_element(agents, {}, [target = Vector2(position)](const AgentState &agent) {
            return dot(agent.position - target, agent.position - target);
        });
    return nearest != agents.end() && isWithin(nearest->position, Vector2(position), float(radius))
               ? &*nearest
               : nullptr;
}

SimulationFrame captureFrame(const Crowd &crowd, int inspectedAgentId)
{
    SimulationFrame frame{.step = crowd.step, .players = crowd.players};
    frame.agents.reserve(crowd.agents.size());
    for (const Agent &agent : crowd.agents) {
        if (agent.isAlive)
            frame.agents.push_back(captureAgentState(agent, crowd));
    }
    for (const Group &group : crowd.groups) {
        const double age = double(crowd.step - group.electionStep) / toStepCount(1.5);
        if (group.election)
            frame.elections.append(captureElectionState(group, crowd));
        else if (group.leader != noAgent && age < 1)
            frame.electedLeaders.append({crowd.agents[group.leader].position.toPointF(), 0, age});
    }
    if (inspectedAgentId != noAgent && crowd.agents[inspectedAgentId].isAlive)
        frame.inspected = captureInspectedAgent(crowd.agents[inspectedAgentId], crowd);
    const auto hasSpawnedAgents = [](const Faction &faction) { return faction.spawnedCount > 0; };
    if (const Faction *winner = findWinningFaction(crowd);
        winner && std::ranges::count_if(crowd.factions, hasSpawnedAgents) > 1) {
        frame.winnerName = winner->name;
    }
    return frame;
}

} // namespace keepsmith::editor
