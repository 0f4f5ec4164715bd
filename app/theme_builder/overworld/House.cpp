#include "app/theme_builder/overworld/House.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/overworld/Palette.h"
#include "app/theme_builder/shapes/WallShape.h"

namespace keepsmith::app::art::overworld {
namespace {

TileBitmap drawBoards(NeighborMask mask, int seed)
{
    return TileBitmap::generate([&](int x, int y) {
        const int row = y / 4;
        const bool isJoint = y % 4 == 3 || x == getNoise(row, 0, seed, 2 * tileSize);
        const int shadowLevel = getShadowLevel(mask, x, y);
        if (shadowLevel > 0)
            return shadowLevel == 2 || isJoint ? boardShadow : boardJoint;
        if (isJoint)
            return boardJoint;
        if (getNoise((x + y) / 4, y, seed, 7) == 0)
            return row % 2 == 0 ? boardLight : board;
        return row % 2 == 0 ? board : boardDark;
    });
}

QRgb getCapColor(int x, int y)
{
    const int column = (x + y / 4 * 2) % 4;
    if (y % 4 == 3 || (y % 4 == 2 && column == 0))
        return roofJoint;
    return y % 4 == 0 && column == 0 ? roofJoint : roof;
}

QRgb getFaceColor(int x, int y)
{
    if (y == faceTop)
        return timberDark;
    if (x == 0 || x == lastPixel || y == lastPixel - 1)
        return timber;
    return y == faceTop + 1 || x == 1 ? plasterShade : plaster;
}

constexpr Decal faceDecals[]{
    {1100, {4, 9}, R"(
        1Cc11Cc1
        1cU11cU1
        1UU11UU1
        11111111)"},
    {600, {3, 9}, R"(
        g1Cc1Cc1g.
        g1cU1cU1g.
        g1UU1UU1g.
        .GRGyGRG..
        .nnnnnnn..)"},
    {700, {1, 9}, R"(
        ....33..33....
        ...33....33...
        ..33......33..
        .33........33.
        33..........33)"},
};

} // namespace

BitmapVariants drawFloorTiles(NeighborMask mask)
{
    BitmapVariants variants;
    for (int i = 0; i < (mask == allNeighbors ? 5 : 1); ++i)
        variants.append({drawBoards(mask, mask + i)});
    return variants;
}

BitmapVariants drawWallTiles(NeighborMask mask)
{
    const TileBitmap baseBitmap = TileBitmap::generate([&](int x, int y) {
        // The colors are in the order of WallPart.
        const QRgb colors[]{outline, roofLight, roofShade, getCapColor(x, y), getFaceColor(x, y)};
        return colors[int(getWallPart(mask, x, y))];
    });
    if (isStraightBorder(mask) && !hasAllBits(mask, south))
        return makeDecalVariants(baseBitmap, faceDecals, getSpriteColor);
    return {{baseBitmap}};
}

} // namespace keepsmith::app::art::overworld
