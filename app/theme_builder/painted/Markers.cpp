#include "app/theme_builder/painted/Markers.h"

#include "app/theme_builder/painted/Palette.h"

namespace keepsmith::app::art::painted {
namespace {

constexpr std::string_view flag = R"(
    .y.........
    .7LLLL...LL
    .7LGGLLLLGG
    .7GGWGGGGG.
    .7GWWWGGG..
    .7GGWGGGGg.
    .7gggGGGggg
    .7...ggg...
    .7.........
    .5.........
    .5.........
    6764.......
    4443.......)";

constexpr std::string_view stairs = R"(
    yyyyyyyyyyyyyo
    y############o
    y77##########o
    y66##########o
    y66155#######o
    y66144#######o
    y66144133####o
    y66144122####o
    y6614412211##o
    y6614412211##o
    y6614412211##o
    y6614412211##o
    y5513312211##o
    oooooooooooooo)";

constexpr std::string_view skull = R"(
    W............W
    s...WWWWWW...s
    Ws.WWWWWWW7.Ws
    .ssWWWWWWW7ss.
    ..WWWWWWWW77..
    ..W###WW###7..
    ..W#R#WW#R#7..
    ..W###WW###7..
    ..7WWW##WW75..
    ....WWWWW7....
    ....W#W#7#....
    ....7.7.5.....)";

constexpr std::string_view imp = R"(
    .W........W.
    .sW.RRRR.Ws.
    ..RRRRRRRr..
    .RRRRRRRRRr.
    .RyyRRRRyyr.
    .RRy#RR#yrr.
    .RRRRRRRRrr.
    ..R#W##W#r..
    R.rRRRRRrr.r
    RRrRRooRrrrr
    ...RRooRr...
    ...Rr..Rr...
    ..RRr..Rrr..)";

constexpr std::string_view knight = R"(
    ......RRR....
    W....7Rr.....
    W...77776....
    W..7777665...
    W..7#s#s#5...
    W..7sssss5...
    7...66655....
    yyocCcccyyyy.
    .s.cCcccyRRy.
    .b.cccUUyRRy.
    ...nnynn.yo..
    ...65.65.....
    ...43.43.....)";

constexpr std::string_view key = R"(
    .yWy.........
    yW.yy........
    y...yyWWyyyyy
    y...yoooooyoy
    yy.yo....yo.y
    .ooo.....oo.o)";

constexpr std::string_view portal = R"(
    ....PPPP....
    ..PPppppPP..
    .PppvvvvppP.
    .PpvvPPpvvp.
    PpvvPvvvpvpp
    PpvPvvWvvpvp
    PpvPvWWPvpvp
    PpvpvvvPvpvp
    PpvvpPPvvpvp
    Pppvvvvvpvpp
    .Pppvvppvvp.
    .pPppvvvvpp.
    ..pppppppp..
    ....pppp....)";

constexpr std::string_view chest = R"(
    .yNNNNNNNNy.
    yWNNNNNNNNyo
    yynnnnnnnnyo
    yynnnnnnnnyo
    oooooWyooooo
    ####oy#o####
    yynnoyyonnyo
    yynnnoonnnyo
    yybbbbbbbbyo
    oooooooooooo)";

} // namespace

MarkerArt makeMarkerArt()
{
    return {
        .start = drawOutlinedSprite(flag, getSpriteColor, {1, 0}),
        .exit = drawOutlinedSprite(stairs, getSpriteColor),
        .spawner = drawOutlinedSprite(skull, getSpriteColor),
        .monster = drawOutlinedSprite(imp, getSpriteColor),
        .player = drawOutlinedSprite(knight, getSpriteColor, {1, 0}),
        .key = drawOutlinedSprite(key, getSpriteColor),
        .portal = drawOutlinedSprite(portal, getSpriteColor),
        .treasure = drawOutlinedSprite(chest, getSpriteColor, {0, 1}),
    };
}

} // namespace keepsmith::app::art::painted
