#include "generators/host/GeneratorInvocation.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

const QJsonObject smallLevelParameters{{"count", 60}, {"min-main", 8}};

Result<Level> regenerateRooms(const ProjectBuilder &builder, quint32 seed,
                              std::optional<QRect> selection = {}, std::optional<QSize> size = {})
{
    Progress progress;
    return rerunGenerator({unwrapOrAbort(GeneratorRegistry::loadInstalled().findGenerator("rooms")),
                           smallLevelParameters, seed, size, selection},
                          builder.project, builder.getLevel(), progress);
}

// Relies on the generator adding the main rooms before the passages.
Room getMainRoom(const ProjectBuilder &builder, int index)
{
    return *builder.getLevel().rooms.getAll()[index];
}

QString findLevelDefect(const ProjectBuilder &builder)
{
    return findDungeonDefect(builder.project, builder.getLevel());
}

bool isCellWalkable(const ProjectBuilder &builder, QPoint cell)
{
    return builder.makeScene().getFooting().at(cell) == Footing::Walkable;
}

} // namespace

class RegenerationTest : public QObject {
    Q_OBJECT

private slots:
    void regenerationWithoutLockedRoomsEqualsFirstGeneration()
    {
        ProjectBuilder builder{makeGeneratedProject(1, smallLevelParameters)};
        builder.applyEdit(regenerateRooms(builder, 2));
        QCOMPARE(builder.renderAscii(),
                 ProjectBuilder{makeGeneratedProject(2, smallLevelParameters)}.renderAscii());
        QCOMPARE(builder.getLevel().runs.size(), 1);
    }

    void lockedRoomsKeepContentsAndStayConnected()
    {
        for (int seed = 0; seed < 30; ++seed) {
            ProjectBuilder builder{makeGeneratedProject(seed, smallLevelParameters)};
            builder.paintCells("fern", makeCellRect(getMainRoom(builder, 0).getBounds().topLeft()));
            const ObjectId spawner =
                builder.addObject("spawner", getCenterCell(getMainRoom(builder, 3).getBounds()));
            builder.applyEdit(setRoomLocked(builder.getLevel(), getMainRoom(builder, 6).id, true));
            const Level before = builder.getLevel();

            for (int round = 1; round <= 3; ++round) {
                builder.applyEdit(regenerateRooms(builder, seed + 100 * round));
                QCOMPARE(findLevelDefect(builder), "");
                for (const Room *room : before.rooms.getAll()) {
                    const Room *currentRoom = builder.getLevel().rooms.find(room->id);
                    QVERIFY(room->isLocked ? currentRoom && *currentRoom == *room
                                           : !currentRoom || !room->isMain());
                }
                QVERIFY(builder.getLevel().objects[spawner] == before.objects[spawner]);
                // The spawner, start and exit.
                QCOMPARE(builder.getLevel().objects.size(), 3);
            }
        }
    }

    void keepsEditedCorridorAndItsDoor()
    {
        ProjectBuilder builder{makeGeneratedProject(3, smallLevelParameters)};
        const CorridorId id = builder.getLevel().corridors.getAll().front()->id;
        builder.setDoor(id, {DoorState::Secret});
        const Corridor editedCorridor = builder.getLevel().corridors[id];
        builder.applyEdit(regenerateRooms(builder, 4));
        QVERIFY(builder.getLevel().corridors.find(id)
                && builder.getLevel().corridors[id] == editedCorridor);
        QCOMPARE(findLevelDefect(builder), "");
    }

    void manualRoadsStayOnReachableFloor()
    {
        for (int seed = 0; seed < 30; ++seed) {
            ProjectBuilder builder{makeGeneratedProject(seed, smallLevelParameters)};
            const Corridor corridor = *builder.getLevel().corridors.getAll().back();
            CellSet roadCells;
            for (const QRect segment : getRouteSegments(corridor.route))
                roadCells.add(segment);
            builder.applyEdit(paintMaterial(builder.getLevel(), builder.project.themes.first(),
                                            "road", roadCells));
            if (seed % 2 == 1)
                builder.applyEdit(setRoomLocked(builder.getLevel(), corridor.from.room, true));

            for (int round = 1; round <= 2; ++round) {
                builder.applyEdit(regenerateRooms(builder, seed + 100 * round));
                QCOMPARE(findLevelDefect(builder), "");
                const Scene scene = builder.makeScene();
                QVERIFY(CellSet::fromGrid(scene.getTiles(builder.getLayerId(LayerKind::Roads)))
                        == roadCells);
                QVERIFY(isCellWalkable(builder, corridor.route.first()));
                QVERIFY(isCellWalkable(builder, corridor.route.last()));
            }
        }
    }

