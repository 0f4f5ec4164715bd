#include "app/theme_builder/dungeon/Dungeon.h"

#include "app/theme_builder/dungeon/Floor.h"
#include "app/theme_builder/dungeon/Ground.h"
#include "app/theme_builder/dungeon/Walls.h"
#include "app/theme_builder/painted/Doors.h"
#include "app/theme_builder/painted/Markers.h"
#include "app/theme_builder/painted/Palette.h"
#include "app/theme_builder/painted/Plants.h"
#include "app/theme_builder/painted/Roads.h"

namespace keepsmith::app::art::dungeon {

using namespace painted;

Artwork makeArtwork()
{
    return {
        .name = "dungeon",
        .background = 0xff0e0c15,
        .floor = drawFloorTiles,
        .ground = makeGroundArt(),
        .wall = drawWallTiles,
        .doors = makeDoorArt(getSpriteColor, drawWallTiles),
        .roads = makeRoadArt(getSpriteColor),
        .plants = makePlantArt(getSpriteColor),
        .markers = makeMarkerArt(),
    };
}

} // namespace keepsmith::app::art::dungeon
