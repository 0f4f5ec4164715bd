#include "app/theme_builder/blueprint/Autotiles.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/blueprint/Palette.h"
#include "app/theme_builder/shapes/GroundShape.h"
#include "app/theme_builder/shapes/TrackShape.h"
#include "app/theme_builder/shapes/WallShape.h"

namespace keepsmith::app::art::blueprint {
namespace {

constexpr Decal grassDecals[]{
    {1200, {2, 3}, R"(
        ..+..
        +.+.+
        .+++.)"},
    {1200, {8, 9}, R"(
        ..+..
        +.+.+
        .+++.)"},
    {900, {3, 10}, R"(
        +.+
        +.+)"},
    {900, {10, 3}, R"(
        +.+
        +.+)"},
};

QRgb getGridColor(int x, int y)
{
    return x == lastPixel || y == lastPixel ? gridLine : paper;
}

BitmapVariants drawGrassTiles(NeighborMask mask)
{
    const TileBitmap baseBitmap = TileBitmap::generate([&](int x, int y) {
        const int depth = getPatchDepth(mask, x, y);
        if (depth == 1 && (x + y) % 2 == 0)
            return mediumBlue;
        // The grid is fainter on grass.
        return depth > 1 && getGridColor(x, y) == gridLine ? paleBlue : getGridColor(x, y);
    });
    if (mask == allNeighbors)
        return makeDecalVariants(baseBitmap, grassDecals, getSpriteColor);
    return {{baseBitmap.drawCenteredSprite("+.+ +.+", getSpriteColor)}};
}

BitmapVariants drawSandTiles(NeighborMask mask)
{
    return {{TileBitmap::generate([&](int x, int y) {
        // One dot in each 4x4 block keeps the stipple even.
        const int dotIndex = getNoise(x / 4, y / 4, 5, 9);
        const bool isDot = x % 4 == dotIndex % 3 && y % 4 == dotIndex / 3;
        return isDot && getPatchDepth(mask, x, y) >= 0 ? mediumBlue : getGridColor(x, y);
    })}};
}

BitmapVariants drawWaterTiles(NeighborMask mask)
{
    return {{TileBitmap::generate([&](int x, int y) {
        constexpr int waveRows[]{3, 2, 2, 3, 4, 5, 5, 4};
        const int depth = getPatchDepth(mask, x, y);
        if (depth < 1)
            return getGridColor(x, y);
        if (depth == 1)
            return darkBlue;
        return depth > 3 && y % 8 == waveRows[x % 8] ? mediumBlue : paleBlue;
    })}};
}

// Returns a painter for a blank track of `width` pixels between two dashed lines. The dashes repeat
// every `period` pixels.
AutotilePainter makeDashedTrackPainter(int width, int period)
{
    return [=](NeighborMask mask) -> BitmapVariants {
        return {{TileBitmap::generate([&](int x, int y) {
            if (!isOnTrack(mask, width, x, y))
                return transparent;
            const bool isHorizontal =
                isOnTrackEdge(mask, width, x - 1, y) || isOnTrackEdge(mask, width, x + 1, y);
            const bool isDash = ((isHorizontal ? x : y) + period - 1) % period < period * 3 / 4;
            return isDash && isOnTrackEdge(mask, width, x, y) ? darkBlue : paper;
        })}};
    };
}

BitmapVariants drawBridgeTiles(NeighborMask mask)
{
    const NeighborMask deckMask = getDeckMask(mask);
    return {{TileBitmap::generate([&](int x, int y) {
        if (!isOnTrack(deckMask, 8, x, y))
            return isOnTrack(deckMask, 12, x, y) ? darkBlue : transparent;
        return (hasAllBits(deckMask, north | south) ? y : x) % 4 == 1 ? darkBlue : paper;
    })}};
}

} // namespace

BitmapVariants drawFloorTiles(NeighborMask /*mask*/)
{
    return {{TileBitmap::generate(getGridColor)}};
}

BitmapVariants drawWallTiles(NeighborMask mask)
{
    return {{TileBitmap::generate([&](int x, int y) {
        for (const int dx : {-2, 0, 2}) {
            for (const int dy : {-2, 0, 2}) {
                if (!isWallPixel(mask, x + dx, y + dy))
                    return darkBlue;
            }
        }
        return (x + y) % 4 == 0 ? darkBlue : gridLine;
    })}};
}

GroundPatchArt makeGroundArt()
{
    return {drawGrassTiles, drawSandTiles, drawWaterTiles};
}

RoadArt makeRoadArt()
{
    return {makeDashedTrackPainter(10, 8), makeDashedTrackPainter(4, 2), drawBridgeTiles};
}

} // namespace keepsmith::app::art::blueprint
