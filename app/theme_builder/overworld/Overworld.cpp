#include "app/theme_builder/overworld/Overworld.h"

#include "app/theme_builder/overworld/Ground.h"
#include "app/theme_builder/overworld/House.h"
#include "app/theme_builder/overworld/Palette.h"
#include "app/theme_builder/painted/Doors.h"
#include "app/theme_builder/painted/Markers.h"
#include "app/theme_builder/painted/Plants.h"
#include "app/theme_builder/painted/Roads.h"

namespace keepsmith::app::art::overworld {
namespace {

// A variant of getSpriteColor() that replaces the leaf colors with `leafColors`, from dark to
// light.
template <QRgb... leafColors>
QRgb getFoliageColor(char symbol)
{
    const std::size_t colorIndex = std::string_view{"fgGL"}.find(symbol);
    return colorIndex == std::string_view::npos ? getSpriteColor(symbol)
                                                : std::array{leafColors...}[colorIndex];
}

PlantArt makePlantArt()
{
    constexpr SpritePalette autumnPalette =
        getFoliageColor<0xff94482c, 0xffc8702c, 0xffe8a038, 0xfffad868>;
    constexpr SpritePalette blossomPalette =
        getFoliageColor<0xff9c4c74, 0xffd4789c, 0xfff0a8c0, 0xfffce4ec>;
    PlantArt art = painted::makePlantArt(getSpriteColor);
    art.tree.append({{painted::drawBroadleafTree(autumnPalette), 110},
                     {painted::drawBroadleafTree(blossomPalette), 60}});
    return art;
}

} // namespace

Artwork makeArtwork()
{
    return {
        .name = "overworld",
        .background = 0xff27332e,
        .floor = drawFloorTiles,
        .ground = TerrainPainter{drawGroundTiles},
        .wall = drawWallTiles,
        .doors = painted::makeDoorArt(getSpriteColor, drawWallTiles),
        .roads = painted::makeRoadArt(getSpriteColor),
        .plants = makePlantArt(),
        .markers = painted::makeMarkerArt(),
    };
}

} // namespace keepsmith::app::art::overworld