    void paintedGroundAndObjectsOutsideRoomsStayReachable()
    {
        for (int seed = 0; seed < 20; ++seed) {
            ProjectBuilder builder{makeGeneratedProject(seed, smallLevelParameters)};
            builder.paintCells("floor", {-12, 4, 5, 3});
            builder.paintCells("grass", {10, -14, 4, 4});
            builder.paintCells("water", {-9, 20, 4, 9});
            const ObjectId looseObjectId = builder.addObject("treasure", {-20, -20});
            for (int round = 1; round <= 2; ++round) {
                builder.applyEdit(regenerateRooms(builder, seed + 100 * round));
                QCOMPARE(findLevelDefect(builder), "");
                QCOMPARE(builder.getLevel().objects[looseObjectId].getCellBounds(),
                         makeCellRect({-20, -20}));
                QVERIFY(isCellWalkable(builder, {-20, -20}));
                QCOMPARE(renderAscii(builder.makeScene(), {-12, 6, 5, 1}), joinRows({"....."}));
                QCOMPARE(renderAscii(builder.makeScene(), {-9, 24, 4, 1}), joinRows({"~~~~"}));
                QVERIFY(renderAscii(builder.makeScene(), {10, -14, 4, 4}).contains(','));
            }
        }
    }

    void keepsManualEditsWhenUnlockedRoomIsRemoved()
    {
        ProjectBuilder builder{makeGeneratedProject(5, smallLevelParameters)};
        const Room room = getMainRoom(builder, 0);
        const QPoint cell = room.getBounds().topLeft();
        builder.paintCells("fern", makeCellRect(cell));
        const ObjectId monster = builder.addObject("monster", room.getBounds().bottomRight());
        builder.applyEdit(setRoomLocked(builder.getLevel(), room.id, false));
        builder.applyEdit(regenerateRooms(builder, 6));

        QVERIFY(!builder.getLevel().rooms.find(room.id));
        QVERIFY(builder.getLevel().objects.find(monster));
        QCOMPARE(renderAscii(builder.makeScene(), makeCellRect(cell)), joinRows({"*"}));
        QCOMPARE(findLevelDefect(builder), "");
        QVERIFY(collectProblems(builder.project).isEmpty());
    }

    void removesPassageWithoutCorridor()
    {
        ProjectBuilder builder{makeGeneratedProject(5, smallLevelParameters)};
        const RoomId passage = builder.getLevel().rooms.getAll().back()->id;
        builder.moveRoom(passage, {200, 0});
        builder.applyEdit(setRoomLocked(builder.getLevel(), passage, false));
        builder.applyEdit(regenerateRooms(builder, 6));
        QVERIFY(!builder.getLevel().rooms.find(passage));
    }

    void changesOnlySelectedArea()
    {
        for (int seed = 0; seed < 30; ++seed) {
            ProjectBuilder builder{makeGeneratedProject(seed)};
            const Level before = builder.getLevel();
            const QRect leftHalf(0, 0, before.bounds.width() / 2, before.bounds.height());
            builder.applyEdit(regenerateRooms(builder, seed + 100, leftHalf));
            QCOMPARE(findLevelDefect(builder), "");

            const Level &after = builder.getLevel();
            for (const Room *room : before.rooms.findDifferences(after.rooms))
                QVERIFY(leftHalf.contains(room->getBounds())
                        || (!room->isMain() && !after.rooms.find(room->id)));
            for (const Corridor *corridor : before.corridors.getAll()) {
                if (after.rooms.find(corridor->from.room) && after.rooms.find(corridor->to.room))
                    QVERIFY(after.corridors[corridor->id] == *corridor);
            }
            QVERIFY(after.rooms != before.rooms);
        }
    }

    void fullyPaintedLevelKeepsItsSize()
    {
        ProjectBuilder builder{makeBlankProject({160, 140}, "overworld")};
        builder.paintCells("grass", builder.getLevel().bounds);
        QCOMPARE(unwrapOrAbort(regenerateRooms(builder, 1, {}, QSize(160, 140))).bounds,
                 QRect(0, 0, 160, 140));
        QCOMPARE(unwrapOrAbort(regenerateRooms(builder, 1)).bounds, QRect(0, 0, 160, 140));
    }

    void rejectsSizeThatExcludesLockedRooms()
    {
        ProjectBuilder builder;
        builder.addRoom({90, 5, 9, 9});
        QCOMPARE(getErrorMessage(regenerateRooms(builder, 1, {}, QSize(80, 80))),
                 "The kept content does not fit in 80x80 cells. The minimum size is 100x15.");
    }
};

QTEST_GUILESS_MAIN(RegenerationTest)
#include "RegenerationTest.moc"
