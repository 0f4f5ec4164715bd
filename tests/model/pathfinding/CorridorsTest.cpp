#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::test;

class CorridorsTest : public QObject {
    Q_OBJECT

private slots:
    void mainRoomHasRingAndExpandsBounds()
    {
        ProjectBuilder builder;
        builder.addRoom({-3, -2, 2, 1});
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"####",
                                            "#..#",
                                            "####"}));
        // clang-format on
        QCOMPARE(builder.getLevel().bounds.topLeft(), QPoint(-4, -3));
    }

    void connectsFacingRoomsWithStraightCorridor()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 3, 5});
        const RoomId east = builder.addRoom({8, 0, 3, 5});
        builder.connectRooms(west, east, 3);
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"#####---#####",
                                            "#...#####...#",
                                            "#...#...#...#",
                                            "#...+...+...#",
                                            "#...#...#...#",
                                            "#...#####...#",
                                            "#####---#####"}));
        // clang-format on
    }

    void connectsOffsetRoomsWithLShapedCorridor()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 1, 1});
        const RoomId south = builder.addRoom({5, 4, 1, 1});
        builder.connectRooms(west, south);
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"########",
                                            "#.+....#",
                                            "######.#",
                                            "-----#.#",
                                            "-----#+#",
                                            "-----#.#",
                                            "-----###"}));
        // clang-format on
    }

    void reroutesCorridorAroundNewRoom()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 3, 3});
        const CorridorId id = builder.connectRooms(west, builder.addRoom({20, 0, 3, 3}));
        const RoomId obstacleRoom = builder.addRoom({10, -2, 3, 7});
        QCOMPARE_GT(builder.getLevel().corridors[id].route.size(), 2);
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {9, -3, 5, 9}),
                 joinRows({"#####",
                          "#...#",
                          "#...#",
                          "#...#",
                          "#...#",
                          "#...#",
                          "#...#",
                          "#...#",
                          "#####"}));
        // clang-format on

        // Removing the obstacle keeps the route. Moving an end room recomputes it.
        const Route detour = builder.getLevel().corridors[id].route;
        builder.applyEdit(removeEntities(builder.getLevel(), {{obstacleRoom}}));
        QCOMPARE(builder.getLevel().corridors[id].route, detour);
        QCOMPARE(findDungeonDefect(builder.project, builder.getLevel()), "");
        builder.moveRoom(west, {1, 0});
        QCOMPARE(builder.getLevel().corridors[id].route, (Route{{3, 1}, {20, 1}}));
    }

    void corridorPassesThroughWaypoints()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 3, 3});
        const CorridorId id = builder.connectRooms(west, builder.addRoom({12, 0, 3, 3}));
        Corridor editedCorridor = builder.getLevel().corridors[id];
        editedCorridor.waypoints = {{1, -6}, {13, -6}};
        builder.applyEdit(updateCorridor(builder.getLevel(), editedCorridor));
        QCOMPARE(builder.getLevel().corridors[id].route,
                 (Route{{1, 0}, {1, -6}, {13, -6}, {13, 0}}));
        QCOMPARE(findWaypointInsertionIndex(builder.getLevel().corridors[id], {7, -6}), 1);

        const RoomId roomOnWaypoint = builder.addRoom({0, -7, 3, 3});
        builder.connectRooms(west, roomOnWaypoint);
        QCOMPARE(builder.getLevel().corridors[id].waypoints, editedCorridor.waypoints);
        QCOMPARE(findDungeonDefect(builder.project, builder.getLevel()), "");
    }

    void roomsSharingWallUseStricterDoor()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 2, 3});
        builder.setDoor(builder.connectRooms(west, builder.addRoom({3, 0, 2, 3}), 3),
                        {DoorState::Locked});
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"#######",
                                            "#..#..#",
                                            "#..L..#",
                                            "#..#..#",
                                            "#######"}));
        // clang-format on
    }

    void corridorsSharingOpeningUseStrictestDoor()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 1, 1});
        const RoomId east = builder.addRoom({5, 0, 1, 1});
        builder.setDoor(builder.connectRooms(west, east), {DoorState::Secret});
        builder.setDoor(builder.connectRooms(west, east), {DoorState::Open});
        QCOMPARE(renderAscii(builder.makeScene(), {-1, 0, 8, 1}), joinRows({"#.+..S.#"}));
    }

    void wideDoorExcludesRoomCorners()
    {
        ProjectBuilder builder;
        const RoomId north = builder.addRoom({0, 0, 3, 1});
        builder.setDoor(builder.connectRooms(north, builder.addRoom({0, 6, 3, 1}), 3),
                        {DoorState::Open, {}, 9});
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {-1, 4, 5, 4}),
                 joinRows({"#...#",
                          "#///#",
                          "#...#",
                          "#####"}));
        // clang-format on
    }

    void doorWiderThanCorridorGetsLanding()
    {
        ProjectBuilder builder;
        const RoomId north = builder.addRoom({0, 0, 3, 1});
        builder.setDoor(builder.connectRooms(north, builder.addRoom({0, 6, 3, 1})),
                        {DoorState::Closed, {}, 3});
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {-1, 2, 5, 5}),
                 joinRows({"-#.#-",
                          "##.##",
                          "#...#",
                          "#+++#",
                          "#...#"}));
        // clang-format on
    }

    void passageMergesWithCrossingCorridor()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 1, 1});
        builder.connectRooms(west, builder.addRoom({7, 0, 1, 1}));
        builder.addRoom({3, 0, 2, 2}, RoomRole::Passage);
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"##########",
                                            "#.+....+.#",
                                            "####..####",
                                            "---####---"}));
        // clang-format on
    }

    void corridorExitsThroughWallForAnyRoomShapeAndPosition()
    {
        int connectionCount = 0;
        for (int preset = 0; preset < 4; ++preset) {
            ProjectBuilder builder;
            builder.applyEdit(
                addRoom(builder.getLevel(), makePresetFloor(RoomPreset(preset), {0, 0, 7, 6})));
            const RoomId firstRoomId{builder.getLevel().lastId};
            forEachCell({-8, -8, 19, 18}, [&](QPoint corner) {
                const Result<Level> levelWithSecondRoom =
                    addRoom(builder.getLevel(),
                            makePresetFloor(RoomPreset(3 - preset), {corner, QSize(4, 5)}));
                if (!levelWithSecondRoom)
                    return;
                const Result<Level> level =
                    connectRooms(*levelWithSecondRoom, firstRoomId, {levelWithSecondRoom->lastId},
                                 1 + ++connectionCount % 5);
                QCOMPARE(getErrorMessage(level), "");
                QCOMPARE(findDungeonDefect(builder.project, *level), "");
                const Route route = level->corridors.getAll().front()->route;
                const Room &room = level->rooms[firstRoomId];
                QVERIFY(room.hasFloorAt(route.first()));
                QVERIFY(!room.hasFloorAt(route.first() + getUnitStep(route.first(), route[1])));
            });
        }
        QCOMPARE_GT(connectionCount, 700);
    }

    void rejectsConnectingEnclosedOrIdenticalRoom()
    {
        ProjectBuilder builder;
        CellSet enclosingFloor(QRect(0, 0, 9, 9));
        enclosingFloor.remove(QRect(1, 1, 7, 7));
        builder.applyEdit(addRoom(builder.getLevel(), enclosingFloor));
        const RoomId innerRoom = builder.addRoom({4, 4, 1, 1});
        const RoomId outerRoom = builder.addRoom({20, 4, 1, 1});
        QVERIFY(getErrorMessage(connectRooms(builder.getLevel(), innerRoom, outerRoom))
                    .startsWith("Walls block every corridor route"));
        QVERIFY(getErrorMessage(connectRooms(builder.getLevel(), innerRoom, innerRoom))
                    .contains("two different rooms"));
    }

    void corridorAvoidsManuallyPaintedWater()
    {
        ProjectBuilder builder;
        builder.paintCells("water", {8, -2, 3, 7});
        const RoomId west = builder.addRoom({0, 0, 3, 3});
        builder.connectRooms(west, builder.addRoom({16, 0, 3, 3}));
        QCOMPARE(renderAscii(builder.makeScene(), {8, -2, 3, 7}).count('~'), 21);
        QCOMPARE(findDungeonDefect(builder.project, builder.getLevel()), "");
    }

    void paintOverridesRoomFloorAndUpdatesWalls()
    {
        ProjectBuilder builder;
        builder.addRoom({0, 0, 5, 3});
        builder.paintCells("floor", {4, 1, 3, 1});
        builder.paintCells("water", {0, 0, 2, 1});
        builder.eraseRect(LayerKind::Floor, {2, 1, 1, 1});
        // clang-format off
        QCOMPARE(builder.renderAscii(), joinRows({"#######--",
                                            "#~~...###",
                                            "#..#....#",
                                            "#.....###",
                                            "#######--"}));
        // clang-format on
    }

    void roomsCoverTerrain()
    {
        ProjectBuilder builder{makeBlankProject({7, 3}, "overworld")};
        builder.paintCells("grass", {0, 0, 7, 3});
        const RoomId hut = builder.addRoom({1, 1, 1, 1});
        builder.moveRoom(hut, {4, 0});
        // clang-format off
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 7, 3}),
                 joinRows({",,,,###",
                          ",,,,#.#",
                          ",,,,###"}));
        // clang-format on
    }

    void movingPassagesAddsOrderedWaypoints()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 3, 3});
        const CorridorId corridor = builder.connectRooms(west, builder.addRoom({30, 0, 3, 3}));
        const RoomId secondPassage = builder.addRoom({16, 0, 3, 3}, RoomRole::Passage);
        const RoomId firstPassage = builder.addRoom({10, 0, 3, 3}, RoomRole::Passage);
        builder.applyEdit(moveEntities(builder.getLevel(), {{firstPassage, secondPassage}},
                                       GridTransform::makeTranslation({0, 8})));
        QCOMPARE(builder.getLevel().corridors[corridor].waypoints,
                 QList<QPoint>({{11, 9}, {17, 9}}));

        // The second passage moves to the previous position of the first.
        builder.applyEdit(moveEntities(builder.getLevel(), {{firstPassage, secondPassage}},
                                       GridTransform::makeTranslation({-6, 0})));
        QCOMPARE(builder.getLevel().corridors[corridor].waypoints,
                 QList<QPoint>({{5, 9}, {11, 9}}));
        QCOMPARE(findDungeonDefect(builder.project, builder.getLevel()), "");
    }

    void passageStaysConnectedWhenBothEndRoomsMove()
    {
        ProjectBuilder builder;
        const RoomId west = builder.addRoom({0, 0, 3, 3});
        const RoomId east = builder.addRoom({20, 0, 3, 3});
        builder.connectRooms(west, east);
        builder.moveRoom(builder.addRoom({10, 0, 3, 3}, RoomRole::Passage), {0, 6});
        builder.applyEdit(moveEntities(builder.getLevel(), {{west, east}},
                                       GridTransform::makeTranslation({0, -12})));
        QCOMPARE(findDungeonDefect(builder.project, builder.getLevel()), "");
    }
};

QTEST_GUILESS_MAIN(CorridorsTest)
#include "CorridorsTest.moc"
