#include "generators/api/Random.h"
#include "model/formats/project/ProjectFile.h"
#include "model/level/Doorways.h"
#include "model/level/LevelDiff.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/Invariants.h"

#include <QRegularExpression>

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

const QMap<QString, QJsonObject> smallLevelParameters{
    {"rooms", {{"count", 30}}},
    {"caves", {{"width", 50}, {"height", 40}}},
    {"walk", {{"cells", 40}, {"floors", 2}}},
    {"maze", {{"width", 31}, {"height", 25}}},
    {"terrain", {{"width", 50}, {"height", 40}, {"towns", 1}}},
    {"roads", {}},
    {"colony", {{"ticks", 80}, {"species", "fern,tree"}}},
    {"populate", {{"keys", 1}, {"monsters", 6}, {"spawners", 1}}}};

// Describes a locked room, manual object or manual paint of `before` that differs in `after`, or
// returns an empty string.
QString findLostManualEdit(const Level &before, const Level &after)
{
    for (const Room *room : before.rooms.getAll()) {
        if (room->isLocked && (!after.rooms.find(room->id) || after.rooms[room->id] != *room))
            return "a locked room has changed";
    }
    for (const Object *object : before.objects.getAll()) {
        if (!object->origin
            && (!after.objects.find(object->id) || after.objects[object->id].area != object->area))
            return "a manually placed object has changed";
    }
    QString error;
    for (const Layer &layer : before.layers) {
        const Layer &updatedLayer = *after.findLayer(layer.id);
        const auto compareCells = [&](const Grid<Cell> &oldCells, const Grid<Cell> &newCells) {
            oldCells.forEach([&](QPoint cell, Cell value) {
                if (newCells.at(cell) != value)
                    error = "manual paint has changed on layer " + layer.name;
            });
        };
        compareCells(layer.paint.cells, updatedLayer.paint.cells);
        compareCells(layer.terrain, updatedLayer.terrain);
    }
    return error;
}

// Applies a manual edit that blocks no path: adds a room or a treasure, paints sand or floor, or
// locks a room.
void applyRandomManualEdit(ProjectBuilder &builder, Random &random)
{
    const QRect bounds = builder.getLevel().bounds;
    const QPoint cell(random.between(bounds.left(), bounds.right()),
                      random.between(bounds.top(), bounds.bottom()));
    const auto rooms = builder.getLevel().rooms.getAll();
    const bool isClear =
        builder.getLevel().rooms.findIntersecting(expandRect(makeCellRect(cell), 8)).empty()
        && builder.getLevel().objects.findIntersecting(expandRect(makeCellRect(cell), 8)).empty()
        && renderAscii(builder.makeScene(), makeCellRect(cell)).count(QRegularExpression("[*~]"))
               == 0;
    const Room *randomRoom =
        rooms.empty() ? nullptr : rooms[random.between(0, int(rooms.size()) - 1)];
    const int editKind = random.between(0, 3);
    if (!isClear)
        builder.applyEdit(randomRoom ? setRoomLocked(builder.getLevel(), randomRoom->id, true)
                                     : builder.getLevel());
    else if (const auto levelWithRoom =
                 addRoom(builder.getLevel(),
                         makePresetFloor(RoomPreset(random.between(0, 3)), {cell, QSize(6, 5)}));
             levelWithRoom && editKind == 0)
        builder.applyEdit(levelWithRoom);
    else if (editKind == 1)
        builder.addObject("treasure", cell);
    else
        builder.paintCells(editKind == 2 ? "sand" : "floor", {cell, QSize(3, 2)});
}

int countLockedDoors(const Level &level)
{
    return int(
        std::ranges::count_if(findDoorways(level, maxLevelBounds), [](const Doorway &doorway) {
            return doorway.door && doorway.door->state == DoorState::Locked;
        }));
}

} // namespace

class ManualEditsTest : public QObject {
    Q_OBJECT

