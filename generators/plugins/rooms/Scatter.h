#pragma once

#include "generators/api/Random.h"
#include "generators/plugins/rooms/Settings.h"
#include "model/base/Result.h"

#include <QRect>

namespace keepsmith::generators::rooms {

// A rectangle that may become a room.
struct RoomCandidate {
    QRect floor;     // At (0, 0) until separateCandidates() places it.
    QPoint position; // The scattered position, within scatterRadius of the origin.
    bool isMain = false;
};

// The radius of the scatter circle in arbitrary units. Separation scales the circle to the room
// count and applies the stretch.
inline constexpr int scatterRadius = 1 << 15;

// Returns whether `size` meets the limits on the shortest side, the aspect ratio and squares.
bool isAllowedSize(const Settings &settings, QSize size);
// Fails if no rectangle can meet the limits in `settings`.
Status checkShapeLimits(const Settings &settings);

// Returns `count` candidates with random sizes and positions, and with the main rooms selected.
// They are sorted by increasing distance from the center.
std::vector<RoomCandidate> scatterCandidates(const Settings &settings, int count, Random &random);

} // namespace keepsmith::generators::rooms
