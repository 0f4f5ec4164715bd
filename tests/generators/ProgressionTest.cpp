#include "generators/host/GeneratorRegistry.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/Files.h"
#include "tests/generators/GatedLevels.h"
#include "tests/generators/KeySolver.h"
#include "tests/support/Invariants.h"
#include "tests/support/TemporaryDirectory.h"

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

// These parameters give smaller levels than the defaults, to keep the test fast.
const QMap<QString, QJsonObject> firstStepParameters{
    {"rooms", {{"count", 30}}},
    {"dungeon", {{"count", 30}}},
    {"caves", {{"width", 50}, {"height", 40}}},
    {"lair", {{"width", 50}, {"height", 40}}},
    {"maze", {{"width", 31}, {"height", 25}}},
    {"terrain", {{"width", 50}, {"height", 40}}},
    {"countryside", {{"width", 50}, {"height", 40}}},
    {"colony", {{"ticks", 80}, {"species", "fern,tree"}}}};

// Returns the keys that still lock one of the cells that they locked in `before`.
KeySolver::Keys findRetainedKeys(const KeySolver &before, const KeySolver &after)
{
    KeySolver::Keys retainedKeys;
    for (const auto &[cell, keys] : before.getLocks()) {
        const auto lock = after.getLocks().find(cell);
        if (lock != after.getLocks().end())
            std::ranges::set_intersection(keys, lock->second,
                                          std::inserter(retainedKeys, retainedKeys.end()));
    }
    return retainedKeys;
}

// Checks that `result` preserves the key requirements of `project`, which `before` has solved.
// Returns the first violation, or an empty string.
// `replacesLocks` is true if the run may remove generated locks: "populate" replaces its own locks
// unless they guard a locked room or were edited, and a new layout removes those on the floor that
// it replaces.
QString findViolation(const Project &project, const KeySolver &before, const Project &result,
                      bool replacesLocks)
{
    const Level &previousLevel = project.levels.first();
    const Level &level = result.levels.first();
    const KeySolver after(result);
    if (const std::optional<QPoint> cell = after.findUnreachedFloor())
        return QString("cell %1, %2 is unreachable").arg(cell->x()).arg(cell->y());

    KeySolver::Keys keptKeys;
    for (const Object *key : findObjectsOfType(previousLevel, "key")) {
        if (level.objects.find(key->id))
            keptKeys.insert(formatProperty(key->properties.value("key")));
    }
    if (!std::ranges::includes(findRetainedKeys(before, after), keptKeys))
        return "a kept key no longer has a locked door";
    const auto compareKeys = [&](const QString &name, QPoint previousCell, QPoint cell,
                                 bool mayLoseLocks) -> QString {
        if (!after.isReached(cell))
            return name + " is unreachable";
        for (const QString &key : before.getRequiredKeys(previousCell)) {
            if (!after.getRequiredKeys(cell).contains(key)
                && (!mayLoseLocks || keptKeys.contains(key)))
                return name + " no longer requires the key " + key;
        }
        return {};
    };

    for (const Room *room : previousLevel.rooms.getAll()) {
        if (room->isLocked && !level.rooms.find(room->id))
            return "a locked room was deleted";
        for (const Object *object :
             room->isLocked ? previousLevel.getObjects(*room) : std::vector<const Object *>()) {
            if (!level.objects.find(object->id))
                return "the " + object->type + " in a locked room was deleted";
        }
        std::optional<QPoint> probeCell;
        forEachCell(room->getBounds(), [&](QPoint cell) {
            if (!probeCell && before.isReached(cell) && after.isReached(cell))
                probeCell = cell;
        });
        if (!room->isMain() || !level.rooms.find(room->id))
            continue;
        const QString name = "room " + QString::number(room->id.value);
        if (!probeCell)
            return name + " is unreachable";
        if (const QString violation =
                compareKeys(name, *probeCell, *probeCell, replacesLocks && !room->isLocked);
            !violation.isEmpty())
            return violation;
    }
    const Object *previousExit = previousLevel.findObject("exit");
    const Object *exit = level.findObject("exit");
    if (!exit)
        return "the level has no exit";
    return compareKeys("the exit", previousExit->getCellBounds().topLeft(),
                       exit->getCellBounds().topLeft(),
                       replacesLocks || exit->id != previousExit->id);
}

Result<Project> runWithDefaults(const Project &project, const QString &id, quint32 seed,
                                GenerationPlan plan, const QJsonObject &presetValues = {})
{
    static const GeneratorRegistry registry = GeneratorRegistry::loadInstalled();
    plan.recipe = unwrapOrAbort(registry.findRecipe(id));
    for (const auto &name : presetValues.keys())
        plan.recipe.steps.first().parameters[name] = presetValues[name];
    Progress progress;
    return unwrapOrAbort(GenerationBatch::prepare(plan, project, project.levels.first().id))
        .generate(seed, progress);
}

