#pragma once

#include "model/level/Room.h"

namespace keepsmith::model {

// Ordered from the least to the most restrictive.
enum class DoorState { Open, Closed, Secret, Locked };

inline constexpr EnumNames<DoorState, 4> doorStateNames{"open", "closed", "secret", "locked"};
inline constexpr int maxCorridorWidth = 9; // In cells. Also limits door widths.

struct Door {
    DoorState state = DoorState::Closed;
    QString key; // The name of the key that opens a locked door.
    int width = 1;
    RunId origin; // The generator run that locked this door while it was closed, if any.

    bool operator==(const Door &) const = default;
};

struct CorridorEnd {
    RoomId room;
    Door door; // Unused at a passage room.

    bool operator==(const CorridorEnd &) const = default;
};

// The vertices of a center line with axis-aligned segments. It runs from the last floor cell of one
// room to the first floor cell of another, so a main room's door is one cell from the end.
using Route = QList<QPoint>;

struct Corridor;
using CorridorId = Id<Corridor>;

struct Corridor {
    CorridorId id;
    CorridorEnd from;
    CorridorEnd to;
    int width = 3;
    QList<QPoint> waypoints;
    Route route;
    RunId origin;

    bool endsAt(RoomId room) const { return from.room == room || to.room == room; }
    bool hasValidWidths() const;
    int getLength() const; // In cells, as a Manhattan distance along the route.
    // Returns the distance along the route from its start to the route cell nearest to `cell`.
    int getDistanceAlong(QPoint cell) const;
    // Returns rectangles that include every cell that the corridor or its doors can occupy.
    QVarLengthArray<QRect, 4> getFootprint() const;
    // Returns the bounding rectangle of the footprint and the adjacent walls.
    QRect getOuterBounds() const;

    [[nodiscard]] Corridor applyTransform(GridTransform transform) const;

    bool operator==(const Corridor &) const = default;
};

// Returns the straight segments of `route` as rectangles that are one cell wide.
QVarLengthArray<QRect, 4> getRouteSegments(const Route &route);

} // namespace keepsmith::model
