#include "tests/support/RandomEdits.h"
#include "model/edits/internal/ManualPaint.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/import/TiledImport.h"
#include "model/level/Composition.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Returns the multiplier for the number of seeds. Set KEEPSMITH_ROUNDS=100 for an extended run.
int getRoundCount()
{
    return std::max(1, qEnvironmentVariableIntValue("KEEPSMITH_ROUNDS"));
}

struct RandomEditSession {
    explicit RandomEditSession(quint32 seed)
        : edits(seed)
        , project(seed % 2 == 0 ? makeBlankProject() : makeGeneratedProject(seed, {{"count", 25}}))
    {
    }

    const Level &getLevel() const { return project.levels.first(); }

    // Applies one edit and updates `scene` incrementally, as the editor does. Returns false if the
    // edit was rejected.
    bool applyRandomEdit()
    {
        lastEditName = edits.pickEditName();
        const Result<Project> editResult = edits.applyEdit(lastEditName, project, scene);
        if (!editResult)
            return false;
        project = *editResult;
        scene = scene.hasSameArt(project, getLevel()) ? scene.updateFromLevel(getLevel())
                                                      : Scene(project, getLevel());
        return true;
    }

    void removePins()
    {
        Level levelWithoutPins = getLevel();
        for (const Layer &layer : getLevel().layers)
            clearManualPaint(levelWithoutPins, layer.id, &Paint::pins,
                             CellSet(levelWithoutPins.bounds));
        project = project.replaceLevel(levelWithoutPins);
        scene = scene.updateFromLevel(levelWithoutPins);
    }

    RandomEdits edits;
    Project project;
    Scene scene{project, getLevel()};
    QString lastEditName;
};

