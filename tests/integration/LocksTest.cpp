#include "model/formats/project/ProjectFile.h"
#include "model/io/Files.h"
#include "model/progression/LockedCells.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/Invariants.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

const Properties redKeyProperties{{"key", QString("red")}};

// Four rooms at the corners of a square, connected in a chain from `hall` to `vault`, and a locked
// corridor from `hall` directly into `vault`.
struct RoomLoopBuilder : ProjectBuilder {
    RoomLoopBuilder()
    {
        addObject("start", {1, 1});
        connectRooms(hall, south);
        connectRooms(south, southEast);
        setDoor(connectRooms(hall, vault), {DoorState::Locked, "red"});
    }

    RoomId hall = addRoom({0, 0, 5, 5});
    RoomId south = addRoom({0, 20, 5, 5});
    RoomId southEast = addRoom({12, 20, 5, 5});
    RoomId vault = addRoom({12, 0, 5, 5});
};

QStringList listProblemKinds(const Project &project)
{
    QStringList kinds;
    for (const Problem &problem : collectProblems(project))
        kinds.append(problemKindNames.getName(problem.kind));
    return kinds;
}

QJsonObject parseObject(const QString &json)
{
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

// Returns the `door` objects of an exported JSON map.
QList<QJsonObject> findExportedDoors(const QByteArray &map)
{
    QList<QJsonObject> doors;
    for (const QJsonValue layer : parseObject(map)["layers"].toArray()) {
        for (const QJsonValue object : layer["objects"].toArray()) {
            if (object["type"] == "door")
                doors.append(object.toObject());
        }
    }
    return doors;
}

bool isLocked(const QJsonObject &door)
{
    return door["properties"].toArray().contains(
        QJsonObject{{"name", "state"}, {"type", "string"}, {"value", "locked"}});
}

} // namespace

class LocksTest : public QObject {
    Q_OBJECT

private slots:
    void bypassedLockIsReportedWithItsPath()
    {
        RoomLoopBuilder builder;
        builder.addObject("key", {3, 3}, redKeyProperties);
        QCOMPARE(listProblemKinds(builder.project), QStringList());

        builder.connectRooms(builder.southEast, builder.vault);
        QCOMPARE(listProblemKinds(builder.project), QStringList{"lock-bypassed"});
        const Problem problem = collectProblems(builder.project).first();
        QVERIFY(problem.isWarning());
        QCOMPARE(problem.cell, QPoint(11, 2));
        QCOMPARE(problem.path.first(), QPoint(12, 2));
        QCOMPARE(problem.path.last(), QPoint(10, 2));
        QVERIFY(!problem.path.contains(problem.cell));
        const Scene scene = builder.makeScene();
        for (qsizetype index = 1; index < problem.path.size(); ++index) {
            QCOMPARE((problem.path[index] - problem.path[index - 1]).manhattanLength(), 1);
            QCOMPARE(scene.getFooting().at(problem.path[index]), Footing::Walkable);
        }

        const TemporaryDirectory directory;
        unwrapOrAbort(writeFile(directory.getPath("loop.keepsmith"),
                                unwrapOrAbort(serializeProject(builder.project))));
        const ProcessResult result = directory.runKeepsmith("check --json loop.keepsmith");
        QCOMPARE(result.exitCode, 0);
        const QJsonValue json = parseObject(result.standardOutput)["problems"].toArray().first();
        QCOMPARE(json["kind"], "lock-bypassed");
        QCOMPARE(json["path"].toArray().size(), problem.path.size());
    }

    void portalBypassesLock()
    {
        RoomLoopBuilder builder;
        builder.addObject("key", {3, 3}, redKeyProperties);
        const ObjectId portal = builder.addObject("portal", {2, 22});
        const ObjectId linkedPortal = builder.addObject("portal", {15, 3});
        builder.applyEdit(linkPortals(builder.project, {builder.currentLevel, portal},
                                      {builder.currentLevel, linkedPortal}));
        QCOMPARE(listProblemKinds(builder.project), QStringList{"lock-bypassed"});
        const QList<QPoint> path = collectProblems(builder.project).first().path;
        QCOMPARE(path.indexOf(QPoint(2, 22)), path.indexOf(QPoint(15, 3)) + 1);
    }

