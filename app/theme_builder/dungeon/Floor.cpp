#include "app/theme_builder/dungeon/Floor.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/painted/Palette.h"
#include "app/theme_builder/shapes/WallShape.h"

#include <QRect>

#include <algorithm>

namespace keepsmith::app::art::dungeon {

using namespace painted;

namespace {

// Every layout has a joint along its east and south edges, so any two layouts tile seamlessly.
const QList<QRect> &getSlabRects(int layoutIndex)
{
    static const QList<QList<QRect>> layouts{
        {{0, 0, 16, 16}},
        {{0, 0, 16, 8}, {0, 8, 9, 8}, {9, 8, 7, 8}},
        {{0, 0, 8, 16}, {8, 0, 8, 9}, {8, 9, 8, 7}},
        {{0, 0, 7, 8}, {7, 0, 9, 8}, {0, 8, 16, 8}},
        {{0, 0, 16, 9}, {0, 9, 16, 7}},
        {{0, 0, 9, 7}, {0, 7, 9, 9}, {9, 0, 7, 16}},
        {{0, 0, 10, 8}, {10, 0, 6, 8}, {0, 8, 6, 8}, {6, 8, 10, 8}}};
    return layouts[layoutIndex];
}

TileBitmap drawFlagstones(int layoutIndex, int seed)
{
    TileBitmap bitmap;
    for (const QRect &slab : getSlabRects(layoutIndex)) {
        const bool isDark = seed != 0 && getNoise(slab.x(), slab.y(), seed, 3) == 0;
        for (int y = slab.top(); y <= slab.bottom(); ++y) {
            for (int x = slab.left(); x <= slab.right(); ++x) {
                const int edgeDistanceX = std::min(x - slab.left(), slab.right() - 1 - x);
                const int edgeDistanceY = std::min(y - slab.top(), slab.bottom() - 1 - y);
                QRgb color = isDark ? floorDark : floorStone;
                if (edgeDistanceX < 0 || edgeDistanceY < 0)
                    color = floorJoint;
                else if (edgeDistanceX + edgeDistanceY == 0)
                    color = floorDark;
                else if (y == slab.top() || getNoise(x / 2, y, seed, 29) == 0)
                    color = isDark ? floorStone : floorLight;
                bitmap.setPixel(x, y, color);
            }
        }
    }
    return bitmap;
}

TileBitmap addWallShadow(const TileBitmap &bitmap, NeighborMask mask)
{
    return TileBitmap::generate([&](int x, int y) {
        const QRgb color = bitmap.getPixel(x, y);
        const int shadowLevel = getShadowLevel(mask, x, y);
        if (shadowLevel == 0)
            return color;
        return shadowLevel == 2 || color == floorJoint ? floorShadow : floorJoint;
    });
}

struct FloorDecal {
    int layoutIndex;
    int weight;
    QPoint origin;
    std::string_view sprite;
};

constexpr std::string_view moss = R"(
    ....m......
    ..mmMm...m.
    .mMMMmm....
    mMMmMMMm.m.
    .mmMMmmMm..
    m..mmm.mm..
    .....m.....)";

constexpr std::string_view pebbles = R"(
    .++......
    +++:.....
    ----.....
    ......+..
    ......-..
    .+......+
    .-......-)";

constexpr FloorDecal floorDecals[]{
    {0, 200, {3, 0}, R"(
        ......-..
        .....-:..
        .....-...
        ....-:...
        ..--_-...
        .-:..:--.
        .-.....:-
        -:.......)"},
    {4, 200, {7, 9}, R"(
        -.....
        :-....
        .:--..
        ...:-.
        ...-_-
        ..-___)"},
    {1, 110, {4, 4}, moss},
    {2, 80, {4, 8}, R"(
        ...m....
        ..mM....
        ...Mm.m.
        ..mMMm..
        .mMMm..m
        mmMMMmm.
        .mmMMm..)"},
    {0, 130, {3, 5}, pebbles},
    {3, 90, {8, 2}, R"(
        ...+
        ...-
        ++..
        --..)"},
    {0, 20, {3, 3}, R"(
        .-------.
        -+++++++-
        -+#+#+#+-
        -+#+#+#+-
        -+#+#+#+-
        -+_+_+_+-
        -+++++++-
        .-------.)"},
    {0, 16, {3, 4}, R"(
        .......55
        ......545
        .....54__
        ..5554_..
        ..455_...
        ..__4_.45
        ...._..__)"},
};

} // namespace

TileBitmap drawPlainFloor()
{
    return drawFlagstones(0, 0);
}

BitmapVariants drawFloorTiles(NeighborMask mask)
{
    BitmapVariants variants;
    const auto addVariant = [&](const TileBitmap &bitmap, int weight) {
        variants.append({addWallShadow(bitmap, mask), weight});
    };

    addVariant(drawPlainFloor(), fullWeight);
    if (isStraightBorder(mask)) {
        addVariant(drawFlagstones(1 + mask % 3, mask + 1), 600);
        addVariant(drawFlagstones(4 + mask % 3, mask + 2), 600);
        addVariant(drawFlagstones(0, mask + 3)
                       .drawSprite(mask % 2 == 0 ? moss : pebbles, getSpriteColor, {3, 3}),
                   130);
    } else if (mask == allNeighbors) {
        int seed = 30;
        for (const FloorDecal &decal : floorDecals)
            addVariant(drawFlagstones(decal.layoutIndex, ++seed)
                           .drawSprite(decal.sprite, getSpriteColor, decal.origin),
                       decal.weight);
        for (const int layoutIndex : {1, 2, 3, 4, 5, 6, 0, 0, 0})
            addVariant(drawFlagstones(layoutIndex, ++seed), fullWeight);
    }
    return variants;
}

} // namespace keepsmith::app::art::dungeon
