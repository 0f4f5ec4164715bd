#include "model/edits/ProjectEdits.h"
#include "model/validation/Integrity.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

const Properties goldKeyProperties{{"key", QString("gold")}};
const Properties ironKeyProperties{{"key", QString("iron")}};

// Three connected rooms in a row, with the start object in the west room.
struct ThreeRoomFixture : ProjectBuilder {
    ThreeRoomFixture() { addObject("start", {1, 1}); }

    RoomId west = addRoom({0, 0, 4, 3});
    RoomId middle = addRoom({10, 0, 4, 3});
    RoomId east = addRoom({20, 0, 4, 3});
    CorridorId westCorridor = connectRooms(west, middle);
    CorridorId eastCorridor = connectRooms(middle, east);
};

QString formatProblemKinds(const ProjectBuilder &builder)
{
    QStringList kinds;
    for (const Problem &problem : collectProblems(builder.project))
        kinds.append(problemKindNames.getName(problem.kind));
    return kinds.join(' ');
}

// Applies the fix of the first problem. Returns the fix's name, or an empty string if there is
// none.
QString applyFirstFix(ProjectBuilder &builder)
{
    const std::optional<Problem::Fix> fix = collectProblems(builder.project).first().fix;
    if (fix)
        builder.applyEdit(fix->apply(builder.project));
    return fix ? fix->name : QString();
}

} // namespace

class ProjectChecksTest : public QObject {
    Q_OBJECT

private slots:
    void blankManualAndGeneratedLevelsHaveNoProblems()
    {
        QCOMPARE(formatProblemKinds(ProjectBuilder()), "");
        QCOMPARE(formatProblemKinds(ThreeRoomFixture()), "");
        for (int seed = 0; seed < 45; ++seed) {
            const QJsonObject parameters{{"corridor-width", 1 + seed % 5},
                                         {"door-width", 1 + seed / 15}};
            for (const Problem &problem : collectProblems(makeGeneratedProject(seed, parameters)))
                QFAIL(qPrintable(QStringLiteral("Seed %1, cell %2, %3: ")
                                     .arg(seed)
                                     .arg(problem.cell.x())
                                     .arg(problem.cell.y())
                                 + problem.message));
        }
    }

