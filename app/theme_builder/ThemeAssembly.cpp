#include "app/theme_builder/ThemeAssembly.h"

#include "app/theme_builder/TilesetBuilder.h"

#include <algorithm>

namespace keepsmith::app::art {
namespace {

struct ThemeParts {
    Theme theme;
    TilesetBuilder tilesetBuilder;
};

QStringList removeName(QStringList names, const QString &name)
{
    names.removeOne(name);
    return names;
}

// Returns the color that represents `bitmap` in Tiled's terrain list.
QRgb getSwatchColor(const TileBitmap &bitmap)
{
    return bitmap.getPixel(6, 6);
}

// Adds `material` with its own Wang set, and with tiles for a cell that joins no neighbor.
void addAutotileMaterial(ThemeParts &parts, MaterialStyle material,
                         const AutotilePainter &drawTiles)
{
    const bool isRoad = material.layer == LayerKind::Roads;
    material.wangSet = material.name.first(1).toUpper() + material.name.mid(1);
    material.tiles = parts.tilesetBuilder.add(material.name, drawTiles(0));

    const QList<NeighborMask> masks = isRoad ? enumerateSubmasks(allEdges) : enumerateBlobMasks();
    WangSet wangSet{material.wangSet,
                    isRoad ? WangSet::Kind::Edge : WangSet::Kind::Mixed,
                    -1,
                    {{material.name, getSwatchColor(drawTiles(masks.last()).first().bitmap)}}};
    for (const NeighborMask mask : masks.mid(1)) {
        for (const int tileId : parts.tilesetBuilder.add(material.name, drawTiles(mask)))
            wangSet.tiles.append({tileId, makeWangId(mask)});
    }
    parts.tilesetBuilder.add(wangSet);
    parts.theme.materials.append(material);
}

void addGround(ThemeParts &parts, const GroundPatchArt &patches)
{
    const auto addMaterial = [&](const QString &name, const AutotilePainter &drawTiles) {
        addAutotileMaterial(parts,
                            {.name = name,
                             .layer = LayerKind::Floor,
                             .joins = {"wall", "secret-door"},
                             .isSolid = name == "water",
                             .isWalled = true},
                            drawTiles);
    };
    addMaterial("grass", patches.grass);
    addMaterial("sand", patches.sand);
    addMaterial("water", patches.water);
}

void addGround(ThemeParts &parts, const TerrainPainter &drawTiles)
{
    const QStringList names{"grass", "sand", "water"}; // In the order of TerrainKind.
    WangSet wangSet{"Ground", WangSet::Kind::Corner};
    for (int i = 0; i < names.size(); ++i) {
        CornerTerrains uniformTerrains{};
        uniformTerrains.fill(TerrainKind(i));
        wangSet.colors.append(
            {names[i], getSwatchColor(drawTiles(uniformTerrains).first().bitmap)});
        parts.theme.materials.append({.name = names[i],
                                      .layer = LayerKind::Floor,
                                      .wangSet = wangSet.name,
                                      .outsideColor = "grass",
                                      .priority = i + 1,
                                      .isSolid = TerrainKind(i) == TerrainKind::Water});
    }

    for (int pattern = 0; pattern < 3 * 3 * 3 * 3; ++pattern) {
        CornerTerrains terrains{};
        WangId colors{};
        for (int i = 0, digits = pattern; i < 4; ++i, digits /= 3) {
            terrains[i] = TerrainKind(digits % 3);
            colors[2 * i + 1] = digits % 3 + 1;
        }
        // A tile belongs to its lowest-priority terrain; the others only overlap its border.
        const QString &name = names[int(std::ranges::min(terrains))];
        for (const int tileId : parts.tilesetBuilder.add(name, drawTiles(terrains)))
            wangSet.tiles.append({tileId, colors});
    }
    parts.tilesetBuilder.add(wangSet);
}

void addDoors(ThemeParts &parts, const DoorArt &art)
{
    const QStringList joinedMaterials{"wall", "door", "open-door", "locked-door", "secret-door"};
    WangSet wangSet{"Doors", WangSet::Kind::Edge};
    const auto addMaterial = [&](const QString &name, QRgb swatchColor,
                                 const DoorBitmaps &bitmaps) {
        wangSet.colors.append({name, swatchColor});
        const int colorIndex = static_cast<int>(wangSet.colors.size());
        wangSet.tiles.append(
            {parts.tilesetBuilder.add(name, bitmaps.front), makeWangId(east | west, colorIndex)});
        wangSet.tiles.append(
            {parts.tilesetBuilder.add(name, bitmaps.side), makeWangId(north | south, colorIndex)});
        // A cell of a wide door can also have a wall or another door directly in front of it.
        for (const NeighborMask thirdEdge : {north, south})
            wangSet.tiles.append({parts.tilesetBuilder.add(name, bitmaps.front),
                                  makeWangId(east | west | thirdEdge, colorIndex)});
        for (const NeighborMask thirdEdge : {east, west})
            wangSet.tiles.append({parts.tilesetBuilder.add(name, bitmaps.side),
                                  makeWangId(north | south | thirdEdge, colorIndex)});
        parts.theme.materials.append({.name = name,
                                      .layer = LayerKind::Doors,
                                      .wangSet = wangSet.name,
                                      .joins = removeName(joinedMaterials, name),
                                      .underlay = "floor",
                                      .isWalled = true});
    };
    addMaterial("door", 0xffba703a, art.closed);
    addMaterial("open-door", 0xff589a4e, art.open);
    addMaterial("locked-door", 0xfff6c64e, art.locked);
    addMaterial("secret-door", 0xff8a4cc4, art.secret);
    parts.tilesetBuilder.add(wangSet);
}

void addRoads(ThemeParts &parts, const RoadArt &art)
{
    const auto addMaterial = [&](const QString &name, const AutotilePainter &drawTiles) {
        const bool isBridge = name == "bridge";
        addAutotileMaterial(parts,
                            {.name = name,
                             .layer = LayerKind::Roads,
                             .joins = removeName({"road", "path", "bridge"}, name),
                             .bridge = isBridge ? "" : "bridge",
                             .isBridge = isBridge},
                            drawTiles);
    };
    addMaterial("road", art.road);
    addMaterial("path", art.path);
    addMaterial("bridge", art.bridge);
}

void addPlants(ThemeParts &parts, const PlantArt &art)
{
    const auto addMaterial = [&](const QString &name, const BitmapVariants &variants) {
        parts.theme.materials.append({.name = name,
                                      .layer = LayerKind::Plants,
                                      .tiles = parts.tilesetBuilder.add(name, variants),
                                      .isSolid = name == "tree"});
    };
    addMaterial("fern", art.fern);
    addMaterial("bush", art.bush);
    addMaterial("mushroom", art.mushroom);
    addMaterial("tree", art.tree);
}

void addMarkers(ThemeParts &parts, const MarkerArt &art)
{
    const auto addMarker = [&](const QString &name, const TileBitmap &bitmap) {
        parts.theme.markers[name] = {parts.theme.name,
                                     parts.tilesetBuilder.addMarker(name, bitmap)};
    };
    addMarker("start", art.start);
    addMarker("exit", art.exit);
    addMarker("spawner", art.spawner);
    addMarker("monster", art.monster);
    addMarker("player", art.player);
    addMarker("key", art.key);
    addMarker("portal", art.portal);
    addMarker("treasure", art.treasure);

    // The stripe period divides the tile size, so the stripes continue across adjacent tiles.
    constexpr QRgb red = 0xffc43c44;
    addMarker("collision", TileBitmap::generate(
                               [](int x, int y) { return (x + y) % 8 < 2 ? red : transparent; }));
}

} // namespace

ThemeBundle buildTheme(const Artwork &artwork)
{
    ThemeParts parts{{artwork.name, artwork.background, {artwork.name}},
                     TilesetBuilder(artwork.name)};

    // Floor does not join a secret door, so the wall's shadow continues past it without a gap.
    addAutotileMaterial(parts,
                        {.name = "floor",
                         .layer = LayerKind::Floor,
                         .joins = {"water", "grass", "sand", "door", "open-door", "locked-door"},
                         .priority = 9,
                         .isWalled = true},
                        artwork.floor);
    std::visit([&parts](const auto &ground) { addGround(parts, ground); }, artwork.ground);
    addAutotileMaterial(
        parts,
        {.name = "wall", .layer = LayerKind::Walls, .joins = {"secret-door"}, .isSolid = true},
        artwork.wall);
    addDoors(parts, artwork.doors);
    addRoads(parts, artwork.roads);
    addPlants(parts, artwork.plants);
    addMarkers(parts, artwork.markers);
    for (MaterialStyle &style : parts.theme.materials) {
        style.tileset = artwork.name;
        style.color = style.wangSet.isEmpty() ? QString() : style.name;
    }
    return {parts.theme, {parts.tilesetBuilder.buildTileset()}};
}

} // namespace keepsmith::app::art