// Runs the recipe `id` with default parameters and returns the result of findViolation().
QString findViolationAfterRun(const Project &project, const QString &id, quint32 seed)
{
    const Result<Project> result = runWithDefaults(project, id, seed, {});
    return result ? findViolation(project, KeySolver(project), *result, id == "dungeon")
                  : result.error().message;
}

Result<Project> runOnLevel(const Project &project, LevelId level, const QString &id, quint32 seed)
{
    Progress progress;
    const GenerationPlan plan{unwrapOrAbort(GeneratorRegistry::loadInstalled().findRecipe(id))};
    return unwrapOrAbort(GenerationBatch::prepare(plan, project, level)).generate(seed, progress);
}

QString formatErrors(const Project &project)
{
    QString errors;
    for (const Problem &problem : collectProblems(project))
        errors += problem.isWarning() ? QString() : problem.message;
    return errors;
}

Project loadProject(const QString &path)
{
    return unwrapOrAbort(deserializeProject(unwrapOrAbort(readFile(path))));
}

} // namespace

class ProgressionTest : public QObject {
    Q_OBJECT

private slots:
    void everyGeneratorKeepsRequiredKeys()
    {
        const QStringList layoutIds{"rooms",   "caves",   "walk", "maze",
                                    "terrain", "dungeon", "lair", "countryside"};
        const QStringList generatorIds = layoutIds + QStringList{"populate", "roads", "colony"};
        QCOMPARE(GeneratorRegistry::loadInstalled().getGenerators().size()
                     + GeneratorRegistry::loadInstalled().getRecipes().size(),
                 generatorIds.size());
        std::atomic<int> guardedExitCount = 0;
        std::atomic<int> selectionCount = 0;
        std::atomic<int> fullSelectionCount = 0;
        const auto checkSeed = [&](int seed) -> QString {
            const Project project = makeGatedLevel(seed).project;
            const Level &level = project.levels.first();
            const KeySolver before(project);
            if (before.findUnreachedFloor())
                return "the input is not solvable";
            guardedExitCount +=
                !before.getRequiredKeys(level.findObject("exit")->getCellBounds().topLeft())
                     .empty();
            Random random(~quint32(seed));
            for (const QString &id : generatorIds) {
                GenerationPlan plan{.replacesOthers = layoutIds.contains(id) && random.chance(0.5)};
                if (random.chance(0.2)) {
                    const QPoint offset(random.between(0, level.bounds.width() / 2),
                                        random.between(0, level.bounds.height() / 2));
                    plan.selection = QRect(level.bounds.topLeft() + offset, QSize(40, 32));
                }
                const Result<Project> result =
                    runWithDefaults(project, id, seed, plan, firstStepParameters[id]);
                selectionCount += plan.selection.has_value();
                // A selection may have too little free space for even one room or one walk cell.
                if (plan.selection && getErrorMessage(result).contains("fits in the free part")) {
                    ++fullSelectionCount;
                    continue;
                }
                const bool replacesLocks =
                    plan.replacesOthers || id == "populate" || id == "dungeon" || id == "lair";
                const QString violation =
                    result ? findViolation(project, before, *result, replacesLocks)
                           : getErrorMessage(result);
                if (!violation.isEmpty())
                    return id + (plan.replacesOthers ? " --replace" : "")
                           + (plan.selection ? " --area" : "") + ": " + violation;
            }
            return {};
        };
        QCOMPARE(findFirstFailure(500, checkSeed), "");
        QCOMPARE_GT(guardedExitCount.load(), 300);
        QCOMPARE_LT(fullSelectionCount.load(), selectionCount.load() / 10);
    }

    // The silver lock guards no kept content, but its doors block a loop around the bronze door.
    void keepsLockThatClosesLoopAroundKeptLock()
    {
        QCOMPARE(findViolationAfterRun(makeGatedLevel(1916).project, "rooms", 1), "");
    }

    // In this level, removing a room would let two kept corridors widen and merge.
    void keepsWallBetweenKeptCorridors()
    {
        QCOMPARE(findViolationAfterRun(makeGatedLevel(427).project, "rooms", 1), "");
    }

    void repeatedRegenerationKeepsManualLock()
    {
        const auto checkSeed = [](int seed) -> QString {
            Random random(seed);
            Project project = lockGeneratedCorridor(random).project;
            for (int round = 0; round < 6; ++round) {
                const Project result = unwrapOrAbort(
                    runWithDefaults(project, "dungeon", seed + round, {}, {{"count", 40}}));
                if (QString violation = findViolation(project, KeySolver(project), result, true);
                    !violation.isEmpty())
                    return violation;
                project = result;
            }
            return findObjectsOfType(project.levels.first(), "key").size() <= 3
                       ? ""
                       : "the level has more than 3 keys";
        };
        QCOMPARE(findFirstFailure(20, checkSeed), "");
    }

