#include "app/theme_builder/dungeon/Walls.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/painted/Palette.h"
#include "app/theme_builder/shapes/WallShape.h"

namespace keepsmith::app::art::dungeon {

using namespace painted;

namespace {

QRgb getCapColor(int x, int y, int seed)
{
    // The cap has two rows of blocks, offset by half a block. A block that continues into the next
    // tile keeps the base color.
    const int blockRow = y / 8;
    const bool isJoint = blockRow == 0 ? x == 4 || x == 12 : x == 8 || x == 0;
    if (y % 8 == 0 || isJoint)
        return capJoint;
    const bool isWholeBlock = blockRow == 1 || (x > 4 && x < 12);
    const bool isDark = isWholeBlock && getNoise(blockRow * (x / 8), blockRow, seed, 3) == 0;
    return isDark != (getNoise(x / 2, y, seed, 13) == 0) ? capDark : cap;
}

QRgb getFaceColor(int x, int y, int seed)
{
    const int blockRow = (y - faceTop) / 4;
    const int pixelRow = (y - faceTop) % 4;
    const int shiftedX = x + blockRow * 4;
    if (pixelRow == 3 || shiftedX % 8 == 7)
        return mortar;
    if (y == faceTop) // The shadow of the overhanging cap.
        return brickDark;
    const bool isWholeBlock = blockRow == 0 || shiftedX / 8 == 1;
    if (isWholeBlock && getNoise(shiftedX / 8, blockRow, seed, 4) == 0)
        return pixelRow == 0 ? brick : brickDark;
    return pixelRow + blockRow == 1 && shiftedX % 8 < 5 ? brickLight : brick;
}

TileBitmap drawMasonry(NeighborMask mask, int seed)
{
    return TileBitmap::generate([&](int x, int y) {
        // The colors are in the order of WallPart.
        const QRgb colors[]{outline, capLight, capJoint, getCapColor(x, y, seed),
                            getFaceColor(x, y, seed)};
        return colors[int(getWallPart(mask, x, y))];
    });
}

// Each of these decals must also look plausible on the outside of a room's south wall.
constexpr Decal faceDecals[]{
    {120, {5, 2}, R"(
        ...4..
        ...4..
        ..4...
        ..44..
        .4..4.
        .3....
        .#....
        .1#...
        ..#1..
        ..##..
        .1#1#.
        .#..1.
        .#....)"},
    {160, {3, 4}, R"(
        ...l......
        .llll..l..
        llGllll...
        lGlGGlGll.
        MgMggMggM.
        .g.Mg..g..
        .M..g..M..
        ....g.....
        ....M.....)"},
    {90, {4, 4}, R"(
        ....o...
        ...oo...
        ...oyo..
        ..oyyo..
        .eoyWoe.
        eEoWyoEe
        eE####Ee
        .ee#N#e.
        ..e#n#..
        ...#b#..
        ....#...)"},
    {40, {3, 6}, R"(
        #yNNNNNNy#
        .#rrrrrr#.
        .#RRRRRr#.
        .#RRyyRr#.
        .#RyRRyr#.
        .#RRyyRr#.
        .#RRRRRr#.
        .#RR##Rr#.
        .#R#..#r#.)"},
};

constexpr Decal capDecals[]{
    {150, {4, 2}, R"(
        .....4.
        ....4..
        ....4..
        ..443..
        .4...4.
        .4....4
        4......)"},
    {130, {3, 5}, R"(
        ..l.....
        .lll..l.
        llGll...
        .lGGlll.
        l.llGl..
        ...ll..l)"},
};

} // namespace

BitmapVariants drawWallTiles(NeighborMask mask)
{
    BitmapVariants variants{{drawMasonry(mask, 0)}};
    if (mask != allNeighbors && !isStraightBorder(mask))
        return variants;
    const TileBitmap wornBitmap = drawMasonry(mask, mask);
    return variants
           + (hasAllBits(mask, south) ? makeDecalVariants(wornBitmap, capDecals, getSpriteColor)
                                      : makeDecalVariants(wornBitmap, faceDecals, getSpriteColor));
}

} // namespace keepsmith::app::art::dungeon
