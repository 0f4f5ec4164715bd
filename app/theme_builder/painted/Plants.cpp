#include "app/theme_builder/painted/Plants.h"

#include "app/theme_builder/painted/Palette.h"

namespace keepsmith::app::art::painted {
namespace {

constexpr std::string_view tallFern = R"(
    ......L.......
    .....LG....L..
    .L...GGL..LG..
    .GL..gG..LGg..
    ..GL.LGg.GG...
    ..gGG.G.GGg...
    L..gG.G.Gg..LL
    GLL.gGgGg.LGG.
    .gGGGgGgGGGg..
    ...ggfgfggg...
    .....fff......)";

constexpr std::string_view lowFern = R"(
    ...L....L..
    ...GL..LG..
    L..gG.GGg..
    GL..G.Gg..L
    .GGLgGg.LGG
    ..ggGgGGGg.
    ....fgff...)";

constexpr std::string_view roundBush = R"(
    ....GLLG.....
    ..GLLGGGGLG..
    .GLGGGgGLLGg.
    .GGGgGGGGGgg.
    GLLGGgGGggGgg
    GLGGGGgLGGGgf
    GGGggGGGGggff
    gGggggGggggff
    .ggfgggggfff.
    ..fffgffff...)";

constexpr std::string_view lowBush = R"(
    ..GLG.....
    .GLLGGLG..
    GLGGgLGGg.
    GGGgGGGggg
    gGggGGggff
    .gfgggfff.
    ...ffff...)";

constexpr std::string_view berries = R"(
    .....R....
    ..R.......
    ..r.....R.
    .....R..r.
    R....r....
    r.........)";

constexpr std::string_view toadstools = R"(
    ..RRRR......
    .RWRRRR.....
    RRRRRWRr....
    RRWRRRrr....
    .rrrrrr.....
    ...Ws....RR.
    ...Ws...RWRr
    ..WWs...rrrr
    .........Ws.
    .........Ws.)";

constexpr std::string_view glowCaps = R"(
    .....CC....
    ....CWCc...
    ....CCcc...
    .CC..j.....
    CWCc.j...C.
    cccc.j..CCc
    .j...I...j.
    .I.......I.)";

constexpr std::string_view buttonMushrooms = R"(
    .NNN.....
    NENNn....
    nnnnn.NN.
    ..s..NEnn
    ..s...s..)";

constexpr std::string_view oak = R"(
    ....GLLLGG....
    ..GLLLLGGGGg..
    .GLLLGGGGLLGg.
    .GLGGGgGLLGGg.
    GGGGGgGGGGGggg
    GLLGGGGGggGggf
    GLGGGLLGGgggff
    gGGgGLGGGggGgf
    .gggGGGggfggf.
    .fggfgggffgff.
    ...ffffffff...
    .....bbbb.....
    .....Nnnb.....
    ....Nnnbbb....)";

constexpr std::string_view pine = R"(
    ......LG......
    .....LGgg.....
    ....LGGggf....
    ...LGGgggff...
    .....gfff.....
    ...LGGGggf....
    ..LGGGGgggff..
    .GGgGGggfgfff.
    ...gfgffff....
    ..LGGGGgggff..
    .LGGGGgGgggff.
    GGgGGggggfgfff
    ..ff.fbbff.f..
    ......nb......)";

constexpr std::string_view poplar = R"(
    ...GLLG...
    ..GLLGGg..
    .GLLGGGGg.
    .GLGGgGGg.
    GGGGGGLGgg
    GLLGgGGggf
    GLGGGGggGf
    gGGgLGGggf
    gGgGGGgfgf
    .gggggggf.
    ..ffgfff..
    ....bb....
    ....nb....
    ...Nnbb...)";

} // namespace

PlantArt makePlantArt(SpritePalette palette)
{
    const auto drawPlant = [palette](std::string_view sprite, QPoint offset = {}) {
        return drawOutlinedSprite(sprite, palette, offset);
    };
    return {
        .fern = {{drawPlant(tallFern)},
                 {drawPlant(tallFern, {0, 1}).flipHorizontally()},
                 {drawPlant(lowFern, {-1, 2}), 700},
                 {drawPlant(lowFern, {-1, -1}).flipHorizontally(), 700}},
        .bush = {{drawPlant(roundBush)},
                 {drawPlant(lowBush, {1, 2}), 600},
                 {drawPlant(roundBush, {1, 1}).drawSprite(berries, palette, {3, 5}), 300}},
        .mushroom = {{drawPlant(toadstools)},
                     {drawPlant(glowCaps, {0, 1}), 600},
                     {drawPlant(buttonMushrooms, {-1, 2}), 600}},
        .tree = {{drawPlant(oak)},
                 {drawPlant(pine), 700},
                 {drawPlant(poplar), 400},
                 {drawPlant(oak).drawSprite(berries, palette, {3, 3}), 150}},
    };
}

TileBitmap drawBroadleafTree(SpritePalette palette)
{
    return drawOutlinedSprite(oak, palette);
}

} // namespace keepsmith::app::art::painted