    const Project m_blankProject = makeBlankProject({50, 40});

private slots:
    void generatorSequencesKeepManualEditsIntactAndReachable()
    {
        std::atomic<int> runCount = 0;
        const auto checkSeed = [&](int seed) -> QString {
            Random random(seed);
            ProjectBuilder builder{m_blankProject};
            QString history;
            for (int round = 0; round < 5; ++round) {
                for (int remainingEdits = random.between(0, 2); remainingEdits > 0;
                     --remainingEdits)
                    applyRandomManualEdit(builder, random);
                const QString id = smallLevelParameters.keys()[random.between(0, 7)];
                const bool isLayout = id != "roads" && id != "colony" && id != "populate";
                GenerationPlan plan{.replacesOthers = isLayout && random.chance(0.7)};
                if (const QRect bounds = builder.getLevel().bounds; round > 0 && random.chance(0.4))
                    plan.selection = QRect(
                        bounds.topLeft() + QPoint(random.between(0, 20), random.between(0, 20)),
                        QSize(26, 22));
                history += id + (plan.selection ? " --area" : "")
                           + (plan.replacesOthers ? " --replace, " : ", ");
                const Result<Project> result = generateLevel(builder.project, id, seed + round,
                                                             smallLevelParameters[id], plan);
                if (getErrorMessage(result).contains("failed"))
                    return history + getErrorMessage(result);
                if (!result)
                    continue;
                ++runCount;
                const Level &level = result->levels.first();
                QString error = findLostManualEdit(builder.getLevel(), level);
                if (error.isEmpty())
                    error = findSceneDifference(builder.makeScene().updateFromLevel(level),
                                                Scene(*result, level));
                if (error.isEmpty()
                    && ((isLayout && !plan.selection)
                        || Playthrough(builder.project).failure.isEmpty()))
                    error = Playthrough(*result).failure;
                if (!error.isEmpty())
                    return history + error;
                builder.project = *result;
            }
            return unwrapOrAbort(
                       deserializeProject(unwrapOrAbort(serializeProject(builder.project))))
                               .levels
                           == builder.project.levels
                       ? ""
                       : history + "the levels differ after a serialization round trip";
        };
        QCOMPARE(findFirstFailure(300, checkSeed), "");
        QVERIFY(runCount > 1000);
    }

    void generatingInSelectionLeavesRestUnchanged()
    {
        for (const auto [id, parameters] : smallLevelParameters.asKeyValueRange()) {
            if (id == "rooms")
                continue;
            const ProjectBuilder before{
                unwrapOrAbort(generateLevel(m_blankProject,
                                            id == "terrain" || id == "roads"     ? "countryside"
                                            : id == "colony" || id == "populate" ? "lair"
                                                                                 : id,
                                            3, {}, {.picksTheme = true}))};
            const QRect selection(before.getLevel().bounds.topLeft() + QPoint(4, 4),
                                  before.getLevel().bounds.size() * 0.6);
            const ProjectBuilder after{unwrapOrAbort(
                generateLevel(before.project, id, 4, parameters, {.selection = selection}))};
            QVERIFY2(after.getLevel() != before.getLevel(), qPrintable(id));
            for (const QRect area : findChangedAreas(before.getLevel(), after.getLevel()))
                QVERIFY2(expandRect(selection, 8).contains(area), qPrintable(id));
            QCOMPARE(id + Playthrough(after.project).failure, id);
        }
    }

    void roomsGeneratedInCaveSelectionStayInsideIt()
    {
        const Project caves = unwrapOrAbort(generateLevel(m_blankProject, "caves", 1));
        const QRect selection(28, 16, 41, 41);
        for (int seed = 1; seed <= 10; ++seed) {
            const Project result = unwrapOrAbort(generateLevel(
                caves, "rooms", seed, {}, {.selection = selection, .replacesOthers = true}));
            QCOMPARE(Playthrough(result).failure, "");
            QVERIFY(!result.levels.first().corridors.getAll().empty());
            for (const Corridor *corridor : result.levels.first().corridors.getAll())
                QVERIFY(expandRect(selection, 4).contains(corridor->getOuterBounds()));
        }
    }

    void roomsOnTerrainKeepEverythingReachable()
    {
        const auto checkSeed = [&](int seed) {
            const Project countryside = unwrapOrAbort(
                generateLevel(m_blankProject, "countryside", seed, {}, {.picksTheme = true}));
            const Project result =
                unwrapOrAbort(generateLevel(countryside, "rooms", seed, {{"count", 60}}));
            return Playthrough(result).failure;
        };
        QCOMPARE(findFirstFailure(30, checkSeed), "");
    }

    void regenerationEqualsGenerationOnBlankLevel()
    {
        for (const QString id :
             {"caves", "walk", "terrain", "maze", "colony", "dungeon", "lair", "countryside"}) {
            const GenerationPlan plan{.replacesOthers = id != "colony", .picksTheme = true};
            const Project previousProject = unwrapOrAbort(
                generateLevel(m_blankProject, id == "colony" ? id : "countryside", 1, {}, plan));
            const ProjectBuilder regenerated{
                unwrapOrAbort(generateLevel(previousProject, id, 2, {}, plan))};
            const ProjectBuilder reference{
                unwrapOrAbort(generateLevel(m_blankProject, id, 2, {}, plan))};
            QVERIFY2(regenerated.renderAscii() == reference.renderAscii(), qPrintable(id));
            QCOMPARE(regenerated.getLevel().theme, reference.getLevel().theme);
            QCOMPARE(regenerated.getLevel().objects.size(), reference.getLevel().objects.size());
            QCOMPARE(regenerated.getLevel().runs.size(), reference.getLevel().runs.size());
        }
    }

