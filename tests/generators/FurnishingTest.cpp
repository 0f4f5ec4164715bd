#include "model/level/Doorways.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/pathfinding/DistanceField.h"
#include "tests/support/GeneratorHelpers.h"

#include <QRegularExpression>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Returns a layout selected by `seed`: caves, a walk with portals, a maze, or rooms with or without
// loops.
Project generateLayout(const Project &blankProject, int seed)
{
    switch (seed % 6) {
    case 0:
        return unwrapOrAbort(
            generateLevel(blankProject, "caves", seed, {{"width", 60}, {"height", 44}}));
    case 1:
        return unwrapOrAbort(generateLevel(
            blankProject, "walk", seed,
            {{"cells", 90}, {"floors", seed % 4}, {"monsters", 0}, {"apart", seed % 5 < 3}}));
    case 2:
        return unwrapOrAbort(
            generateLevel(blankProject, "maze", seed,
                          {{"width", 34}, {"height", 25}, {"loops", seed % 4 / 4.0}}));
    default:
        QJsonObject parameters = pickParameters(
            seed, {{"loops", {0, 0.6, 1}}, {"corridor-width", {1, 7}}, {"door-width", {2, 5}}});
        parameters["count"] = 50;
        parameters["min-main"] = 3 + seed % 12;
        return unwrapOrAbort(generateLevel(blankProject, "rooms", seed, parameters));
    }
}

// Runs the "populate" generator. When a count is rejected, stores the count that the error suggests
// in `parameters` and retries, once per object type.
Result<Project> populateWithSuggestedCounts(const Project &layout, int seed,
                                            QJsonObject &parameters)
{
    static const QRegularExpression objectTypePattern("[0-9]+ (key|spawner|treasure|monster)");
    static const QRegularExpression suggestedCountPattern("(?:holds|enough for) ([0-9]+)");
    static const QMap<QString, QString> parameterByObjectType{{"key", "keys"},
                                                              {"spawner", "spawners"},
                                                              {"treasure", "treasure"},
                                                              {"monster", "monsters"}};
    QStringList rejectedTypes;
    for (;;) {
        Result<Project> project = generateLevel(layout, "populate", seed, parameters);
        const QRegularExpressionMatch match = objectTypePattern.match(getErrorMessage(project));
        if (!match.hasMatch() || rejectedTypes.contains(match.captured(1)))
            return project;
        rejectedTypes.append(match.captured(1));
        parameters[parameterByObjectType[match.captured(1)]] =
            suggestedCountPattern.match(getErrorMessage(project)).captured(1).toInt();
    }
}

// Checks the objects of a populated level against `parameters`. Returns a description of the first
// defect, or an empty string.
QString findPopulationDefect(const Project &project, const QJsonObject &parameters)
{
    const Level &level = project.levels.first();
    const Playthrough playthrough(project);
    if (playthrough.keysByRound.size() != parameters["keys"].toInt()
        || std::ranges::any_of(playthrough.keysByRound,
                               [](const QStringList &keys) { return keys.size() != 1; }))
        return "expected exactly one key per round; " + playthrough.failure;
    for (const QStringList &roundKeys : playthrough.keysByRound) {
        if (std::ranges::none_of(findDoorways(level, maxLevelBounds), [&](const Doorway &doorway) {
                return doorway.door && doorway.door->key == roundKeys.first();
            }))
            return "a key has no matching door";
    }
    for (const auto &[type, parameterName] :
         {std::pair("monster", "monsters"), {"spawner", "spawners"}, {"treasure", "treasure"}}) {
        if (std::ssize(findObjectsOfType(level, type)) != parameters[parameterName].toInt())
            return QStringLiteral("unexpected count of ") + parameterName;
    }
    const DistanceField distances(level, Scene(project, level).getFooting(),
                                  level.findObject("start")->getCellBounds().topLeft());
    for (const Object *object : level.objects.getAll()) {
        if (object->origin != level.runs.last().id)
            continue;
        if (level.objects.findIntersecting(object->getCellBounds()).size() > 1)
            return "a " + object->type + " overlaps another object";
        if ((object->type == "monster" || object->type == "spawner")
            && distances.getDistance(getCenterCell(object->getCellBounds())) < 12)
            return "a monster or spawner is less than 12 steps from the start";
    }
    return playthrough.failure;
}

