#include "app/theme_builder/painted/Doors.h"

namespace keepsmith::app::art::painted {
namespace {

// A door in a horizontal wall is seen from the front, under an arch.
constexpr std::string_view frame = R"(
    ################
    7777577777757777
    6666566666656666
    4433########3344
    43##........##34
    3#............#3
    1#............#1
    4#............#4
    3#............#3
    3#............#3
    1#............#1
    4#............#4
    3#............#3
    3#............#3
    2#............#2
    ##............##)";

constexpr std::string_view frontLeaf = R"(
    ..bbbbbbbb..
    bbNnbNnbNnbb
    NbNnbNnbNnbn
    iIiiiiiiiiIi
    NbNnbNnbNnbn
    NbNnbNnbNyyn
    NbNnbNnbNoon
    NbNnbNnbNnbn
    iIiiiiiiiiIi
    NbNnbNnbNnbn
    nbnnbnnbnnbn
    ############)";

constexpr std::string_view frontLeafOpen = R"(
    ..#_________
    bN#_________
    nN#.........
    iI#.........
    nN#.........
    nN#.........
    ny#.........
    nN#.........
    iI#.........
    nN#.........
    n#..........
    #...........)";

// A door in a vertical wall is seen from above, between two posts.
constexpr std::string_view posts = R"(
    ..#7777777777#..
    ..############..)";

constexpr std::string_view sideLeaf = R"(
    #NNbnb#_
    #NNbnb#_
    #Iiiii#_
    #NNbnb#_
    #NNbnb#_
    yNNbnby_
    oNNbnbo_
    #NNbnb#_
    #NNbnb#_
    #Iiiii#_
    #NNbnb#_
    #nnbbb#_)";

constexpr std::string_view sideLeafOpen = R"(
    .#########
    #NINNNNIN#
    #ninnnyin#
    #bibbbbib#
    .#########)";

constexpr std::string_view padlock = R"(
    ..####..
    .#jjjj#.
    .#j##I#.
    #yWyyyy#
    #yy##yo#
    #yy##yo#
    #yooooo#
    .######.)";

// A secret door is marked only by a thin line and a stud.
constexpr std::string_view frontSecretMark = R"(
    .111111.
    1......1
    1......1
    1......1
    1...5..1
    1......1
    1......1)";

constexpr std::string_view sideSecretMark = R"(
    444444444444
    ............
    ............
    ............
    .....77.....
    .....44.....
    ............
    ............
    ............
    ............
    444444444444)";

} // namespace

DoorArt makeDoorArt(SpritePalette palette, const AutotilePainter &drawWall)
{
    const TileBitmap arch = TileBitmap{}.drawSprite(frame, palette);
    const TileBitmap doorway =
        TileBitmap{}.drawSprite(posts, palette).drawSprite(posts, palette, {0, 14});
    const TileBitmap front = arch.drawSprite(frontLeaf, palette, {2, 4});
    const TileBitmap side = doorway.drawSprite(sideLeaf, palette, {5, 2});

    const auto drawPlainWall = [&drawWall](NeighborMask mask) {
        return drawWall(mask).first().bitmap;
    };
    return {
        .closed = {front, side},
        .open = {arch.drawSprite(frontLeafOpen, palette, {2, 4}),
                 doorway.drawSprite(sideLeafOpen, palette, {6, 1})},
        .locked = {front.drawSprite(padlock, palette, {4, 6}),
                   side.drawSprite(padlock, palette, {4, 4})},
        .secret = {drawPlainWall(east | west).drawSprite(frontSecretMark, palette, {4, 8}),
                   drawPlainWall(north | south).drawSprite(sideSecretMark, palette, {2, 3})},
    };
}

} // namespace keepsmith::app::art::painted