    void replacingLayoutRemovesItsFurnishings()
    {
        for (const auto &[recipe, layout] :
             {std::pair("dungeon", "rooms"), {"lair", "caves"}, {"countryside", "terrain"}}) {
            const Project furnishedProject =
                unwrapOrAbort(generateLevel(m_blankProject, recipe, 1, {}, {.picksTheme = true}));
            const ProjectBuilder regenerated{
                unwrapOrAbort(generateLevel(furnishedProject, layout, 2))};
            QCOMPARE(regenerated.getLevel().runs.size(), 1);
            QVERIFY(regenerated.renderAscii()
                    == ProjectBuilder{unwrapOrAbort(generateLevel(m_blankProject, layout, 2, {},
                                                                  {.picksTheme = true}))}
                           .renderAscii());
        }
    }

    void lockedRoomKeepsItsMonstersAndPlants()
    {
        ProjectBuilder builder{unwrapOrAbort(
            generateLevel(unwrapOrAbort(generateLevel(makeGeneratedProject(2), "populate", 1,
                                                      {{"monsters", 200}, {"keys", 0}})),
                          "colony", 1, {{"plants", 150}}))};
        const RoomId id = findObjectsOfType(builder.getLevel(), "monster").front()->room;
        builder.applyEdit(setRoomLocked(builder.getLevel(), id, true));
        const auto describeRoomContents = [&] {
            const Room &room = builder.getLevel().rooms[id];
            return renderAscii(builder.makeScene(), room.getBounds())
                   + QString::number(std::ranges::count(
                       findObjectsOfType(builder.getLevel(), "monster"), id, &Object::room));
        };
        const QString before = describeRoomContents();
        QVERIFY(before.contains('*'));
        for (const QString generator : {"populate", "colony", "dungeon", "lair"}) {
            builder.applyEdit(generateLevel(builder.project, generator, 9, {},
                                            {.replacesOthers = generator == "lair"}));
            QCOMPARE(describeRoomContents(), before);
        }
    }

    void keyAndItsDoorsAreKeptOrRemovedTogether()
    {
        const Project populatedProject =
            unwrapOrAbort(generateLevel(makeGeneratedProject(4), "populate", 1, {{"keys", 1}}));
        const Object key = *populatedProject.levels.first().findObject("key");
        const int lockedDoorCount = countLockedDoors(populatedProject.levels.first());
        QCOMPARE(countLockedDoors(
                     unwrapOrAbort(generateLevel(populatedProject, "populate", 2, {{"keys", 0}}))
                         .levels.first()),
                 0);

        ProjectBuilder lockedRoomBuilder{populatedProject};
        lockedRoomBuilder.applyEdit(setRoomLocked(lockedRoomBuilder.getLevel(), key.room, true));
        ProjectBuilder movedKeyBuilder{populatedProject};
        movedKeyBuilder.applyEdit(moveEntities(movedKeyBuilder.getLevel(), {.objects = {key.id}},
                                               GridTransform::makeTranslation({0, 1})));
        for (ProjectBuilder builder : {lockedRoomBuilder, movedKeyBuilder}) {
            builder.applyEdit(generateLevel(builder.project, "populate", 2, {{"keys", 0}}));
            QVERIFY(builder.getLevel().objects.find(key.id));
            QCOMPARE(countLockedDoors(builder.getLevel()), lockedDoorCount);
        }
        lockedRoomBuilder.applyEdit(generateLevel(lockedRoomBuilder.project, "rooms", 5));
        QVERIFY(lockedRoomBuilder.getLevel().objects.find(key.id));
        QCOMPARE(countLockedDoors(lockedRoomBuilder.getLevel()), lockedDoorCount);

        const Level regeneratedLevel =
            unwrapOrAbort(generateLevel(populatedProject, "rooms", 5)).levels.first();
        QVERIFY(!regeneratedLevel.findObject("key"));
        QCOMPARE(countLockedDoors(regeneratedLevel), 0);
    }

    void regenerationAddsNoEntranceBehindLockedDoor()
    {
        ProjectBuilder builder;
        const RoomId hall = builder.addRoom({2, 2, 6, 6});
        const RoomId vault = builder.addRoom({20, 2, 6, 6});
        builder.setDoor(builder.connectRooms(hall, vault),
                        {.state = DoorState::Locked, .key = "gold"});
        builder.addObject(ObjectType::start, {3, 3});
        builder.addObject(ObjectType::key, {4, 4});
        for (int seed = 0; seed < 10; ++seed) {
            const Project project = unwrapOrAbort(
                generateLevel(builder.project, "rooms", seed, {{"loops", 1}, {"tight", seed > 4}}));
            const Level &level = project.levels.first();
            QCOMPARE(level.getCorridors(level.rooms[vault]).size(), 1);
            QCOMPARE(Playthrough(project).failure, "");
        }
    }

