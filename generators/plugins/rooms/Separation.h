#pragma once

#include "generators/plugins/rooms/Scatter.h"
#include "model/base/Progress.h"

#include <functional>
#include <optional>

namespace keepsmith::generators::rooms {

// The space around a main room: its ring, plus one cell on two sides, so that a corridor can pass
// between any two main rooms.
inline constexpr QMargins mainRoomMargins{1, 1, 2, 2};

// The constraints on the positions of rooms.
struct PlacementArea {
    QList<QRect> obstacles;
    // The area that rooms must stay within; nullopt if unbounded.
    std::optional<QRect> bounds;
    QRect keptBounds; // The bounds of all kept content, including open ground.
    // Returns further obstacles within an area. They can be unbounded, and do not attract rooms.
    std::function<QList<QRect>(QRect)> findBoundaries;
};

// Places the candidates in order. Each moves outward along its direction from the center until it
// overlaps nothing. The search starts just behind the frontier of the placed rooms, which keeps the
// total cost linear. Stops at the first candidate that does not fit, and returns the number placed.
int separateCandidates(std::vector<RoomCandidate> &candidates, const Settings &settings,
                       const PlacementArea &placementArea, Progress &progress);

} // namespace keepsmith::generators::rooms
