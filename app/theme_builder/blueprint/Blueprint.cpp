#include "app/theme_builder/blueprint/Blueprint.h"

#include "app/theme_builder/blueprint/Autotiles.h"
#include "app/theme_builder/blueprint/Palette.h"
#include "app/theme_builder/blueprint/Symbols.h"

namespace keepsmith::app::art::blueprint {

Artwork makeArtwork()
{
    return {
        .name = "blueprint",
        .background = paper,
        .floor = drawFloorTiles,
        .ground = makeGroundArt(),
        .wall = drawWallTiles,
        .doors = makeDoorArt(),
        .roads = makeRoadArt(),
        .plants = makePlantArt(),
        .markers = makeMarkerArt(),
    };
}

} // namespace keepsmith::app::art::blueprint
