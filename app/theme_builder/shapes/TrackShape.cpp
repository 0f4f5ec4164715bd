#include "app/theme_builder/shapes/TrackShape.h"

#include "app/theme_builder/TileBitmap.h"

#include <algorithm>
#include <cstdlib>

namespace keepsmith::app::art {

bool isOnTrack(NeighborMask mask, int width, int x, int y)
{
    // Lengths are in half pixels, so that the centers of the tile and of its pixels have integer
    // coordinates, and `width` is the distance from the track's center line to its edge.
    const int dx = 2 * std::clamp(x, 0, lastPixel) - lastPixel;
    const int dy = 2 * std::clamp(y, 0, lastPixel) - lastPixel;

    // Any two adjacent arms are connected by a quarter circle around their shared corner.
    for (const TileCorner &corner : tileCorners) {
        const NeighborMask armMask = corner.horizontalEdge | corner.verticalEdge;
        if (!hasAllBits(mask, armMask))
            continue;
        const int cornerDx = tileSize + (corner.verticalEdge == west ? dx : -dx);
        const int cornerDy = tileSize + (corner.horizontalEdge == north ? dy : -dy);
        const int squaredDistance = cornerDx * cornerDx + cornerDy * cornerDy;
        const int innerRadius = tileSize - width;
        const int outerRadius = tileSize + width;
        const bool isOnArc = squaredDistance > innerRadius * innerRadius
                             && squaredDistance < outerRadius * outerRadius;
        if (isOnArc || mask == armMask)
            return isOnArc;
    }

    return dx * dx + dy * dy < width * width
           || (std::abs(dx) < width && hasAllBits(mask, dy < 0 ? north : south))
           || (std::abs(dy) < width && hasAllBits(mask, dx < 0 ? west : east));
}

bool isOnTrackEdge(NeighborMask mask, int width, int x, int y)
{
    const auto isTrackAt = [&](int dx, int dy) { return isOnTrack(mask, width, x + dx, y + dy); };
    return isTrackAt(0, 0)
           && !(isTrackAt(-1, 0) && isTrackAt(1, 0) && isTrackAt(0, -1) && isTrackAt(0, 1));
}

NeighborMask getDeckMask(NeighborMask mask)
{
    if (hasAllBits(east | west, mask))
        return east | west;
    return hasAllBits(north | south, mask) ? north | south : mask;
}

} // namespace keepsmith::app::art