    void fixConnectsUnreachableRoom()
    {
        ThreeRoomFixture fixture;
        fixture.addObject("exit", {22, 1});
        fixture.applyEdit(
            removeEntities(fixture.getLevel(), {.corridors = {fixture.eastCorridor}}));
        QCOMPARE(formatProblemKinds(fixture), "unreachable-exit unreachable-floor");
        QCOMPARE(collectProblems(fixture.project).last().cell, QPoint(20, 0));
        QCOMPARE(applyFirstFix(fixture), "Connect the room");
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void fixClearsPathThroughWallsWaterAndTrees()
    {
        for (const char *obstacleMaterial : {"wall", "water", "tree"}) {
            ThreeRoomFixture fixture;
            fixture.paintCells(obstacleMaterial, {12, 0, 1, 3});
            QCOMPARE(formatProblemKinds(fixture), "unreachable-floor");
            QCOMPARE(applyFirstFix(fixture), "Dig a way there");
            QCOMPARE(formatProblemKinds(fixture), "");
        }
    }

    void diagonallyAdjacentFloorIsUnreachable()
    {
        ProjectBuilder builder;
        builder.paintCells("floor", {0, 0, 3, 3});
        builder.paintCells("floor", {-1, -1, 1, 1});
        QCOMPARE(formatProblemKinds(builder), "unreachable-floor");
        QCOMPARE(collectProblems(builder.project).first().cell, QPoint(-1, -1));
    }

    void fixMovesObjectFromWallOrVoidOntoFloor()
    {
        for (const auto &[cell, expectedText] :
             {std::pair(QPoint(-1, 1), "in a wall"), std::pair(QPoint(2, 9), "no floor")}) {
            ThreeRoomFixture fixture;
            fixture.addObject("note", cell);
            fixture.addObject("monster", cell);
            QCOMPARE(formatProblemKinds(fixture), "object-off-floor");
            QVERIFY(collectProblems(fixture.project).first().message.contains(expectedText));
            QCOMPARE(applyFirstFix(fixture), "Move it onto floor");
            QCOMPARE(formatProblemKinds(fixture), "");
        }
    }

    void linkedPortalsConnectRoomsAndFixDeletesUnlinkedPortal()
    {
        ThreeRoomFixture fixture;
        fixture.applyEdit(
            removeEntities(fixture.getLevel(), {.corridors = {fixture.eastCorridor}}));
        const ObjectReference westPortal{fixture.currentLevel, fixture.addObject("portal", {2, 2})};
        const ObjectReference eastPortal{fixture.currentLevel,
                                         fixture.addObject("portal", {22, 2})};
        fixture.applyEdit(linkPortals(fixture.project, westPortal, eastPortal));
        QCOMPARE(formatProblemKinds(fixture), "");
        fixture.applyEdit(removeEntities(fixture.getLevel(), {{fixture.east}}));
        QCOMPARE(formatProblemKinds(fixture), "portal-without-twin");
        QCOMPARE(applyFirstFix(fixture), "Delete the portal");
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void fixAddsMissingKey()
    {
        ThreeRoomFixture fixture;
        fixture.setDoor(fixture.westCorridor, {DoorState::Locked, "iron", 3});
        fixture.addObject("key", {2, 1}, goldKeyProperties);
        QCOMPARE(formatProblemKinds(fixture), "door-without-key");
        QCOMPARE(applyFirstFix(fixture), "Add the key");
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void fixMovesKeyInFrontOfItsDoor()
    {
        ThreeRoomFixture fixture;
        fixture.setDoor(fixture.westCorridor, {DoorState::Locked, "gold"});
        fixture.addObject("key", {22, 1}, goldKeyProperties);
        QCOMPARE(formatProblemKinds(fixture), "key-behind-its-door");
        QCOMPARE(applyFirstFix(fixture), "Move the key before the door");
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void followsKeyOrderAndDetectsBypassedLock()
    {
        ThreeRoomFixture fixture;
        fixture.setDoor(fixture.westCorridor, {DoorState::Locked, "gold"});
        fixture.setDoor(fixture.eastCorridor, {DoorState::Locked, "iron"});
        fixture.addObject("key", {12, 1}, ironKeyProperties);
        ThreeRoomFixture bypassFixture = fixture;
        fixture.addObject("key", {2, 1}, goldKeyProperties);
        QCOMPARE(formatProblemKinds(fixture), "");

        bypassFixture.addObject("key", {22, 1}, goldKeyProperties);
        QCOMPARE(formatProblemKinds(bypassFixture), "key-behind-its-door");
        bypassFixture.paintCells("floor", {0, 2, 1, 4});
        bypassFixture.paintCells("floor", {0, 5, 21, 1});
        bypassFixture.paintCells("floor", {20, 2, 1, 4});
        bypassFixture.paintCells("floor", {13, 2, 1, 4});
        // The gold door is now only a shortcut, and the iron door can be bypassed.
        QCOMPARE(formatProblemKinds(bypassFixture), "lock-bypassed");
        QVERIFY(collectProblems(bypassFixture.project).first().message.contains("“iron”"));
    }

    void keyOnOtherLevelIsReachableIfPortalPrecedesDoor()
    {
        for (const auto &[portalCell, expectedKinds] :
             {std::pair(QPoint(2, 2), ""), std::pair(QPoint(12, 2), "key-behind-its-door")}) {
            ThreeRoomFixture fixture;
            fixture.setDoor(fixture.westCorridor, {DoorState::Locked, "gold"});
            const ObjectReference firstLevelPortal{fixture.currentLevel,
                                                   fixture.addObject("portal", portalCell)};
            const LevelId cellar = fixture.addLevel("Cellar");
            fixture.addRoom({0, 0, 3, 3});
            fixture.addObject("key", {2, 2}, goldKeyProperties);
            fixture.addObject("start", {1, 1}); // Generated levels also have a start.
            const ObjectReference cellarPortal{cellar, fixture.addObject("portal", {0, 0})};
            fixture.applyEdit(linkPortals(fixture.project, firstLevelPortal, cellarPortal));
            QCOMPARE(formatProblemKinds(fixture), expectedKinds);

            fixture.applyEdit(removeLevel(fixture.project, cellar));
            QCOMPARE(formatProblemKinds(fixture), "door-without-key portal-without-twin");
        }
    }

    void warnsAboutMissingPattern()
    {
        ThreeRoomFixture fixture;
        fixture.paintCells("road", {0, 0, 3, 1});
        WangSet &roadWangSet =
            *findBy(fixture.project.tilesets.first().wangSets, &WangSet::name, "Road");
        roadWangSet.tiles.removeIf(
            [](const WangTile &tile) { return tile.labels == WangId{0, 0, 1, 0, 0, 0, 1, 0}; });
        QCOMPARE(formatProblemKinds(fixture), "missing-pattern");
        const Problem problem = collectProblems(fixture.project).first();
        QVERIFY(problem.isWarning() && problem.message.contains("“road”"));
        QCOMPARE(problem.cell, QPoint(1, 0));

        fixture.applyEdit(
            pinTile(fixture.makeScene(), fixture.getLayerId(LayerKind::Roads), {1, 0}, {0, 1}));
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void warnsAboutRoadOffFloor()
    {
        ThreeRoomFixture fixture;
        fixture.paintCells("road", {11, 1, 11, 1});
        QCOMPARE(formatProblemKinds(fixture), "");
        fixture.moveRoom(fixture.east, {-10, 12});
        QCOMPARE(formatProblemKinds(fixture), "road-off-floor");
        QCOMPARE(applyFirstFix(fixture), "Erase it there");
        QCOMPARE(formatProblemKinds(fixture), "");
    }

    void warnsAboutSpawnerExceedingRoomCapacity()
    {
        ThreeRoomFixture fixture;
        fixture.addObject("spawner",
                          getCenterCell(fixture.getLevel().rooms[fixture.east].getBounds()),
                          {{"count", 5000}});
        QCOMPARE(formatProblemKinds(fixture), "crowded-spawner");
        QVERIFY(collectProblems(fixture.project).first().isWarning());
    }

    void integrityCheckReportsDanglingReferences()
    {
        const ThreeRoomFixture fixture;
        Level level = fixture.getLevel();
        level.rooms.remove(fixture.east);
        QCOMPARE(
            getErrorMessage(checkIntegrity(fixture.project.replaceLevel(level))),
            "Level “Level 1”, corridor 11: to.room must be the id of a room of the level, got 9.");
        level = fixture.getLevel();
        level.theme = "lava";
        QVERIFY(getErrorMessage(checkIntegrity(fixture.project.replaceLevel(level)))
                    .contains("“lava”"));
    }
};

QTEST_GUILESS_MAIN(ProjectChecksTest)
#include "ProjectChecksTest.moc"