qsizetype countPlants(const Project &project, const QString &plant)
{
    return findMaterialCells(project, LayerKind::Plants, plant).size();
}

} // namespace

class FurnishingTest : public QObject {
    Q_OBJECT

    const Project m_dungeonProject = makeBlankProject();
    const Project m_overworldProject = makeBlankProject({96, 96}, "overworld");

private slots:
    void populatedLevelsAreSolvableOneKeyAtATime()
    {
        std::atomic<int> totalKeyCount = 0;
        const auto checkSeed = [&](int seed) {
            QJsonObject parameters{{"keys", seed % 7},
                                   {"monsters", seed % 50 == 0 ? 5000 : seed % 30},
                                   {"spawners", seed % 43 == 0 ? 500 : seed % 4},
                                   {"treasure", seed % 9}};
            const Result<Project> project = populateWithSuggestedCounts(
                generateLayout(m_dungeonProject, seed), seed, parameters);
            totalKeyCount += parameters["keys"].toInt();
            return project ? findPopulationDefect(*project, parameters) : getErrorMessage(project);
        };
        QCOMPARE(findFirstFailure(600, checkSeed), "");
        QVERIFY(totalKeyCount > 1200);
    }

    void exitRequiresEveryKey()
    {
        const auto checkSeed = [&](int seed) -> QString {
            const Project project = unwrapOrAbort(
                generateLevel(unwrapOrAbort(generateLevel(m_dungeonProject, "rooms", seed,
                                                          {{"loops", seed % 5 / 4.0}})),
                              "populate", seed));
            return Playthrough(project).roundByCell[project.levels.first()
                                                        .findObject("exit")
                                                        ->getCellBounds()
                                                        .topLeft()]
                           == 3
                       ? ""
                       : "the exit is not reached in round 3";
        };
        QCOMPARE(findFirstFailure(60, checkSeed), "");
    }

    void manualLocksStaySolvable()
    {
        std::atomic<int> solvableInputCount = 0;
        const auto checkSeed = [&](int seed) -> QString {
            ProjectBuilder builder{
                unwrapOrAbort(generateLevel(m_dungeonProject, "rooms", seed,
                                            {{"count", 60}, {"min-main", 12}, {"loops", 0.1}}))};
            const auto corridors = builder.getLevel().corridors.getAll();
            const QPoint keyCell =
                builder.getLevel().rooms.getAll()[seed % 12]->getBounds().topLeft();
            builder.setDoor(corridors[seed * 7 % corridors.size()]->id,
                            {DoorState::Locked, "gold"});
            builder.addObject("key", keyCell, {{"key", QString("gold")}});
            if (!Playthrough(builder.project).failure.isEmpty())
                return {};
            ++solvableInputCount;
            QJsonObject parameters{{"keys", 4}, {"spawners", 0}};
            const Result<Project> project =
                populateWithSuggestedCounts(builder.project, seed, parameters);
            return project ? Playthrough(*project).failure : getErrorMessage(project);
        };
        QCOMPARE(findFirstFailure(200, checkSeed), "");
        QCOMPARE_GE(solvableInputCount.load(), 100);
    }

    void monsterLevelAndDensityIncreaseWithDistance()
    {
        const Project layout = unwrapOrAbort(generateLevel(m_dungeonProject, "caves", 4));
        const auto computeMeanDistance = [&](double ramp) {
            const ProjectBuilder builder{unwrapOrAbort(
                generateLevel(layout, "populate", 1, {{"monsters", 300}, {"ramp", ramp}}))};
            const DistanceField distances(
                builder.getLevel(), builder.makeScene().getFooting(),
                builder.getLevel().findObject("start")->getCellBounds().topLeft());
            std::multimap<int, int> monsterLevelByDistance;
            int distanceSum = 0;
            for (const Object *monster : findObjectsOfType(builder.getLevel(), "monster"))
                distanceSum +=
                    monsterLevelByDistance
                        .emplace(*distances.getDistance(monster->getCellBounds().topLeft()),
                                 getPropertyOr(monster->properties, "level", 0))
                        ->first;
            const bool isNonDecreasing = std::ranges::is_sorted(
                monsterLevelByDistance, {}, [](auto entry) { return entry.second; });
            return isNonDecreasing && monsterLevelByDistance.rbegin()->second == 5
                       ? distanceSum / 300.0
                       : qQNaN();
        };
        QVERIFY(computeMeanDistance(1) > 1.1 * computeMeanDistance(0));
    }

