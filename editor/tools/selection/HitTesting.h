#pragma once

#include "editor/tools/Tool.h"

namespace keepsmith::editor {

// Returns the single entity that a click at `pointer` selects, or an empty selection.
EntitySelection findEntityAt(const Level &level, const PointerState &pointer);

// A draggable control point of a selected entity.
struct Handle {
    enum class Kind { Edge, Waypoint, Corner };

    Kind kind;
    QPointF position;
    // For Edge: the sides that move. -1 is left or top, 1 is right or bottom, 0 is neither.
    QPoint side;
    CorridorId corridor; // For Waypoint.
    ObjectId object;     // For Corner.
    int index = 0;       // For Waypoint and Corner: the index of the waypoint or vertex.
};

// Returns whether `object` is resized by dragging its edges.
bool hasResizeHandles(const Object &object);
QList<Handle> getHandles(const Level &level, const EntitySelection &entities, double hitRadius);
std::optional<Handle> findHandleAt(const Level &level, const EntitySelection &entities,
                                   const PointerState &pointer);

void paintEntityOutlines(Overlay &overlay, const Project &project, const Level &level,
                         const EntitySelection &entities, QColor color);

} // namespace keepsmith::editor
