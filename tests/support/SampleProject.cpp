#include "tests/support/SampleProject.h"

#include "generators/host/GeneratorInvocation.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/ProjectBuilder.h"

namespace keepsmith::test {

namespace {

void addSampleRooms(ProjectBuilder &builder)
{
    const RoomId hall = builder.addRoom({-6, -4, 8, 6});
    builder.applyEdit(setRoomTags(renameRoom(builder.getLevel(), hall, specialCharacterText), hall,
                                  {"boss", "dark"}));
    builder.applyEdit(
        addRoom(builder.getLevel(), makePresetFloor(RoomPreset::Round, {14, -5, 7, 7})));
    const RoomId tower{builder.getLevel().lastId};
    builder.setDoor(builder.connectRooms(hall, tower, 3), {DoorState::Locked, "gold", 2});

    const CorridorId yardCorridorId =
        builder.connectRooms(hall, builder.addRoom({8, 12, 4, 3}, RoomRole::Passage));
    Corridor yardCorridor = builder.getLevel().corridors[yardCorridorId];
    yardCorridor.waypoints = {{-3, 13}};
    yardCorridor.from.door.state = DoorState::Secret;
    builder.applyEdit(updateCorridor(builder.getLevel(), yardCorridor));
    builder.paintCells("fern", {-6, 1, 2, 1});
    builder.eraseRect(LayerKind::Floor, {0, -4, 1, 1});
    builder.applyEdit(pinTile(builder.makeScene(), builder.getLayerId(LayerKind::Floor), {-3, -2},
                              {0, 5, rotationClockwise}));
    builder.applyEdit(savePrefab(builder.project, builder.getLevel(), {{tower}}, "Tower"));
}

void addSamplePaint(ProjectBuilder &builder)
{
    builder.paintCells("grass", {12, 11, 9, 5});
    builder.paintCells("water", {16, 11, 1, 5});
    builder.paintCells("road", {13, 13, 7, 1});
    builder.paintCells("path", {13, 14, 2, 1});
    builder.applyEdit(
        setLinkCut(builder.getLevel(), builder.getLayerId(LayerKind::Roads), {13, 13}, 2, true));

    const LayerId decalsLayerId = builder.addLayer(LayerKind::Tiles, specialCharacterText);
    const int lockedDoorTileId =
        builder.project.tilesets.first().findWangSet("Doors")->tiles[13].tile;
    builder.applyEdit(paintTiles(
        builder.getLevel(), decalsLayerId, CellSet(QRect(0, 18, 8, 1)), [&](QPoint cell) {
            return Tile(0, lockedDoorTileId,
                        {(cell.x() & 1) != 0, (cell.x() & 2) != 0, (cell.x() & 4) != 0});
        }));
    builder.applyEdit(groupLayer(builder.getLevel(), decalsLayerId, "Group"));

    builder.addLayer(LayerKind::Plants, "Draft");
    Layer draftLayer = builder.getLevel().layers.last();
    draftLayer.isVisible = false;
    draftLayer.isLocked = true;
    draftLayer.opacity = 0.25;
    builder.applyEdit(updateLayer(builder.getLevel(), draftLayer));
    builder.applyEdit(paintMaterial(builder.getLevel(), builder.project.themes.first(), "bush",
                                    CellSet(makeCellRect({19, 15})), draftLayer.id));
}

void addSampleObjects(ProjectBuilder &builder)
{
    builder.addObject("start", {-5, -3});
    builder.addObject("key", {-4, -3}, {{"key", QString("gold")}});
    builder.addObject("spawner", {17, -2}, {{"faction", QString("blue")}, {"count", 30}});
    builder.addObject({.name = "rectangle",
                       .area = {2, 6, 3, 2},
                       .rotation = 90,
                       .properties = {{specialCharacterText, specialCharacterText},
                                      {"int", -7},
                                      {"float", 0.1},
                                      {"bool", true},
                                      {"colour", QColor(16, 32, 48, 128)}}});
    builder.addObject({.name = "ellipse", .shape = Shape::Ellipse, .area = {6.5, 6, 2, 1}});
    builder.addObject({.name = "point", .shape = Shape::Point, .area = {9.25, 6.5, 0, 0}});
    builder.addObject({.name = "text",
                       .shape = Shape::Text,
                       .area = {10, 6, 6, 2},
                       .text = specialCharacterText});
    builder.addObject({.name = "tile",
                       .shape = Shape::Tile,
                       .area = {17, 6, 2, 1},
                       .tile = {0, 9, flipHorizontal}});
    for (const Shape shape : {Shape::Polygon, Shape::Polyline}) {
        Object object{.name = shapeNames.getName(shape), .shape = shape};
        object.setOutline(QPolygonF({QPointF(22, 6), QPointF(25, 6.5), QPointF(23, 9)}));
        builder.addObject(object);
    }
}

} // namespace

Project makeSampleProject()
{
    ProjectBuilder builder;
    builder.applyEdit(renameLevel(builder.project, builder.currentLevel, "Keep"));
    addSampleRooms(builder);
    addSamplePaint(builder);
    addSampleObjects(builder);
    const ObjectReference keepPortal{builder.currentLevel, builder.addObject("portal", {18, -3})};

    const LevelId cavesLevelId = builder.addLevel("Caves");
    builder.applyEdit(switchTheme(builder.project, cavesLevelId, "blueprint"));
    Progress progress;
    const generators::GeneratorInvocation invocation{
        unwrapOrAbort(generators::GeneratorRegistry::loadInstalled().findGenerator("rooms")),
        {{"count", 20}},
        7};
    builder.applyEdit(rerunGenerator(invocation, builder.project, builder.getLevel(), progress));
    const QPoint corner = builder.getLevel().rooms.getAll().front()->getBounds().topLeft();
    const ObjectReference cavesPortal{cavesLevelId, builder.addObject("portal", corner)};
    return unwrapOrAbort(linkPortals(builder.project, keepPortal, cavesPortal));
}

} // namespace keepsmith::test