    void removedHouseLeavesWalkableGroundInIndoorTheme()
    {
        const Project project = unwrapOrAbort(generateLevel(makeBlankProject(), "terrain", 3));
        const Level &level = project.levels.first();
        const Room &house = *level.rooms.getAll().front();
        const Scene sceneWithoutHouse(project, removeEntities(level, {{house.id}}));
        QVERIFY(!project.getTheme(level).isOutdoors());
        QCOMPARE(sceneWithoutHouse.getFooting().at(getCenterCell(house.getBounds())),
                 Footing::Walkable);
    }

    void manuallyMovedPortalKeepsItsLinkedPortal()
    {
        ProjectBuilder builder{
            unwrapOrAbort(generateLevel(m_blankProject, "walk", 1, {{"floors", 2}}))};
        const Object portal = *builder.getLevel().findObject("portal");
        builder.applyEdit(moveEntities(builder.getLevel(), {.objects = {portal.id}},
                                       GridTransform::makeTranslation({1, 0})));
        builder.applyEdit(generateLevel(builder.project, "walk", 2, {{"floors", 1}}));
        QVERIFY(builder.project.findLinkedPortal(builder.getLevel(),
                                                 builder.getLevel().objects[portal.id]));
        QCOMPARE(ConnectedComponents(builder.makeScene().getFooting()).getAll().size(), 1U);
        QCOMPARE(Playthrough(builder.project).failure, "");
    }

    void manualEditsApplyToGeneratedContent()
    {
        ProjectBuilder builder{
            unwrapOrAbort(generateLevel(makeGeneratedProject(2), "colony", 1, {{"plants", 150}}))};
        const Room room = *builder.getLevel().rooms.getAll().front();
        const QString expectedAscii = renderAscii(builder.makeScene(), room.getBounds());
        const Scene scene = builder.makeScene();
        builder.moveRoom(room.id, {-300, 0});
        QCOMPARE(renderAscii(builder.makeScene(), room.getBounds().translated(-300, 0)),
                 expectedAscii);
        QCOMPARE(
            findSceneDifference(scene.updateFromLevel(builder.getLevel()), builder.makeScene()),
            "");
        const CellSet floor(findMaterialCells(builder.project, LayerKind::Floor, "floor"));
        const QList<QPoint> plants = findMaterialCells(builder.project, LayerKind::Plants);
        QVERIFY(!plants.isEmpty());
        QVERIFY(std::ranges::all_of(plants, [&](QPoint cell) { return floor.contains(cell); }));

        ProjectBuilder terrainBuilder{unwrapOrAbort(
            generateLevel(m_blankProject, "terrain", 1, {{"woods", 1}, {"water", 0}, {"towns", 0}},
                          {.picksTheme = true}))};
        terrainBuilder.paintCells("road", {5, 5, 30, 1});
        terrainBuilder.addRoom({10, 10, 9, 9});
        terrainBuilder.eraseRect(LayerKind::Plants, {5, 30, 30, 1});
        for (const QRect clearedArea :
             {QRect(5, 5, 30, 1), QRect(9, 9, 11, 11), QRect(5, 30, 30, 1)})
            QVERIFY(!renderAscii(terrainBuilder.makeScene(), clearedArea).contains('*'));
        QVERIFY(renderAscii(terrainBuilder.makeScene(), {5, 25, 30, 2}).contains('*'));
    }

    void doorObjectActsAsDoor()
    {
        ProjectBuilder builder;
        builder.paintCells("floor", {0, 0, 5, 1});
        builder.addObject("start", {0, 0});
        const ObjectId door = builder.addObject(
            "door", {2, 0}, {{"state", QString("locked")}, {"key", QString("jade")}});
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 5, 1}), joinRows({"..L.."}));
        QCOMPARE(collectProblems(builder.project).value(0).kind, Problem::Kind::DoorWithoutKey);
        const Scene scene = builder.makeScene();
        builder.applyEdit(moveEntities(builder.getLevel(), {.objects = {door}},
                                       GridTransform::makeTranslation({1, 0})));
        QCOMPARE(renderAscii(builder.makeScene(), {0, 0, 5, 1}), joinRows({"...L."}));
        builder.addObject("door", {-9, -9}, {{"state", QString("open")}});
        QCOMPARE(findBrokenInvariant(builder.project, builder.makeScene()), "");
        QCOMPARE(
            findSceneDifference(scene.updateFromLevel(builder.getLevel()), builder.makeScene()),
            "");
    }
};

QTEST_GUILESS_MAIN(ManualEditsTest)
#include "ManualEditsTest.moc"
