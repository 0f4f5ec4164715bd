#include "app/theme_builder/overworld/Ground.h"

#include "app/theme_builder/overworld/Palette.h"
#include "app/theme_builder/painted/OpenWater.h"
#include "app/theme_builder/shapes/GroundShape.h"

namespace keepsmith::app::art::overworld {
namespace {

constexpr Decal grassDecals[]{
    {700, {2, 3}, R"(
        M...M
        .M.M.
        .m.m.)"},
    {700, {9, 9}, R"(
        ..M..
        M.M.M
        m.m.m
        .mmm.)"},
    {500, {3, 2}, R"(
        .......M.M
        .......m.m
        ..........
        ..........
        ..........
        ..........
        ..........
        M.M.......
        m.m.......)"},
    {90, {3, 4}, R"(
        .W......
        WyW.....
        .W......
        .m....W.
        .....WyW
        ......W.
        ......m.)"},
    {70, {6, 6}, R"(
        ....y
        y...m
        m....
        ...y.
        ...m.)"},
    {40, {4, 7}, R"(
        .R....
        RyR...
        .R...R
        .m...m)"},
    {30, {8, 4}, R"(
        .EK.
        EKKk
        mddm)"},
};

constexpr Decal sandDecals[]{
    {700, {2, 4}, R"(
        .AAA...
        AaaaAA.
        a...aa.)"},
    {700, {7, 10}, R"(
        ..AAA..
        AAaaaAA
        aa...aa)"},
    {900, {3, 2}, R"(
        .......a.
        a........
        .........
        .........
        .........
        ....a....
        .........
        .........
        .........
        .a......a)"},
    {60, {5, 6}, R"(
        .EK...
        EKk...
        aaa..K
        .....a)"},
    {25, {6, 4}, R"(
        ..o..
        ooooo
        .ooo.
        .oao.
        .a.a.)"},
};

NeighborMask getCornerMask(TerrainKind minTerrain, const CornerTerrains &terrains)
{
    NeighborMask mask = 0;
    for (int i = 0; i < 4; ++i)
        mask |= terrains[i] >= minTerrain ? tileCorners[i].bit : 0;
    return mask;
}

// Returns how many of the four pixels at `distance` from (`x`, `y`) the terrain of `mask` covers.
int countCoveredNeighbors(NeighborMask mask, int x, int y, int distance)
{
    return int{isCoveredByTerrain(mask, x - distance, y)}
           + int{isCoveredByTerrain(mask, x + distance, y)}
           + int{isCoveredByTerrain(mask, x, y - distance)}
           + int{isCoveredByTerrain(mask, x, y + distance)};
}

QRgb getWaterColor(NeighborMask waterMask, int x, int y)
{
    if (countCoveredNeighbors(waterMask, x, y, 1) < 4)
        return foam;
    return countCoveredNeighbors(waterMask, x, y, 2) < 4
                   || countCoveredNeighbors(waterMask, x, y, 3) < 4
               ? waterLight
               : water;
}

QRgb getSandColor(NeighborMask sandMask, NeighborMask waterMask, int x, int y)
{
    // The grass is higher than the sand and casts a shadow on it.
    if (!isCoveredByTerrain(sandMask, x, y - 1) || countCoveredNeighbors(waterMask, x, y, 1) > 0)
        return sandShade;
    if (countCoveredNeighbors(sandMask, x, y, 1) < 4
        || countCoveredNeighbors(waterMask, x, y, 2) > 0)
        return sandDark;
    return sand;
}

QRgb getGrassColor(NeighborMask sandMask, int x, int y)
{
    if (countCoveredNeighbors(sandMask, x, y, 1) > 0)
        return grassShade;
    if (countCoveredNeighbors(sandMask, x, y, 2) > 0)
        return (x + y) % 4 == 0 ? grassDark : grassLight;
    return grass;
}

} // namespace

BitmapVariants drawGroundTiles(CornerTerrains terrains)
{
    const NeighborMask waterMask = getCornerMask(TerrainKind::Water, terrains);
    // Sand continues under the water.
    const NeighborMask sandMask = getCornerMask(TerrainKind::Sand, terrains);
    if (waterMask == allCorners)
        return painted::drawOpenWater(getSpriteColor);

    const TileBitmap baseBitmap = TileBitmap::generate([&](int x, int y) {
        if (isCoveredByTerrain(waterMask, x, y))
            return getWaterColor(waterMask, x, y);
        return isCoveredByTerrain(sandMask, x, y) ? getSandColor(sandMask, waterMask, x, y)
                                                  : getGrassColor(sandMask, x, y);
    });
    if (sandMask == 0)
        return makeDecalVariants(baseBitmap, grassDecals, getSpriteColor);
    if (sandMask == allCorners && waterMask == 0)
        return makeDecalVariants(baseBitmap, sandDecals, getSpriteColor);
    return {{baseBitmap}};
}

} // namespace keepsmith::app::art::overworld
