#pragma once

#include "editor/playback/SimulationFrame.h"
#include "editor/rendering/Overlay.h"

namespace keepsmith::editor {

// Paints the heat map, agents, players, elections and inspected path of `frame`.
void paintFrame(Overlay &overlay, const Scene &scene, const SimulationFrame &frame);

// Paints a ring just outside the symbol of `agent`, as sized at the current zoom.
void paintAgentRing(Overlay &overlay, const SimulationFrame::AgentState &agent, QColor color);

} // namespace keepsmith::editor
