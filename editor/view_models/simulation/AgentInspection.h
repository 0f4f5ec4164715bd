#pragma once

#include "editor/playback/SimulationFrame.h"
#include "qml/models/AgentInspectorModel.h"

namespace keepsmith::editor {

// Fills `model` with the title, goal and scores of `agent`, or clears it if `agent` is null.
void updateAgentInspector(qml::AgentInspectorModel &model,
                          const SimulationFrame::InspectedAgent *agent);

} // namespace keepsmith::editor