    void manualLevelCanBePopulatedRepeatedly()
    {
        ProjectBuilder builder;
        const RoomId hall = builder.addRoom({0, 0, 12, 9});
        const RoomId middle = builder.addRoom({20, 0, 12, 9});
        builder.connectRooms(hall, middle);
        builder.connectRooms(middle, builder.addRoom({40, 0, 12, 9}));
        const Level originalLevel = builder.getLevel();
        for (int seed = 0; seed < 3; ++seed) {
            builder.applyEdit(generateLevel(builder.project, "populate", seed));
            QCOMPARE(findPopulationDefect(
                         builder.project,
                         {{"keys", 2}, {"monsters", 20}, {"spawners", 2}, {"treasure", 8}}),
                     "");
        }
        builder.applyEdit(generateLevel(builder.project, "populate", 1, {{"keys", 0}}));
        QVERIFY(builder.getLevel().rooms == originalLevel.rooms
                && builder.getLevel().corridors == originalLevel.corridors);
    }

    void plantsGrowOnlyOnFreeFloorAndBlockNoPath()
    {
        const auto checkSeed = [&](int seed) -> QString {
            Project baseProject =
                seed % 2
                    ? generateLayout(m_dungeonProject, seed / 2)
                    : unwrapOrAbort(generateLevel(m_overworldProject, "terrain", seed,
                                                  {{"width", 60}, {"height", 50}, {"towns", 1}}));
            if (const Result<Project> projectWithRoads = generateLevel(baseProject, "roads", seed))
                baseProject = *projectWithRoads;
            QJsonObject parameters = pickParameters(
                seed, {{"species",
                        {"tree:outward", "tree,fern:straight-first", "bush:uniform:1:3:1:1:9"}},
                       {"start", {"even", "random"}},
                       {"plants", {1, 30}},
                       {"ticks", {0, 400}}});
            const Result<Project> project = generateLevel(baseProject, "colony", seed, parameters);
            if (!project)
                return getErrorMessage(project);
            CellSet fertileCells;
            for (const QString material : {"floor", "grass", "sand"})
                fertileCells.add(
                    CellSet(findMaterialCells(baseProject, LayerKind::Floor, material)));
            fertileCells.remove(CellSet(findMaterialCells(baseProject, LayerKind::Roads)));
            fertileCells.remove(CellSet(findMaterialCells(baseProject, LayerKind::Plants)));
            const Level &level = project->levels.first();
            const CellSet plantCells = CellSet::fromGrid(
                level.runs.last().cells.value(level.getLayer(LayerKind::Plants).id));
            if (level.runs.last().generator == "colony"
                && plantCells.intersect(fertileCells) != plantCells)
                return "a plant overlaps a wall, water, a road or another plant";
            return Playthrough(*project).failure;
        };
        QCOMPARE(findFirstFailure(500, checkSeed), "");
    }

    void plantSeedsOncePerPeriodAndDiesAfterLifespan()
    {
        Timeline timeline;
        unwrapOrAbort(
            generateLevel(m_overworldProject, "colony", 1,
                          {{"species", "fern:uniform:10:10:2:2:0"}, {"plants", 1}, {"ticks", 31}},
                          {}, &timeline));
        QList<int> populations;
        for (const int tick : {0, 9, 10, 19, 20, 21, 30, 31})
            populations.append(timeline[tick].counts.first().second);
        QCOMPARE(populations, QList({1, 1, 2, 2, 4, 3, 6, 5}));
    }

