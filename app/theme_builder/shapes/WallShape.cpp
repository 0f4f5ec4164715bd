#include "app/theme_builder/shapes/WallShape.h"

#include "app/theme_builder/TileBitmap.h"

#include <algorithm>

namespace keepsmith::app::art {
namespace {

bool isCapPixel(NeighborMask mask, int x, int y)
{
    return isWallPixel(mask, x, y) && (y < faceTop || isWallPixel(mask, x, tileSize));
}

} // namespace

bool isWallPixel(NeighborMask mask, int x, int y)
{
    constexpr NeighborMask neighborMasks[3][3]{
        {northWest, north, northEast}, {west, 0, east}, {southWest, south, southEast}};
    const auto getCellIndex = [](int pixel) { return (pixel + tileSize) / tileSize; };
    return hasAllBits(mask, neighborMasks[getCellIndex(y)][getCellIndex(x)]);
}

WallPart getWallPart(NeighborMask mask, int x, int y)
{
    if (!isCapPixel(mask, x, y)) {
        const bool isOutline =
            y == lastPixel || !isWallPixel(mask, x - 1, y) || !isWallPixel(mask, x + 1, y);
        return isOutline ? WallPart::Outline : WallPart::Face;
    }
    const auto isOutsideCap = [&](int dx, int dy) { return !isCapPixel(mask, x + dx, y + dy); };
    if (isOutsideCap(-1, 0) || isOutsideCap(1, 0) || isOutsideCap(0, -1) || isOutsideCap(-1, -1)
        || isOutsideCap(1, -1))
        return WallPart::Outline;
    if (isOutsideCap(0, 1) || isOutsideCap(0, -2) || isOutsideCap(-2, 0) || isOutsideCap(-2, -2)
        || isOutsideCap(-1, -2) || isOutsideCap(-2, -1))
        return WallPart::LitRim;
    return isOutsideCap(2, 0) ? WallPart::ShadedRim : WallPart::Cap;
}

int getShadowLevel(NeighborMask mask, int x, int y)
{
    const int northShadow = y < 2 ? 2 : int{y < 4};
    const int westShadow = x < 1 ? 2 : int{x < 3};
    const int eastShadow = int{x == lastPixel};

    int shadowLevel = 0;
    const auto addShadow = [&](NeighborMask neighbor, int shadow) {
        if (!hasAllBits(mask, neighbor))
            shadowLevel = std::max(shadowLevel, shadow);
    };
    addShadow(north, northShadow);
    addShadow(west, westShadow);
    addShadow(east, eastShadow);
    addShadow(northWest, x + y < 5 ? std::min(northShadow, westShadow) : 0);
    addShadow(northEast, y < 3 ? eastShadow : 0);
    return shadowLevel;
}

} // namespace keepsmith::app::art
