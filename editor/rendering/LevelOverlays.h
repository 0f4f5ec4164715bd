#pragma once

#include "editor/rendering/Overlay.h"
#include "model/validation/Problem.h"

// The overlays that the canvas draws on top of a level's tiles.

namespace keepsmith::editor {

void paintGrid(Overlay &overlay, const Scene &scene);
// If `isSimulating`, dims the objects at which agents and players started.
void paintObjects(Overlay &overlay, const Project &project, const Scene &scene,
                  bool isSimulating = false);
void paintObject(Overlay &overlay, const Scene &scene, const Object &object);
// Paints the room names and a padlock on each locked room.
void paintRoomBadges(Overlay &overlay, const Level &level);
void paintRoomGraph(Overlay &overlay, const Level &level);
void paintProblems(Overlay &overlay, const Level &level, const QList<Problem> &problems);

// Returns the polyline through the cell centers of the route of `corridor`, in cells.
QPolygonF getCenterLine(const Corridor &corridor);

} // namespace keepsmith::editor
