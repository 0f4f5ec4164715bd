#include "app/theme_builder/painted/Roads.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/shapes/TrackShape.h"

namespace keepsmith::app::art::painted {
namespace {

constexpr int roadWidth = 10; // In pixels.
constexpr int pathWidth = 6;
constexpr int bridgeWidth = 14;

// Each letter identifies the stone that covers a pixel, and a dot is the earth between stones. The
// pattern wraps around at the tile's edges.
constexpr std::string_view cobblePattern[tileSize]{
    "aa.bbb..cccc.aaa", "aa.bbbb.cccc.aaa", "a..bbbb..cc...aa", "..d.....e...f...",
    ".ddd.eeee.ffff.g", ".ddd.eeee.ffff.g", ".dd...ee...ff..g", "...hh....i....j.",
    "j.hhhh.iiii.jjjj", "j.hhhh.iiii.jjjj", "...hh...ii...jj.", ".k....l....m....",
    "kkkk.lll.mmmm.n.", "kkkk.lll.mmmm.nn", ".kk..ll...mm..nn", "....b....c....a.",
};

constexpr std::string_view weeds = R"(
    G..G
    .gG.
    ..g.)";

char getCobbleSymbol(int x, int y, int seed)
{
    const char stone = cobblePattern[y][x];
    if (stone == '.')
        return 'e';
    // Only stones that do not touch the tile's edges may differ between variants.
    const bool isWholeStone = std::string_view{"defhilm"}.find(stone) != std::string_view::npos;
    const int tone = getNoise(stone, 0, isWholeStone ? seed : 0, 7);
    if (tone == 0 && isWholeStone && seed != 0)
        return 'e';
    const bool isTop = cobblePattern[(y + lastPixel) % tileSize][x] != stone;
    if (tone < 3)
        return isTop ? 'K' : 'k';
    return isTop ? 'E' : 'K';
}

TileBitmap drawRoad(NeighborMask mask, SpritePalette palette, int seed)
{
    return TileBitmap::generate([&](int x, int y) {
        const auto isRoad = [&](int dx, int dy) {
            return isOnTrack(mask, roadWidth, x + dx, y + dy);
        };
        if (!isRoad(0, 0))
            return transparent;
        if (!isRoad(0, 1) || !isRoad(1, 0))
            return palette('d');
        return palette(isRoad(0, -1) && isRoad(-1, 0) ? getCobbleSymbol(x, y, seed) : 'e');
    });
}

TileBitmap drawPath(NeighborMask mask, SpritePalette palette, int seed)
{
    return TileBitmap::generate([&](int x, int y) {
        if (!isOnTrack(mask, pathWidth, x, y))
            return transparent;
        if (isOnTrackEdge(mask, pathWidth, x, y))
            return getNoise(x / 2, y / 2, seed, 5) == 0 ? transparent : palette('t');
        return palette(getNoise(x / 2, y, seed, 7) == 0 ? 'h' : 'T');
    });
}

TileBitmap drawBridge(NeighborMask mask, SpritePalette palette)
{
    const NeighborMask deckMask = getDeckMask(mask);
    return TileBitmap::generate([&](int x, int y) {
        const auto isWithin = [&](int inset) {
            return isOnTrack(deckMask, bridgeWidth - 2 * inset, x, y);
        };
        const int position = hasAllBits(deckMask, north | south) ? y : x;
        const bool isPost = position % 8 == 3 || position % 8 == 4;
        if (!isWithin(0))
            return transparent;
        if (!isWithin(1))
            return palette(isPost ? 'n' : '#');
        if (!isWithin(2))
            return palette(isPost ? 's' : 'N');
        if (!isWithin(3) || position % 4 == 3)
            return palette('b');
        return palette(position % 4 == 2 || getNoise(x, y, 0, 11) == 0 ? 'n' : 'N');
    });
}

} // namespace

RoadArt makeRoadArt(SpritePalette palette)
{
    const auto drawRoadTiles = [palette](NeighborMask mask) -> BitmapVariants {
        if (!isStraightBorder(mask))
            return {{drawRoad(mask, palette, 0)}};
        return {{drawRoad(mask, palette, 0)},
                {drawRoad(mask, palette, 1), 700},
                {drawRoad(mask, palette, 2), 700},
                {drawRoad(mask, palette, 3).drawSprite(weeds, palette, {4, 9}), 200}};
    };
    const auto drawPathTiles = [palette](NeighborMask mask) {
        BitmapVariants variants;
        for (int seed = 0; seed < (isStraightBorder(mask) ? 3 : 1); ++seed)
            variants.append({drawPath(mask, palette, seed)});
        return variants;
    };
    return {drawRoadTiles, drawPathTiles,
            [palette](NeighborMask mask) { return BitmapVariants{{drawBridge(mask, palette)}}; }};
}

} // namespace keepsmith::app::art::painted
