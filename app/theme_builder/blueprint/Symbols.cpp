#include "app/theme_builder/blueprint/Symbols.h"

#include "app/theme_builder/blueprint/Autotiles.h"
#include "app/theme_builder/blueprint/Palette.h"

namespace keepsmith::app::art::blueprint {
namespace {

constexpr std::string_view closedDoor = R"(
    ..############..
    ..#oooooooooo#..
    ###oooooooooo###
    ###oooooooooo###
    ..#oooooooooo#..
    ..############..)";

constexpr std::string_view openDoor = R"(
    .##+.+..........
    .##....+........
    .##......+......
    .##.............
    .##........+....
    .##.............
    .##.........+...
    .##.............
    ###..........###
    ###..........###)";

constexpr std::string_view lock = R"(
    ..####..
    .#oooo#.
    .#oooo#.
    ########
    ###oo###
    ###oo###
    ########
    ########)";

constexpr std::string_view letterS = R"(
    .oooooooo.
    ooo#####oo
    oo##ooo#oo
    oo##oooooo
    oo####oooo
    ooo#####oo
    oooooo##oo
    oo#ooo##oo
    oo#####ooo
    .oooooooo.)";

constexpr std::string_view fern = R"(
    ....#....
    .#..#..#.
    ..#.#.#..
    #..###..#
    .##.#.##.
    ...###...
    ....#....)";

constexpr std::string_view bush = R"(
    ...###....
    .##---###.
    #--------#
    #--+---+-#
    #----+---#
    .#------#.
    ..######..)";

constexpr std::string_view mushroom = R"(
    ..####..
    .#----#.
    #------#
    ########
    ...##...
    ...##...)";

constexpr std::string_view broadleaf = R"(
    .....####.....
    ..###----###..
    .#----------#.
    .#--+----+--#.
    .#---+--+---#.
    #-----##-----#
    #--++####----#
    #----####++--#
    #-----##-----#
    .#---+--+---#.
    .#--+----+--#.
    .#----------#.
    ..###----###..
    .....####.....)";

constexpr std::string_view conifer = R"(
    .....##.....
    ....#--#....
    ...#----#...
    ..#------#..
    ..###--###..
    ...#----#...
    ..#------#..
    .#--------#.
    .###----###.
    ..#------#..
    .#--------#.
    ############
    .....##.....
    .....##.....)";

constexpr std::string_view flag = R"(
    .###......
    .######...
    .#########
    .######...
    .###......
    .#........
    .#........
    .#........
    .#........
    ###.......)";

constexpr std::string_view stairs = R"(
    ############
    #oooooooooo#
    #o########o#
    #oooooooooo#
    #oo######oo#
    #oooooooooo#
    #ooo####ooo#
    #oooooooooo#
    #oooo##oooo#
    #oooooooooo#
    ############)";

constexpr std::string_view skull = R"(
    ..######..
    .########.
    ##########
    #ooo##ooo#
    #ooo##ooo#
    ##########
    .###oo###.
    ..######..
    ..#o##o#..
    ..#o##o#..)";

constexpr std::string_view horns = R"(
    #........#
    ##......##
    ##########
    .########.
    .#oo##oo#.
    .##o##o##.
    .########.
    ..#oooo#..
    ...####...)";

constexpr std::string_view person = R"(
    ...##...
    ..####..
    ..####..
    ...##...
    .######.
    #o####o#
    #o####o#
    ..####..
    ..#..#..
    ..#..#..
    .##..##.)";

constexpr std::string_view key = R"(
    .###........
    #ooo#.......
    #ooo########
    #ooo#...#.#.
    .###....#.#.)";

constexpr std::string_view rings = R"(
    ....####....
    ..##oooo##..
    .#oooooooo#.
    .#oo####oo#.
    #oo#oooo#oo#
    #oo#o##o#oo#
    #oo#o##o#oo#
    #oo#oooo#oo#
    .#oo####oo#.
    .#oooooooo#.
    ..##oooo##..
    ....####....)";

constexpr std::string_view chest = R"(
    .##########.
    #----------#
    #----------#
    ############
    #ooo#oo#ooo#
    #ooo####ooo#
    #oooooooooo#
    ############)";

// An outline in the paper color separates the symbol from the lines beneath it.
TileBitmap drawSymbol(std::string_view sprite, QPoint offset = {})
{
    return TileBitmap{}.drawCenteredSprite(sprite, getSpriteColor, offset).addOutline(paper);
}

} // namespace

DoorArt makeDoorArt()
{
    const TileBitmap closedBitmap = TileBitmap{}.drawCenteredSprite(closedDoor, getSpriteColor);
    const TileBitmap openBitmap = TileBitmap{}.drawSprite(openDoor, getSpriteColor);
    const auto drawSecretDoor = [](NeighborMask mask) {
        return drawWallTiles(mask).first().bitmap.drawCenteredSprite(letterS, getSpriteColor);
    };
    return {
        .closed = {closedBitmap, closedBitmap.flipDiagonally()},
        .open = {openBitmap, openBitmap.flipDiagonally()},
        .locked = {closedBitmap.drawCenteredSprite(lock, getSpriteColor, {0, -1}),
                   closedBitmap.flipDiagonally().drawCenteredSprite(lock, getSpriteColor)},
        .secret = {drawSecretDoor(east | west), drawSecretDoor(north | south)},
    };
}

PlantArt makePlantArt()
{
    return {
        .fern = {{drawSymbol(fern)}, {drawSymbol(fern, {2, 2})}},
        .bush = {{drawSymbol(bush)}, {drawSymbol(bush, {1, 2}).flipHorizontally()}},
        .mushroom = {{drawSymbol(mushroom)}, {drawSymbol(mushroom, {-2, 2})}},
        .tree = {{drawSymbol(broadleaf)}, {drawSymbol(conifer), 500}},
    };
}

MarkerArt makeMarkerArt()
{
    return {
        .start = drawSymbol(flag),
        .exit = drawSymbol(stairs),
        .spawner = drawSymbol(skull),
        .monster = drawSymbol(horns),
        .player = drawSymbol(person),
        .key = drawSymbol(key),
        .portal = drawSymbol(rings),
        .treasure = drawSymbol(chest),
    };
}

} // namespace keepsmith::app::art::blueprint
