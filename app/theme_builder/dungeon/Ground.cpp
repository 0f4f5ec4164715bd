#include "app/theme_builder/dungeon/Ground.h"

#include "app/theme_builder/Noise.h"
#include "app/theme_builder/dungeon/Floor.h"
#include "app/theme_builder/painted/OpenWater.h"
#include "app/theme_builder/painted/Palette.h"
#include "app/theme_builder/shapes/GroundShape.h"

namespace keepsmith::app::art::dungeon {

using namespace painted;

namespace {

struct GroundStyle {
    QRgb borderColor;
    QRgb darkColor;
    QRgb baseColor;
    QRgb lightColor;
    int speckWidth; // In pixels.
};

constexpr GroundStyle mossStyle{0xff39504a, 0xff385a46, 0xff3f664a, 0xff527c50, 1};
constexpr GroundStyle sandStyle{0xff665c5a, 0xff857660, 0xff908067, 0xff9f8f72, 3};

TileBitmap drawGroundPatch(NeighborMask mask, const GroundStyle &style, int seed)
{
    const TileBitmap floorBitmap = drawPlainFloor();
    return TileBitmap::generate([&](int x, int y) {
        const int depth = getPatchDepth(mask, x, y) - getNoise(x, y, seed, 2);
        if (depth < 0)
            return floorBitmap.getPixel(x, y);
        if (depth == 0)
            return style.borderColor;
        const auto isSpeck = [&](int row) {
            return getNoise((x + row) / style.speckWidth, row, seed, 15) == 0;
        };
        if (isSpeck(y))
            return style.lightColor;
        return isSpeck(y - 1) ? style.darkColor : style.baseColor;
    });
}

BitmapVariants drawGroundTiles(NeighborMask mask, const GroundStyle &style)
{
    BitmapVariants variants;
    for (int i = 0; i < (mask == allNeighbors ? 4 : 1); ++i)
        variants.append({drawGroundPatch(mask, style, mask + i)});
    return variants;
}

BitmapVariants drawWaterTiles(NeighborMask mask)
{
    if (mask == allNeighbors)
        return drawOpenWater(getSpriteColor);

    const TileBitmap floorBitmap = drawPlainFloor();
    return {{TileBitmap::generate([&](int x, int y) {
        const int depth = getPatchDepth(mask, x, y);
        // The water lies below the floor, so the north bank shows its side and casts a shadow.
        const bool isNorthBank = y < tileSize / 2 && getPatchDepth(mask, x, y + 1) > depth;
        switch (depth) {
        case 0:
            return floorShine;
        case 1:
            return isNorthBank ? brickLight : mortar;
        case 2:
            return isNorthBank ? mortar : (x + y) % 8 < 5 ? foam : waterLight;
        case 3:
            return isNorthBank ? waterDark : waterLight;
        default:
            return depth < 0 ? floorBitmap.getPixel(x, y) : water;
        }
    })}};
}

} // namespace

GroundPatchArt makeGroundArt()
{
    return {
        .grass = [](NeighborMask mask) { return drawGroundTiles(mask, mossStyle); },
        .sand = [](NeighborMask mask) { return drawGroundTiles(mask, sandStyle); },
        .water = drawWaterTiles,
    };
}

} // namespace keepsmith::app::art::dungeon