    void eachHabitSeedsExpectedCells()
    {
        ProjectBuilder builder{m_overworldProject};
        builder.paintCells("grass", {0, 0, 9, 9});
        builder.paintCells("fern", {4, 4, 1, 1});
        ProjectBuilder twoPlantBuilder = builder;
        twoPlantBuilder.paintCells("fern", {5, 5, 1, 1});
        const auto collectFirstGenerationCells = [](const ProjectBuilder &initialBuilder,
                                                    const QString &habit) {
            CellSet cells;
            for (int seed = 0; seed < 60; ++seed)
                cells.add(CellSet(
                    findMaterialCells(unwrapOrAbort(generateLevel(
                                          initialBuilder.project, "colony", seed,
                                          {{"species", "fern:" + habit + ":5:5"}, {"ticks", 5}})),
                                      LayerKind::Plants)));
            return cells;
        };
        QVERIFY(collectFirstGenerationCells(builder, "uniform") == CellSet(QRect(3, 3, 3, 3)));
        QVERIFY(collectFirstGenerationCells(builder, "straight-first")
                == CellSet(QList<QPoint>{{4, 4}, {4, 3}, {5, 4}, {4, 5}, {3, 4}}));
        QVERIFY(collectFirstGenerationCells(twoPlantBuilder, "outward")
                == CellSet(QList<QPoint>{{3, 3}, {4, 4}, {5, 5}, {6, 6}}));
    }

    // Reference results over 20 seeds: "outward" has 20 wins and 55% of the plants,
    // "straight-first" has 0 wins and 46%, and "uniform" has 11 wins.
    void habitCompetitionMatchesReferenceResults()
    {
        const auto runCompetition = [&](const QString &habit) {
            int winCount = 0;
            double meanFraction = 0;
            for (int seed = 1; seed <= 20; ++seed) {
                const Project project = unwrapOrAbort(
                    generateLevel(m_overworldProject, "colony", seed,
                                  {{"species", "fern:uniform,bush:" + habit}, {"ticks", 500}}));
                winCount += countPlants(project, "bush") > countPlants(project, "fern");
                meanFraction +=
                    double(countPlants(project, "bush")) / double(countPlants(project, {})) / 20;
            }
            qInfo("%s: %d wins, %.1f%%", qPrintable(habit), winCount, 100 * meanFraction);
            return std::pair(winCount, meanFraction);
        };
        const auto outwardResult = runCompetition("outward");
        const auto uniformResult = runCompetition("uniform");
        const auto straightFirstResult = runCompetition("straight-first");
        QVERIFY(outwardResult.first >= 18 && uniformResult.first >= 6 && uniformResult.first <= 14
                && straightFirstResult.first <= 2);
        QVERIFY(outwardResult.second > uniformResult.second
                && uniformResult.second > straightFirstResult.second);
    }

    void paintedPlantSpreadsInItsRoomButNotInOtherLockedRooms()
    {
        ProjectBuilder builder{makeGeneratedProject(3)};
        const Room seededRoom = *builder.getLevel().rooms.getAll()[0];
        const Room lockedRoom = *builder.getLevel().rooms.getAll()[1];
        builder.paintCells("fern", makeCellRect(getCenterCell(seededRoom.getBounds())));
        builder.applyEdit(setRoomLocked(builder.getLevel(), lockedRoom.id, true));
        for (const int tickCount : {600, 0}) {
            builder.applyEdit(generateLevel(builder.project, "colony", 1,
                                            {{"plants", 200},
                                             {"ticks", tickCount},
                                             {"start", tickCount ? "auto" : "painted"}}));
            const QList<QPoint> plants = findMaterialCells(builder.project, LayerKind::Plants);
            const auto countPlantsInRoom = [&](const Room &room) {
                return std::ranges::count_if(plants,
                                             [&](QPoint cell) { return room.contains(cell); });
            };
            QVERIFY(tickCount ? countPlantsInRoom(seededRoom) > 30 : plants.size() == 1);
            QCOMPARE(countPlantsInRoom(lockedRoom), 0);
        }
    }

