#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/painting/FloodFill.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

QString findInvariantViolation(const ProjectBuilder &builder)
{
    return findBrokenInvariant(builder.project, builder.makeScene());
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void movedRoomHidesTreesWithoutErasingThem()
    {
        ProjectBuilder builder{makeBlankProject({32, 24}, "overworld")};
        builder.paintCells("grass", {0, 0, 9, 4});
        builder.paintCells("tree", {5, 1, 4, 1});
        const RoomId house = builder.addRoom({1, 1, 2, 2});
        const QString before = builder.renderAscii();
        builder.moveRoom(house, {4, 0});
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 9, 4}),
                 joinRows({",,,,####,", ",,,,#..#*", ",,,,#..#,", ",,,,####,"}));
        builder.moveRoom(house, {-4, 0});
        QCOMPARE(builder.renderAscii(), before);
    }

    void movingRoomMovesOnlyFullyContainedContent()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 3, 2});
        builder.paintCells("fern", {0, 0, 1, 1});
        builder.paintCells("road", {-2, 1, 3, 1});
        const ObjectId insideObjectId = builder.addObject("monster", {2, 1});
        const ObjectId outsideObjectId = builder.addObject("monster", {-2, 0});
        builder.moveRoom(room, {3, 0});
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {-2, -1, 9, 4}),
                 joinRows({"----#####",
                          "----#*..#",
                          "===-#...#",
                          "----#####"}));
        // clang-format on
        QCOMPARE(builder.getLevel().objects[insideObjectId].area, QRectF(5, 1, 1, 1));
        QCOMPARE(builder.getLevel().objects[outsideObjectId].area, QRectF(-2, 0, 1, 1));
    }

    void fourRotationsRestoreRoomAndContents()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 4, 2});
        builder.paintCells("water", {0, 0, 2, 1});
        builder.addObject("monster", {3, 1});
        const Level before = builder.getLevel();
        builder.rotateRoom(room, rotationClockwise);
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {1, -1, 2, 4}),
                 joinRows({".~",
                          ".~",
                          "..",
                          ".."}));
        // clang-format on
        for (int rotationCount = 1; rotationCount < 4; ++rotationCount)
            builder.rotateRoom(room, rotationClockwise);
        QVERIFY(builder.getLevel().rooms == before.rooms
                && builder.getLevel().objects == before.objects);
    }

    void flippingRoomKeepsGridLinePointInItsCell()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 4, 2});
        const ObjectId floorPointId =
            builder.addObject({.shape = Shape::Point, .area = {0, 0, 0, 0}});
        builder.addObject({.shape = Shape::Point, .area = {-1, -1, 0, 0}});
        builder.rotateRoom(room, flipHorizontal);
        QCOMPARE(builder.getLevel().objects[floorPointId].getCellBounds(), QRect(3, 0, 1, 1));
        QCOMPARE(findInvariantViolation(builder), "");
    }

    void levelBoundsIncludeAlcoveWalls()
    {
        ProjectBuilder builder{makeBlankProject({8, 8}, "overworld")};
        const RoomId room = builder.addRoom({1, 1, 2, 2});
        builder.paintCells("grass", {0, 1, 1, 1});
        builder.applyEdit(switchTheme(builder.project, builder.currentLevel, "dungeon"));
        QCOMPARE(findInvariantViolation(builder), "");
        builder.moveRoom(room, {-10, 0});
        QCOMPARE(findInvariantViolation(builder), "");
    }

    void rejectsOverlappingMoveAndFindsNearestFit()
    {
        ProjectBuilder builder;
        const RoomId hall = builder.addRoom({0, 0, 4, 4});
        builder.applyEdit(renameRoom(builder.getLevel(), hall, "Hall"));
        const RoomId movedRoomId = builder.addRoom({10, 0, 4, 4});
        const GridTransform overlappingTranslation = GridTransform::makeTranslation({-7, 0});
        QCOMPARE(getErrorMessage(
                     moveEntities(builder.getLevel(), {{movedRoomId}}, overlappingTranslation)),
                 "The room would overlap “Hall”.");
        QCOMPARE(findNearestFit(builder.getLevel(), builder.getLevel(), {movedRoomId},
                                overlappingTranslation)
                     .offset,
                 QPoint(-5, 0));
    }

    void rejectsMoveBeyondMaximumBounds()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 2, 2});
        builder.addObject("torch", {-1, 0});
        for (const int distance : {maxDrawableBounds.left(), maxDrawableBounds.left() - 1})
            QVERIFY(getErrorMessage(moveEntities(builder.getLevel(), {{room}},
                                                 GridTransform::makeTranslation({distance, 0})))
                        .contains("Cell coordinates must be between"));
    }

    void disposablePassageIsRemovedWithCorridorsOrWhenOverlapped()
    {
        ProjectBuilder builder{makeGeneratedProject(1)};
        const Room passage = *builder.getLevel().rooms.getAll().back();
        QVERIFY(isDisposablePassage(builder.getLevel(), passage));
        EntitySelection selection;
        for (const Corridor *corridor : builder.getLevel().corridors.getAll())
            selection.corridors.insert(corridor->id);
        const Level levelWithoutCorridors = removeEntities(builder.getLevel(), selection);
        QVERIFY(std::ranges::all_of(levelWithoutCorridors.rooms.getAll(), &Room::isMain));

        builder.addRoom(passage.getBounds(), RoomRole::Passage);
        QVERIFY(!builder.getLevel().rooms.find(passage.id));
    }

    void shrinkingRoomTransfersExcludedContentToLevel()
    {
        ProjectBuilder builder;
        const RoomId room = builder.addRoom({0, 0, 6, 1});
        builder.paintCells("fern", {5, 0, 1, 1});
        const ObjectId monster = builder.addObject("monster", {5, 0});
        builder.applyEdit(reshapeRoom(builder.getLevel(), room, CellSet(QRect(0, 0, 2, 1))));
        builder.applyEdit(removeEntities(builder.getLevel(), {{room}}));
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 6, 1}), joinRows({"-----*"}));
        QVERIFY(builder.getLevel().objects.find(monster));
    }

    void rejectsDisconnectedEmptyOrOversizedFloor()
    {
        const Level level = makeBlankProject().levels.first();
        QVERIFY(getErrorMessage(addRoom(level, CellSet(QList<QPoint>{{0, 0}, {1, 1}})))
                    .contains("one connected region"));
        QVERIFY(getErrorMessage(addRoom(level, {})).contains("one connected region"));
        QVERIFY(
            getErrorMessage(addRoom(level, CellSet(QRect(0, 0, 513, 1)))).contains("at most 512"));
    }

    void pasteIntoOtherProjectCopiesDependencies()
    {
        ProjectBuilder source{makeBlankProject({8, 8}, "blueprint")};
        const RoomId west = source.addRoom({0, 0, 2, 1});
        const RoomId east = source.addRoom({6, 0, 2, 1});
        source.connectRooms(west, east);
        source.paintCells("fern", {0, 0, 1, 1});
        const LayerId decalsLayerId = source.addLayer(LayerKind::Tiles, "Decals");
        source.applyEdit(paintTiles(source.getLevel(), decalsLayerId, CellSet(makeCellRect({1, 0})),
                                    [](QPoint) { return Tile(0, 3); }));
        const ObjectReference westPortal{source.currentLevel, source.addObject("portal", {1, 0})};
        const ObjectReference eastPortal{source.currentLevel, source.addObject("portal", {7, 0})};
        source.applyEdit(linkPortals(source.project, westPortal, eastPortal));

        ProjectBuilder target;
        target.paintCells("water", {0, 20, 1, 1});
        const Project clipboardData =
            copyEntities(source.project, source.getLevel(), {{west, east}});
        target.project =
            unwrapOrAbort(pasteClipboardData(target.project, target.currentLevel, clipboardData,
                                             GridTransform::makeTranslation({10, 5})))
                .project;
        QCOMPARE(renderAscii(target.makeScene(), {9, 5, 10, 1}), joinRows({"#*.+..+..#"}));
        QCOMPARE(target.project.tilesets.last().name, "blueprint");
        QVERIFY(target.makeScene().getTiles(target.getLevel().layers.last().id).at({11, 5})
                == Tile(1, 3));
        QVERIFY(collectProblems(target.project).isEmpty());
        QCOMPARE(findInvariantViolation(target), "");
    }

    void floodFillStopsAtGroundMaterialBoundary()
    {
        ProjectBuilder builder;
        builder.addRoom({28, 2, 8, 3}); // Spans two chunks.
        const CellSet cells = findFloodFillCells(
            builder.makeScene(), builder.getLevel().getLayer(LayerKind::Plants), {30, 3});
        QCOMPARE(cells.toRects(), QList{QRect(28, 2, 8, 3)});
    }

    void routedRoadAvoidsTreesAndBridgesWater()
    {
        ProjectBuilder builder{makeBlankProject({9, 3}, "overworld")};
        builder.paintCells("grass", {0, 0, 9, 3});
        builder.paintCells("water", {6, 0, 1, 3});
        builder.paintCells("tree", {2, 0, 1, 2});
        builder.applyEdit(routeRoad(builder.makeScene(), "road", {0, 0}, {8, 2}));
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 9, 3}),
                 joinRows({"=,*,,,~,,",
                          "=,*,,,~,,",
                          "======B=="}));
        // clang-format on
        QVERIFY(getErrorMessage(routeRoad(builder.makeScene(), "road", {0, 0}, {2, 0}))
                    .contains("no route"));
    }

    void groupVisibilityMoveAndRemovalApplyToChildLayers()
    {
        ProjectBuilder builder;
        const LayerId notesLayerId = builder.addLayer(LayerKind::Objects, "Notes");
        builder.addObject({.layer = notesLayerId});
        builder.applyEdit(groupLayer(builder.getLevel(), notesLayerId, "Group"));
        Layer group = *builder.getLevel().findLayer({builder.getLevel().lastId});
        group.isVisible = false;
        builder.applyEdit(updateLayer(builder.getLevel(), group));
        QVERIFY(!builder.getLevel().isVisible(*builder.getLevel().findLayer(notesLayerId)));
        QVERIFY(!moveLayer(builder.getLevel(), group.id, group.id, 0));
        QVERIFY(unwrapOrAbort(moveLayer(builder.getLevel(), notesLayerId, group.id, -1))
                == builder.getLevel());

        builder.applyEdit(moveLayer(builder.getLevel(), group.id, {}, 0));
        QCOMPARE(builder.getLevel().layers[1].name, "Notes");
        builder.applyEdit(removeLayer(builder.getLevel(), group.id));
        QVERIFY(builder.getLevel().objects.isEmpty());
        QVERIFY(
            getErrorMessage(removeLayer(builder.getLevel(), builder.getLayerId(LayerKind::Roads)))
                .contains("last layer of its kind"));
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "EditsTest.moc"
