#pragma once

#include "editor/tools/Tool.h"
#include "editor/tools/ToolOptions.h"

// Each tool class is private to its source file and is created by one of these functions.

namespace keepsmith::editor {

std::unique_ptr<Tool> makeSelectTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeRoomTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeCorridorTool(Toolbox &toolbox);
// `toolId` must be Brush, Road or Eraser.
std::unique_ptr<Tool> makeBrushTool(Toolbox &toolbox, ToolId toolId);
std::unique_ptr<Tool> makeShapeTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeFillTool(Toolbox &toolbox);
std::unique_ptr<Tool> makePickerTool(Toolbox &toolbox);
std::unique_ptr<Tool> makePinTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeRouteTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeCutTool(Toolbox &toolbox);
// `toolId` must be Object or Spawner.
std::unique_ptr<Tool> makeObjectTool(Toolbox &toolbox, ToolId toolId);
std::unique_ptr<Tool> makePortalTool(Toolbox &toolbox);
std::unique_ptr<Tool> makeInspectTool(Toolbox &toolbox);
// `toolId` must be SelectCells or Wand.
std::unique_ptr<Tool> makeCellSelectionTool(Toolbox &toolbox, ToolId toolId);
std::unique_ptr<Tool> makePasteTool(Toolbox &toolbox, const Project &clipboardData);

} // namespace keepsmith::editor
