#include "model/formats/project/ProjectFile.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

void writeProject(const TemporaryDirectory &directory, const QString &name, const Project &project)
{
    directory.writeFile(name, unwrapOrAbort(serializeProject(project)));
}

Level readFirstLevel(const TemporaryDirectory &directory, const QString &name)
{
    return unwrapOrAbort(openProject(directory.getPath(name))).levels.first();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    // Loading Qt Qml and Qt Widgets takes longer than converting a small map.
    void executableDoesNotLinkEditorLibraries()
    {
#ifdef Q_OS_LINUX
        const ProcessResult result = TemporaryDirectory().runProgram(
            "ldd", {QCoreApplication::applicationDirPath() + "/keepsmith"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.standardOutput.contains("libQt6Core"));
        QVERIFY2(!result.standardOutput.contains("Qt6Qml")
                     && !result.standardOutput.contains("Qt6Widgets"),
                 qPrintable(result.standardOutput));
#else
        QSKIP("The test reads the output of ldd.");
#endif
    }

    void helpListsAndDescribesEveryCommand()
    {
        const TemporaryDirectory directory;
        const ProcessResult overview = directory.runKeepsmith("--help");
        QCOMPARE(overview.exitCode, 0);
        for (const QString command :
             {"new", "generators", "generate", "convert", "check", "simulate", "script"}) {
            QVERIFY(overview.standardOutput.contains("\n  " + command + ' '));
            const ProcessResult help = directory.runKeepsmith(command + " --help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.standardOutput.startsWith("Usage: keepsmith " + command));
        }
        QCOMPARE(directory.runKeepsmith("--version").expectExitCode(0).standardOutput,
                 "keepsmith " KEEPSMITH_VERSION "\n");
    }

    void newWritesEveryFormat()
    {
        const TemporaryDirectory directory;
        for (const QString suffix : {"keepsmith", "tmx", "tmj", "json", "PNG"})
            QCOMPARE(directory.runKeepsmith("new --size 20x10 --theme overworld -o a." + suffix)
                         .exitCode,
                     0);
        QCOMPARE(readFirstLevel(directory, "a.keepsmith").bounds, QRect(0, 0, 20, 10));
        QCOMPARE(readFirstLevel(directory, "a.keepsmith").theme, "overworld");
        QCOMPARE(QImage(directory.getPath("a.PNG")).size(), QSize(320, 160));
        QCOMPARE(directory.readFile("a.json"), directory.readFile("a.tmj"));
    }

    void generatorsListsIdsAndParameters()
    {
        const TemporaryDirectory directory;
        QVERIFY(directory.runKeepsmith("generators")
                    .expectExitCode(0)
                    .standardOutput.contains("rooms "));
        const ProcessResult roomsResult = directory.runKeepsmith("generators rooms");
        QCOMPARE(roomsResult.exitCode, 0);
        QVERIFY(roomsResult.standardOutput.contains("loops=0.15")
                && roomsResult.standardOutput.contains("a number from 0 to 1"));
    }

    void generateIsReproducibleFromPrintedSeed()
    {
        const TemporaryDirectory directory;
        const QString baseCommand =
            "generate rooms --size 90x70 --set count=30 --set squares=false ";
        const ProcessResult firstResult =
            directory.runKeepsmith(baseCommand + "--seed 7 -o a.keepsmith");
        QCOMPARE(firstResult.exitCode, 0);
        QVERIFY(firstResult.standardOutput.startsWith("Seed 7: 90 by 70 cells"));
        QCOMPARE(readFirstLevel(directory, "a.keepsmith").runs.first().parameters["count"].toInt(),
                 30);

        const QString seed = directory.runKeepsmith(baseCommand + "-o b.tmx")
                                 .expectExitCode(0)
                                 .standardOutput.section(':', 0, 0)
                                 .mid(5);
        QCOMPARE(directory.runKeepsmith(baseCommand + "-o c.tmx --seed " + seed).exitCode, 0);
        QVERIFY2(directory.readFile("b.tmx") == directory.readFile("c.tmx"), qPrintable(seed));

        QCOMPARE(
            directory.runKeepsmith("generate rooms --from a.keepsmith --set loops=0 -o a.keepsmith")
                .exitCode,
            0);
        const QJsonObject rerunParameters =
            readFirstLevel(directory, "a.keepsmith").runs.last().parameters;
        QVERIFY(rerunParameters["count"] == 30 && rerunParameters["loops"] == 0);
    }

    void generateFromProjectKeepsLockedRooms()
    {
        const TemporaryDirectory directory;
        ProjectBuilder builder{makeGeneratedProject(1)};
        const RoomId id = builder.getLevel().rooms.getAll().front()->id;
        builder.applyEdit(setRoomLocked(builder.getLevel(), id, true));
        writeProject(directory, "a.keepsmith", builder.project);
        QCOMPARE(
            directory
                .runKeepsmith(
                    "generate rooms --seed 2 --from a.keepsmith --theme blueprint -o a.keepsmith")
                .exitCode,
            0);
        const Level level = readFirstLevel(directory, "a.keepsmith");
        QVERIFY(level.rooms[id] == builder.getLevel().rooms[id]
                && level.rooms != builder.getLevel().rooms);
        QCOMPARE(level.theme, "blueprint");
        QCOMPARE(directory.runKeepsmith("check a.keepsmith").expectExitCode(0).standardOutput,
                 "No problems.\n");
    }

    void convertSelectsLevelAndLimitsImageSize()
    {
        const TemporaryDirectory directory;
        writeProject(directory, "a.keepsmith", makeSampleProject());
        QVERIFY(directory.runKeepsmith("convert a.keepsmith a.tmx")
                    .expectExitCode(0)
                    .standardError.contains("Keep, Caves"));
        QCOMPARE(directory.runKeepsmith("convert a.keepsmith b.tmx --level Caves").exitCode, 0);
        QVERIFY(directory.readFile("b.tmx").contains("blueprint.png"));
        QCOMPARE(directory.runKeepsmith("convert a.keepsmith a.png --max-size 100").exitCode, 0);
        const QSize size = QImage(directory.getPath("a.png")).size();
        QCOMPARE(std::max(size.width(), size.height()), 100);
        QCOMPARE(directory.runKeepsmith("convert a.keepsmith b.keepsmith").exitCode, 0);
        QVERIFY(directory.readFile("a.keepsmith") == directory.readFile("b.keepsmith"));
    }

    void checkFailsAndReportsProblemLocation()
    {
        const TemporaryDirectory directory;
        ProjectBuilder builder;
        builder.addRoom({0, 0, 5, 5});
        builder.addRoom({-9, 2, 2, 2});
        writeProject(directory, "a.keepsmith", builder.project);
        const ProcessResult textResult = directory.runKeepsmith("check a.keepsmith");
        QCOMPARE(textResult.exitCode, 1);
        QVERIFY(
            textResult.standardOutput.startsWith("Level 1, cell -9, 2: Unreachable floor: 4 cell"));

        const ProcessResult jsonResult = directory.runKeepsmith("check a.keepsmith --json");
        const QJsonDocument report = QJsonDocument::fromJson(jsonResult.standardOutput.toUtf8());
        QCOMPARE(jsonResult.exitCode, 1);
        QCOMPARE(report["ok"], QJsonValue(false));
        QCOMPARE(report["problems"][0]["kind"].toString(), "unreachable-floor");
        QCOMPARE(report["problems"][0]["x"].toInt(), -9);
    }

    void scriptEditsProjectAndPrintsOutput()
    {
        const TemporaryDirectory directory;
        writeProject(directory, "a.keepsmith", makeBlankProject());
        directory.writeFile("a.js", "\xef\xbb\xbflevel.addRoom({x: 1, y: 1, width: 3, height: "
                                    "3})\r\nprint('Замок', level.rooms.length)");
        const ProcessResult result =
            directory.runKeepsmith("script a.keepsmith a.js -o b.keepsmith");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardOutput, "Замок 1\n");
        QCOMPARE(readFirstLevel(directory, "b.keepsmith").rooms.size(), 1);
    }

    void rejectsInvalidInputWithoutChangingFiles_data()
    {
        QTest::addColumn<int>("expectedExitCode");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char *arguments, int expectedExitCode,
                               const QString &expectedMessage) {
            QTest::newRow(arguments) << expectedExitCode << expectedMessage;
        };
        addRow("frobnicate", 2, "generators");
        addRow("new", 2, "-o");
        addRow("new --colour red -o old.tmx", 2, "colour");
        addRow("new --size 0x5 -o old.tmx", 2, "from 1 to 16384");
        addRow("new --size big -o old.tmx", 2, "like 64x48");
        addRow("new --theme lava -o old.tmx", 2, "dungeon, blueprint, overworld");
        addRow("new -o old.txt", 2, ".keepsmith, .tmx, .tmj, .json, .lua");
        addRow("new -o absent/a.tmx", 1, "absent");
        addRow("new --size 16384x16384 -o old.png", 1, "too large");
        addRow("generators labyrinth", 2, "rooms");
        addRow("generate -o old.tmx", 2, "Usage: keepsmith generate ID");
        addRow("generate labyrinth -o old.tmx", 2, "rooms");
        addRow("generate rooms --seed -1 -o old.tmx", 2, "from 0 to 4294967295");
        addRow("generate rooms --set count -o old.tmx", 2, "KEY=VALUE");
        addRow("generate rooms --set cuont=3 -o old.tmx", 2, "count, stretch, loops");
        addRow("generate rooms --set loops=1,5 -o old.tmx", 2, "a number from 0 to 1");
        addRow("generate rooms --set count=2.5 -o old.tmx", 2, "a whole number");
        addRow("generate rooms --set squares=maybe -o old.tmx", 2, "true or false");
        addRow("generate rooms --seed 1 --size 40x40 --set count=150 -o old.tmx", 1, "A count of");
        addRow("generate rooms --from absent.keepsmith -o old.tmx", 1, "absent.keepsmith");
        addRow("convert old.keepsmith old.tmx", 1, "not a Keepsmith project");
        addRow("convert good.keepsmith", 2, "IN OUT");
        addRow("convert good.keepsmith old.tmx --level Attic", 2, "Level 1");
        addRow("convert good.keepsmith old.tmx --max-size 9", 2, "only for .png");
        addRow("check old.png", 1, "Cannot open “old.png”");
        addRow("script good.keepsmith absent.js -o old.tmx", 1, "absent.js");
        addRow("script good.keepsmith bad.js -o good.keepsmith", 1, "bad.js, line 2");
    }

    void rejectsInvalidInputWithoutChangingFiles()
    {
        QFETCH(const int, expectedExitCode);
        QFETCH(const QString, expectedMessage);
        const TemporaryDirectory directory;
        const QMap<QString, QByteArray> files{
            {"old.tmx", "old"},
            {"old.png", "old"},
            {"old.keepsmith", "old"},
            {"good.keepsmith", unwrapOrAbort(serializeProject(makeBlankProject()))},
            {"bad.js", "level.paint('road', [[1, 1]])\nlevel.paint('lava', [])"}};
        for (const QString &name : files.keys())
            directory.writeFile(name, files[name]);

        const ProcessResult result = directory.runKeepsmith(QTest::currentDataTag());
        QVERIFY2(result.standardError.contains(expectedMessage), qPrintable(result.standardError));
        QCOMPARE(result.exitCode, expectedExitCode);
        QCOMPARE(result.standardOutput, "");
        QCOMPARE(directory.listFiles(), files.keys());
        for (const QString &name : files.keys())
            QVERIFY(directory.readFile(name) == files[name]);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
