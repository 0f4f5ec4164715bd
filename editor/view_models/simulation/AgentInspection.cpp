#include "editor/view_models/simulation/AgentInspection.h"

#include "model/base/Tr.h"

namespace keepsmith::editor {

namespace {

QString getGoalLabel(int goalKind)
{
    return goalKind < 0 ? Tr::tr("Wait") : Tr::tr(simulation::getGoalKinds()[goalKind].label);
}

QString formatAgentTitle(const SimulationFrame::InspectedAgent &agent)
{
    const std::array formatsByRole{
        Tr::tr("Agent %1, leader of %2"), Tr::tr("Agent %1, follower in %2"),
        Tr::tr("Agent %1 of %2, in an election"), Tr::tr("Agent %1 of %2, on its own")};
    return formatsByRole.at(int(agent.role))
        .arg(QString::number(agent.agent.id + 1), agent.factionName);
}

QString describeGoal(const SimulationFrame::InspectedAgent &agent)
{
    // Indexed by Goal::State.
    const std::array formatsByState{"%1", "▸ %1", "✓ %1", "✗ %1"};
    QStringList subgoals;
    for (const auto &[label, state] : agent.subgoals)
        subgoals.append(QString(formatsByState.at(int(state))).arg(label));
    return subgoals.isEmpty()
               ? getGoalLabel(agent.goalKind)
               : Tr::tr("%1: %2").arg(getGoalLabel(agent.goalKind), subgoals.join(",  "));
}

} // namespace

void updateAgentInspector(qml::AgentInspectorModel &model,
                          const SimulationFrame::InspectedAgent *agent)
{
    model.title = agent ? formatAgentTitle(*agent) : QString();
    if (agent) {
        model.color = agent->agent.color;
        model.goalDescription = describeGoal(*agent);
        model.selectedGoalIndex = agent->goalKind;
        model.goalScores.clear();
        for (int kind = 0; kind < agent->scores.size(); ++kind)
            model.goalScores.append(getGoalLabel(kind) + ' '
                                    + QLocale().toString(agent->scores[kind]));
    }
    emit model.changed();
}

} // namespace keepsmith::editor