    void roomsDoNotBypassManualLocks()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("new -o blank.keepsmith").exitCode, 0);
        QCOMPARE(directory
                     .runKeepsmith("script blank.keepsmith \""
                                   + getSourcePath("tests/data/cases/locks/gated-rooms.js")
                                   + "\" -o gated.keepsmith")
                     .exitCode,
                 0);
        // The gold door between Hub and Mini is a shortcut.
        QCOMPARE(directory.runKeepsmith("check gated.keepsmith").expectExitCode(0).standardOutput,
                 "No problems.\n");
        const Project project = loadProject(directory.getPath("gated.keepsmith"));
        QVERIFY(KeySolver(project).getRequiredKeys({65, 55}) == KeySolver::Keys{"red"});
        QCOMPARE(
            findFirstFailure(
                20, [&](int seed) { return findViolationAfterRun(project, "rooms", seed + 1); }),
            "");
    }

    void regeneratedDungeonStaysSolvable()
    {
        const Project project =
            loadProject(getSourcePath("tests/data/cases/locks/progression-gated.keepsmith"));
        QCOMPARE(
            findFirstFailure(
                30, [&](int seed) { return findViolationAfterRun(project, "dungeon", seed + 1); }),
            "");
    }

    void lockedRoomKeepsItsGeneratedKey()
    {
        const TemporaryDirectory directory;
        const QString inputPath = getSourcePath("tests/data/cases/locks/progression.keepsmith");
        const ProcessResult result = directory.runKeepsmith(
            "generate dungeon --set keys=0 --set count=60 --seed 11 -o out.keepsmith --from \""
            + inputPath + '"');
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.standardError.contains("were not replaced")
                     && result.standardError.contains("bronze"),
                 qPrintable(result.standardError));
        const Project before = loadProject(inputPath);
        const Project after = loadProject(directory.getPath("out.keepsmith"));
        QVERIFY(std::ranges::any_of(
            findObjectsOfType(after.levels.first(), "key"), [&](const Object *key) {
                return formatProperty(key->properties["key"]) == "bronze" && key->room
                       && after.levels.first().rooms[key->room].isLocked;
            }));
        QCOMPARE(findViolation(before, KeySolver(before), after, true), "");
    }

    void secondLayoutKeepsGeneratedLocks()
    {
        const auto checkSeed = [](int index) -> QString {
            const QString layout = QStringList{"caves", "walk", "maze", "terrain"}[index % 4];
            const Project project =
                unwrapOrAbort(generateLevel(makeBlankProject(), "dungeon", 1 + index / 4));
            const Project result = unwrapOrAbort(generateLevel(project, layout, 11));
            const QPoint exit =
                project.levels.first().findObject("exit")->getCellBounds().topLeft();
            const KeySolver before(project);
            if (before.getRequiredKeys(exit).empty()
                || KeySolver(result).getRequiredKeys(exit) != before.getRequiredKeys(exit))
                return layout + " changed the keys that the exit requires";
            return findViolation(project, before, result, false);
        };
        QCOMPARE(findFirstFailure(24, checkSeed), "");
    }

    void layoutKeepsFurnishingsOfManualRooms()
    {
        Random random(1);
        const Project project =
            unwrapOrAbort(generateLevel(makeManualGatedRooms(random).project, "populate", 1));
        QVERIFY(!findObjectsOfType(project.levels.first(), "monster").empty());
        QCOMPARE(findViolationAfterRun(project, "dungeon", 2), "");
    }

    void levelEnteredByPortalStaysSolvable()
    {
        const Project project =
            loadProject(getSourcePath("app/resources/examples/sunken-keep.keepsmith"));
        QCOMPARE(formatErrors(project), "");
        QCOMPARE_GT(project.levels.size(), 1);
        const auto checkSeed = [&](int seed) {
            const QString id = QStringList{"dungeon", "lair", "populate"}[seed % 3];
            const LevelId level = project.levels[seed / 3 % project.levels.size()].id;
            const Result<Project> result = runOnLevel(project, level, id, seed);
            return result ? formatErrors(*result) : result.error().message;
        };
        QCOMPARE(findFirstFailure(54, checkSeed), "");
    }

    void keysOfOtherLevelsAreNeitherDeletedNorDuplicated()
    {
        ProjectBuilder builder{unwrapOrAbort(generateLevel(makeBlankProject(), "dungeon", 1))};
        const LevelId dungeon = builder.currentLevel;
        const LevelId cellar = builder.addLevel("Cellar");
        const RoomId hall = builder.addRoom({2, 2, 6, 6});
        builder.setDoor(builder.connectRooms(hall, builder.addRoom({20, 2, 6, 6})),
                        {DoorState::Locked, "silver"});
        const auto listKeys = [](const Project &project, LevelId level) {
            QStringList names;
            for (const Object *key : findObjectsOfType(*project.findLevel(level), "key"))
                names.append(formatProperty(key->properties["key"]));
            return names;
        };
        for (const QString id : {"rooms", "dungeon", "populate"})
            QCOMPARE(listKeys(unwrapOrAbort(runOnLevel(builder.project, dungeon, id, 2)), dungeon)
                         .count("silver"),
                     1);
        QCOMPARE(listKeys(unwrapOrAbort(runOnLevel(builder.project, cellar, "dungeon", 2)), cellar),
                 QStringList({"gold", "jade"}));
    }

    void reportsRemovedLocks()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("generate dungeon --seed 1 -o a.keepsmith").exitCode, 0);
        const QString options = " --seed 2 --from a.keepsmith -o b.keepsmith";
        QCOMPARE(
            directory.runKeepsmith("generate dungeon" + options).expectExitCode(0).standardError,
            "");
        QVERIFY(directory.runKeepsmith("generate rooms" + options)
                    .expectExitCode(0)
                    .standardError.contains("removed with the previous layout: bronze, silver."));
    }

    void hostVerifiesThirdPartyGenerators_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("floor everywhere") << "level.paint('floor', -50, -50, 200, 200)" << "";
        QTest::newRow("unconnected floor is allowed") << "level.paint('floor', 30, 20, 2, 2)" << "";
        QTest::newRow("corridor into the vault")
            << "const id = level.addRoom({x: 20, y: 14, width: 5, height: 4});"
               "for (const room of level.rooms) if (room.id !== id) level.connect(id, room.id)"
            << "";
        QTest::newRow("door into the vault")
            << "level.paint('floor', -50, -50, 200, 200);"
               "level.addObject({type: 'door', x: 22, y: 8, properties: {state: 'open'}})"
            << "";
        QTest::newRow("portal into the vault")
            << "level.linkPortals(level.addObject({type: 'portal', x: 5, y: 5}), "
               "level.addObject({type: 'portal', x: 22, y: 5}))"
            << "The generator “third” failed: The result leads around the locked door at cell 19, "
               "4.";
        QTest::newRow("lock without a key")
            << "level.addObject({type: 'door', x: 12, y: 4, properties: {state: 'locked', key: "
               "'lost'}})"
            << "The generator “third” failed: The result makes room 8 unreachable.";
    }

    void hostVerifiesThirdPartyGenerators()
    {
        QFETCH(QString, body);
        QFETCH(QString, expectedError);
        ProjectBuilder builder{makeBlankProject({40, 30})};
        const RoomId hall = builder.addRoom({2, 2, 6, 6});
        builder.setDoor(builder.connectRooms(hall, builder.addRoom({20, 2, 6, 6})),
                        {DoorState::Locked, "gold"});
        builder.addObject("start", {3, 3});
        builder.addObject("key", {4, 3}, {{"key", QString("gold")}});
        const TemporaryDirectory directory;
        directory.writeFile("third.js",
                            R"(/* {"api": 1, "label": "Third"} */ function generate(level) { )"
                                + body.toUtf8() + " }");
        const GenerationPlan plan{Recipe::fromGenerator(
            unwrapOrAbort(GeneratorInfo::readFromFile(directory.getPath("third.js"))))};
        Progress progress;
        const Result<Project> result =
            unwrapOrAbort(GenerationBatch::prepare(plan, builder.project, builder.currentLevel))
                .generate(1, progress);
        QCOMPARE(getErrorMessage(result), expectedError);
        if (result) {
            const KeySolver solver(*result);
            QVERIFY(solver.isReached({22, 4}));
            QVERIFY(solver.getRequiredKeys({22, 4}) == KeySolver::Keys{"gold"});
        }
    }

    void hostConnectsKeptRoomThatGeneratorIgnores()
    {
        const TemporaryDirectory directory;
        directory.writeFile("cell.js", R"(/* {"api": 1, "label": "Cell"} */
            function generate(level) { level.paint("floor", 1, 1, 3, 3); level.addObject({type: "start", x: 2, y: 2}) })");
        ProjectBuilder builder{makeBlankProject({40, 30})};
        builder.addRoom({20, 12, 6, 6});
        const GenerationPlan plan{Recipe::fromGenerator(
            unwrapOrAbort(GeneratorInfo::readFromFile(directory.getPath("cell.js"))))};
        Progress progress;
        const Project result = unwrapOrAbort(
            unwrapOrAbort(GenerationBatch::prepare(plan, builder.project, builder.currentLevel))
                .generate(1, progress));
        QVERIFY(KeySolver(result).isReached({22, 14}));
    }
};

QTEST_GUILESS_MAIN(ProgressionTest)
#include "ProgressionTest.moc"