    void shortcutIsNotReported()
    {
        RoomLoopBuilder builder;
        builder.connectRooms(builder.southEast, builder.vault);
        builder.addObject("key", {14, 3}, redKeyProperties);
        QCOMPARE(listProblemKinds(builder.project), QStringList());
    }

    void secondLockedDoorIsNotBypass()
    {
        for (const QString key : {"red", "blue"}) {
            RoomLoopBuilder builder;
            builder.addObject("key", {3, 3}, redKeyProperties);
            builder.addObject("key", {3, 1}, {{"key", QString("blue")}});
            builder.setDoor(builder.connectRooms(builder.southEast, builder.vault),
                            {DoorState::Locked, key});
            QCOMPARE(listProblemKinds(builder.project), QStringList());
        }
    }

    void generatedLocksAreNotBypassed()
    {
        const auto checkSeed = [](int seed) {
            const Project project = unwrapOrAbort(
                generateLevel(makeBlankProject(), seed % 2 ? "dungeon" : "lair", seed));
            return listProblemKinds(project).join(' ');
        };
        QCOMPARE(findFirstFailure(100, checkSeed), "");
    }

    void paintedLockedDoorAffectsCheckSimulationAndExport()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("new -o blank.keepsmith").exitCode, 0);
        QCOMPARE(directory
                     .runKeepsmith("script blank.keepsmith \""
                                   + getSourcePath("tests/data/cases/locks/painted-locked-door.js")
                                   + "\" -o door.keepsmith")
                     .exitCode,
                 0);
        const ProcessResult checkResult = directory.runKeepsmith("check --json door.keepsmith");
        QCOMPARE(checkResult.exitCode, 1);
        QCOMPARE(parseObject(checkResult.standardOutput)["problems"].toArray().first()["kind"],
                 "door-without-key");

        // The door separates the two factions, so neither wins.
        const ProcessResult simulationResult =
            directory.runKeepsmith("simulate door.keepsmith --seed 1");
        QCOMPARE(simulationResult.exitCode, 0);
        QCOMPARE(parseObject(simulationResult.standardOutput)["winner"], QJsonValue());

        QCOMPARE(directory.runKeepsmith("convert door.keepsmith door.tmj").exitCode, 0);
        QCOMPARE(directory.runKeepsmith("convert door.tmj again.tmj").exitCode, 0);
        for (const QString name : {"door.tmj", "again.tmj"}) {
            const QList<QJsonObject> doors = findExportedDoors(directory.readFile(name));
            QCOMPARE(doors.size(), 1);
            QVERIFY(isLocked(doors.first()));
            QCOMPARE(directory.runKeepsmith("check " + name).exitCode, 1);
        }
    }

    void addedKeyOpensPaintedDoor()
    {
        ProjectBuilder builder;
        builder.paintCells("floor", {0, 0, 9, 1});
        builder.paintCells("locked-door", {5, 0, 1, 1});
        builder.addObject("start", {0, 0});
        builder.applyEdit(collectProblems(builder.project).first().fix->apply(builder.project));
        QCOMPARE(listProblemKinds(builder.project), QStringList());
    }

    void paintingOverDoorRemovesLock()
    {
        RoomLoopBuilder builder;
        builder.paintCells("floor", {11, 2, 1, 1});
        QVERIFY(findLockedCells(builder.getLevel()).empty());
        QCOMPARE(listProblemKinds(builder.project), QStringList());
        const TemporaryDirectory directory;
        unwrapOrAbort(writeFile(directory.getPath("loop.keepsmith"),
                                unwrapOrAbort(serializeProject(builder.project))));
        QCOMPARE(directory.runKeepsmith("convert loop.keepsmith loop.tmj").exitCode, 0);
        const QList<QJsonObject> doors = findExportedDoors(directory.readFile("loop.tmj"));
        QCOMPARE(doors.size(), 6);
        QVERIFY(std::ranges::none_of(doors, isLocked));
    }
};

QTEST_GUILESS_MAIN(LocksTest)
#include "LocksTest.moc"