    void roadsConnectEveryTownAndRoom()
    {
        const auto checkSeed = [&](int seed) -> QString {
            const bool isOutdoors = seed % 3 != 0;
            const Result<Project> layout =
                isOutdoors
                    ? generateLevel(
                          m_overworldProject, "terrain", seed,
                          {{"width", 80}, {"height", 60}, {"spacing", 14}, {"towns", 2 + seed % 3}})
                    : generateLevel(m_dungeonProject, "rooms", seed, {{"count", 40}});
            const QJsonObject parameters =
                pickParameters(seed, {{"loops", {0, 1}},
                                      {"winding", {0, 1}},
                                      {"material", {"path"}},
                                      {"costs", {"", "water:1,tree:1"}}});
            const Result<Project> project =
                layout ? generateLevel(*layout, "roads", seed, parameters) : layout;
            if (!project)
                return getErrorMessage(project);
            const Level &level = project->levels.first();
            Grid<Footing> roadNetwork;
            for (const QPoint cell : findMaterialCells(*project, LayerKind::Roads))
                roadNetwork.set(cell, Footing::Walkable);
            const Grid<Footing> footing = Scene(*project, level).getFooting();
            bool isNetworkValid = true;
            roadNetwork.forEach([&](QPoint cell, Footing) {
                isNetworkValid &= footing.at(cell) == Footing::Walkable;
            });
            for (const Object *site : findObjectsOfType(level, "site"))
                isNetworkValid &=
                    roadNetwork.at(getCenterCell(site->getCellBounds())) == Footing::Walkable;
            for (const Room *room : level.rooms.getAll()) {
                const QRect targetBounds = isOutdoors
                                               ? level.getObjects(*room).front()->getCellBounds()
                                               : room->getBounds();
                isNetworkValid &=
                    !room->isMain()
                    || roadNetwork.at(getCenterCell(targetBounds)) == Footing::Walkable;
            }
            return !isNetworkValid ? "a site or room has no road, or a road is not walkable"
                   : ConnectedComponents(roadNetwork).getAll().size() != 1
                       ? "the road network is not connected"
                       : Playthrough(*project).failure;
        };
        QCOMPARE(findFirstFailure(500, checkSeed), "");
    }

    void roadsRespectCostsAndReuseExistingRoads()
    {
        ProjectBuilder builder{m_overworldProject};
        builder.paintCells("grass", {0, 0, 41, 21});
        builder.paintCells("water", {19, 0, 3, 16});
        builder.addObject("site", {2, 5});
        builder.addObject("site", {38, 5});
        const auto countBridgeCells = [&](double waterCost) {
            const QJsonObject parameters{{"winding", 0},
                                         {"costs", "water:" + QString::number(waterCost)}};
            return findMaterialCells(
                       unwrapOrAbort(generateLevel(builder.project, "roads", 1, parameters)),
                       LayerKind::Roads, "bridge")
                .size();
        };
        QCOMPARE(countBridgeCells(3), 3);
        QCOMPARE(countBridgeCells(20), 0);

        builder.paintCells("path", {2, 9, 37, 1});
        const Project mergedProject =
            unwrapOrAbort(generateLevel(builder.project, "roads", 1, {{"winding", 0}}));
        QCOMPARE(findMaterialCells(mergedProject, LayerKind::Roads, "road").size(), 8);
    }

    void reportsUnmetPreconditions()
    {
        QVERIFY(getErrorMessage(generateLevel(m_dungeonProject, "roads", 1))
                    .startsWith("Roads need two places"));
        QVERIFY(getErrorMessage(generateLevel(m_dungeonProject, "populate", 1))
                    .startsWith("There is no floor"));
        QVERIFY(
            getErrorMessage(generateLevel(m_dungeonProject, "colony", 1, {{"start", "painted"}}))
                .startsWith("No plant"));
        QVERIFY(
            getErrorMessage(generateLevel(m_dungeonProject, "colony", 1, {{"species", "water"}}))
                .endsWith("Valid materials: fern, bush, mushroom, tree."));
        QCOMPARE(
            getErrorMessage(generateLevel(m_overworldProject, "colony", 1, {{"plants", 5000}})),
            "The free floor holds 4608 plant(s) of each species, not 5000.");
        QVERIFY(getErrorMessage(
                    generateLevel(m_dungeonProject, "caves", 1, {}, {.size = QSize(16000, 16000)}))
                    .endsWith("6000x6000."));
    }
};

QTEST_GUILESS_MAIN(FurnishingTest)
#include "FurnishingTest.moc"
