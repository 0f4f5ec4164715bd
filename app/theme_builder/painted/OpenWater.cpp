#include "app/theme_builder/painted/OpenWater.h"

namespace keepsmith::app::art::painted {
namespace {

constexpr Decal waterDecals[]{
    {40, {4, 4}, R"(
        ..GGG.G.
        .GLLG.GG
        GGLGPWGG
        gGGGPPGg
        uggGGggu
        .uugguu.
        ...uu...)"},
    {300, {5, 8}, R"(
        ..CC...
        cc..ccc)"},
    {900, {2, 3}, R"(
        .ccc..
        c...cc)"},
    {900, {7, 11}, R"(
        ..cc..
        cc..cc)"},
    {900, {4, 6}, R"(
        .....ccc
        ........
        ........
        uuu.....)"},
};

} // namespace

BitmapVariants drawOpenWater(SpritePalette palette)
{
    return makeDecalVariants(TileBitmap::generate([palette](int, int) { return palette('U'); }),
                             waterDecals, palette);
}

} // namespace keepsmith::app::art::painted
