#include "app/theme_builder/shapes/GroundShape.h"

#include "app/theme_builder/TileBitmap.h"

#include <algorithm>
#include <cmath>

namespace keepsmith::app::art {
namespace {

// How many pixels a terrain extends into the adjacent tile, for each position along their shared
// edge. The values are small because shore cells are walkable, and constant near both ends so that
// tiles line up.
constexpr int terrainOverlaps[tileSize]{4, 4, 4, 5, 5, 5, 5, 4, 4, 3, 3, 3, 3, 4, 4, 4};

constexpr int borderOffsets[tileSize]{0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0};

// Returns the distance, rounded down, from a corner of the pixel grid to the center of the pixel at
// the offset (`dx`, `dy`).
int getPixelDistance(int dx, int dy)
{
    return static_cast<int>(std::sqrt((2 * dx + 1) * (2 * dx + 1) + (2 * dy + 1) * (2 * dy + 1)))
           / 2;
}

} // namespace

int getPatchDepth(NeighborMask mask, int x, int y)
{
    constexpr int halfTileSize = tileSize / 2;
    const bool isEast = x >= halfTileSize;
    const bool isSouth = y >= halfTileSize;
    const TileCorner &corner = tileCorners[isEast ? int{isSouth} : 3 - int{isSouth}];
    const int dx = isEast ? lastPixel - x : x;
    const int dy = isSouth ? lastPixel - y : y;

    const bool joinsRow = hasAllBits(mask, corner.horizontalEdge);
    const bool joinsColumn = hasAllBits(mask, corner.verticalEdge);
    if (!joinsRow && !joinsColumn)
        return halfTileSize - 1 - getPixelDistance(halfTileSize - 1 - dx, halfTileSize - 1 - dy);
    if (!joinsRow)
        return dy - borderOffsets[x];
    if (!joinsColumn)
        return dx - borderOffsets[y];
    return hasAllBits(mask, corner.bit) ? tileSize : getPixelDistance(dx, dy);
}

bool isCoveredByTerrain(NeighborMask mask, int x, int y)
{
    // The shore continues straight into the next tile.
    x = std::clamp(x, 0, lastPixel);
    y = std::clamp(y, 0, lastPixel);

    const auto coversPixel = [&](const TileCorner &corner) {
        if (!hasAllBits(mask, corner.bit))
            return false;
        const bool isWest = corner.verticalEdge == west;
        const bool isNorth = corner.horizontalEdge == north;
        const int dx = isWest ? x : lastPixel - x;
        const int dy = isNorth ? y : lastPixel - y;
        const bool hasHorizontalEdge =
            hasAllBits(mask, isNorth ? northWest | northEast : southWest | southEast);
        const bool hasVerticalEdge =
            hasAllBits(mask, isWest ? northWest | southWest : northEast | southEast);
        const bool isInInnerCorner =
            hasHorizontalEdge && hasVerticalEdge && (dx - 2) * (dy - 2) < 17 && dx + dy < 14;
        return dx * dx + dy * dy < 14 || (hasHorizontalEdge && dy < terrainOverlaps[x])
               || (hasVerticalEdge && dx < terrainOverlaps[y]) || isInInnerCorner;
    };
    return mask == allCorners || std::ranges::any_of(tileCorners, coversPixel);
}

} // namespace keepsmith::app::art