QByteArray formatFailure(int seed, int step, const QString &editName, const QString &error)
{
    return QStringLiteral("seed %1, step %2, %3: %4")
        .arg(seed)
        .arg(step)
        .arg(editName, error)
        .toUtf8();
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsPreserveInvariantsAndMatchFullRetiling()
    {
        QSet<QString> effectiveEditNames;
        for (int seed = 0; seed < 24 * getRoundCount(); ++seed) {
            RandomEditSession session(seed);
            for (int step = 0; step < 100; ++step) {
                const Project before = session.project;
                if (!session.applyRandomEdit())
                    continue;
                if (session.project != before)
                    effectiveEditNames.insert(session.lastEditName);
                const QString error =
                    findBrokenInvariant(session.project, session.scene)
                    + findSceneDifference(session.scene, {session.project, session.getLevel()});
                QVERIFY2(error.isEmpty(), formatFailure(seed, step, session.lastEditName, error));
            }
        }
        QCOMPARE(effectiveEditNames.size(), RandomEdits::getEditNames().size());
    }

    void earlierSnapshotsAreUnmodifiedAndRestorable()
    {
        int revertCount = 0;
        for (int seed = 100; seed < 100 + 6 * getRoundCount(); ++seed) {
            RandomEditSession session(seed);
            // A serialization round trip yields a copy that shares no data with the original.
            QList<std::pair<Project, Project>> history;
            for (int step = 0; step < 100; ++step) {
                if (step % 20 == 0)
                    history.prepend(
                        {session.project, unwrapOrAbort(deserializeProject(
                                              unwrapOrAbort(serializeProject(session.project))))});
                session.applyRandomEdit();
            }
            for (const auto &[snapshot, deepCopy] : history) {
                QVERIFY2(snapshot == deepCopy, qPrintable(QString::number(seed)));
                const Level &level = snapshot.levels.first();
                if (level.theme != session.getLevel().theme)
                    continue;
                ++revertCount;
                QCOMPARE(findSceneDifference(session.scene.updateFromLevel(level),
                                             {deepCopy, deepCopy.levels.first()}),
                         "");
            }
        }
        QCOMPARE_GT(revertCount, 0);
    }

    void exportedMapReopensWithSameRoomsAndTiles()
    {
        int pinCount = 0;
        int tileCount = 0;
        for (int seed = 300; seed < 300 + 24 * getRoundCount(); ++seed) {
            RandomEditSession session(seed);
            for (int step = 0; step < 80; ++step)
                session.applyRandomEdit();
            // A tile pinned on a different material is imported as the tile's own material, which
            // changes the footing.
            session.removePins();
            const TemporaryDirectory directory;
            const QString mapFileName = seed % 3 == 0 ? "map.tmx" : "map.tmj";
            writeMap(session.project, directory.getPath(mapFileName));
            Progress progress;
            const OpenedMap map = unwrapOrAbort(openMap(directory.getPath(mapFileName), progress));
            const Level &level = map.project.levels.first();
            const Scene scene(map.project, level);
            const auto verifyCondition = [&](bool condition, const QString &description) {
                QVERIFY2(condition, formatFailure(seed, 80, "reopening", description));
            };
            verifyCondition(map.notes.isEmpty(), map.notes.join(' '));
            verifyCondition(level.bounds == session.getLevel().bounds, "level bounds differ");
            verifyCondition(scene.getFooting() == session.scene.getFooting(),
                            renderAscii(scene, level.bounds) + "\nexpected:\n"
                                + renderAscii(session.scene, level.bounds));
            verifyCondition(level.rooms.size() == session.getLevel().rooms.size()
                                && level.corridors.size() == session.getLevel().corridors.size()
                                && level.objects.size() == session.getLevel().objects.size(),
                            "entity counts differ");

            writeMap(session.project, directory.getPath("before.tmj"));
            writeMap(map.project, directory.getPath("after.tmj"));
            // Door objects get new IDs on each export, so their IDs are excluded from the
            // comparison.
            const auto readNormalizedLayers = [&](const QString &fileName) {
                static const QRegularExpression doorIdPattern(
                    R"("id": \d+,(\s*"name": "",\s*"type": "door"))");
                directory.writeFile(
                    fileName,
                    QString(directory.readFile(fileName)).replace(doorIdPattern, "\\1").toUtf8());
                const QJsonValue json = readJsonFile(directory.getPath(fileName));
                return json["layers"];
            };
            const QString difference = findJsonDifference(readNormalizedLayers("before.tmj"),
                                                          readNormalizedLayers("after.tmj"), 1e-6);
            verifyCondition(difference.isEmpty(), difference);
            for (const Layer &layer : level.layers) {
                scene.getTiles(layer.id).forEach([&](QPoint, Tile) { ++tileCount; });
                forEachManualCell(level, layer, &Paint::pins, maxLevelBounds,
                                  [&](auto...) { ++pinCount; });
            }
        }
        QCOMPARE_LT(pinCount * 100, tileCount);
    }

    void serializationRoundTripIsLosslessAndDeterministic()
    {
        for (int seed = 200; seed < 200 + 12 * getRoundCount(); ++seed) {
            RandomEditSession session(seed);
            for (int step = 0; step < 120; ++step)
                session.applyRandomEdit();
            const QByteArray bytes = unwrapOrAbort(serializeProject(session.project));
            const Result<Project> reopenedProject = deserializeProject(bytes);
            QCOMPARE(getErrorMessage(reopenedProject), "");
            QVERIFY2(*reopenedProject == session.project, qPrintable(QString::number(seed)));
            QVERIFY(unwrapOrAbort(serializeProject(*reopenedProject)) == bytes);
            QCOMPARE(findSceneDifference(session.scene,
                                         {*reopenedProject, reopenedProject->levels.first()}),
                     "");
        }
    }

    void problemFixesPreserveInvariants()
    {
        int fixCount = 0;
        for (int seed = 300; seed < 300 + 6 * getRoundCount(); ++seed) {
            RandomEditSession session(seed);
            for (int step = 0; step < 60; ++step)
                session.applyRandomEdit();
            for (const Problem &problem : collectProblems(session.project).mid(0, 8)) {
                if (!problem.fix)
                    continue;
                const Result<Project> fixedProject = problem.fix->apply(session.project);
                QCOMPARE(getErrorMessage(fixedProject), "");
                ++fixCount;
                QCOMPARE(findBrokenInvariant(*fixedProject, session.scene.updateFromLevel(
                                                                fixedProject->levels.first())),
                         "");
            }
        }
        QVERIFY(fixCount >= 10);
    }

    void transformingRoomsKeepsDungeonConnected_data()
    {
        QTest::addColumn<bool>("movesPassages");
        QTest::newRow("main rooms only") << false;
        QTest::newRow("main rooms and passages") << true;
    }

    void transformingRoomsKeepsDungeonConnected()
    {
        QFETCH(bool, movesPassages);
        constexpr std::array orientations{Orientation(), rotationClockwise,
                                          rotationCounterclockwise, flipHorizontal, flipVertical};
        int rejectedMoveCount = 0;
        for (int seed = 0; seed < 18 * getRoundCount(); ++seed) {
            ProjectBuilder builder{makeGeneratedProject(
                seed, {{"count", 60}, {"min-main", 9}, {"corridor-width", 1 + seed % 9}})};
            Random random(seed);
            for (int step = 0; step < 30; ++step) {
                const Level level = builder.getLevel();
                auto rooms = level.rooms.getAll();
                if (!movesPassages || step % 3 == 2)
                    std::erase_if(rooms, [](const Room *room) { return !room->isMain(); });
                random.shuffle(rooms);
                EntitySelection entities{{rooms[0]->id}};
                if (step % 4 == 0)
                    entities.rooms.insert(rooms[1]->id);
                if (movesPassages && step % 8 == 0)
                    entities.rooms.insert({rooms[2]->id, rooms[3]->id});
                const GridTransform transform =
                    GridTransform::makeCentered(entities.getBounds(level),
                                                orientations[step % orientations.size()])
                        .translateBy(QPoint{random.between(-15, 15), random.between(-15, 15)});
                const Result<Level> movedLevel = moveEntities(
                    level, entities, findNearestFit(level, level, entities.rooms, transform));
                if (!movedLevel) {
                    ++rejectedMoveCount;
                    continue;
                }
                builder.applyEdit(movedLevel);
                const QString defect = findDungeonDefect(builder.project, *movedLevel);
                QVERIFY2(defect.isEmpty(), formatFailure(seed, step, "move", defect));
                QCOMPARE(movedLevel->corridors.size(), level.corridors.size());
            }
        }
        QCOMPARE_LE(rejectedMoveCount, 5 * getRoundCount());
    }
};

QTEST_GUILESS_MAIN(RandomEditsTest)
#include "RandomEditsTest.moc"
