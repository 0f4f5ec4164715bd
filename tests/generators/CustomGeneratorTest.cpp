#include "generators/host/GeneratorInvocation.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/Files.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QLibrary>
#include <QPluginLoader>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

const QString userGeneratorDirectory = "home/keepsmith/generators/";

// A temporary directory with the user's generator directory and mine.keepsmith, a project with one
// manually added room.
struct HomeDirectoryFixture : TemporaryDirectory {
    HomeDirectoryFixture()
    {
        QDir().mkpath(getPath(userGeneratorDirectory));
        ProjectBuilder builder;
        builder.addRoom({2, 2, 5, 4});
        writeFile("mine.keepsmith", unwrapOrAbort(serializeProject(builder.project)));
    }

    void installPlugin(const QString &pluginPath) const
    {
        writeFile(userGeneratorDirectory + QFileInfo(pluginPath).fileName(),
                  unwrapOrAbort(model::readFile(pluginPath)));
    }

    void installScript(const QString &id, const QByteArray &body) const
    {
        writeFile(userGeneratorDirectory + id + ".js",
                  R"(/* {"api": 1, "label": "Mine"} */)"
                  "\nfunction generate(level, parameters, random) {\n"
                      + body + "\n}");
    }

    // Returns an empty string if CMake succeeds, or else its exit code and output.
    QString runCMake(const QStringList &arguments) const
    {
        const ProcessResult result = runProgram(CMAKE_PROGRAM, arguments);
        return result.exitCode == 0 ? QString()
                                    : QStringLiteral("Exit code %1: %2")
                                          .arg(result.exitCode)
                                          .arg(result.standardOutput + result.standardError);
    }

    Project openProjectFile(const QString &name) const
    {
        return unwrapOrAbort(openProject(getPath(name)));
    }
};

QByteArray readPluginIid(const QString &pluginPath)
{
    return QPluginLoader(pluginPath).metaData()["IID"].toString().toUtf8();
}

// Returns the sorted paths of all files under `directory`, relative to it.
QStringList listFilesRecursively(const QDir &directory)
{
    QStringList paths;
    for (QDirIterator iterator(directory.path(), QDir::Files, QDirIterator::Subdirectories);
         iterator.hasNext();)
        paths.append(directory.relativeFilePath(iterator.next()));
    paths.sort();
    return paths;
}

// Returns the first capture group of each match of `pattern` in the file at `path`.
QStringList findCaptures(const QString &path, const QString &pattern)
{
    const QString text = QString::fromUtf8(unwrapOrAbort(readFile(path)));
    QStringList captures;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        captures.append(match.captured(1));
    return captures;
}

} // namespace

class CustomGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void examplePluginBuildsAgainstRelocatedInstallation()
    {
        const HomeDirectoryFixture home;
        QCOMPARE(home.runCMake({"--install", BUILD_DIRECTORY, "--prefix", home.getPath("first")}),
                 "");
        QVERIFY(QDir().rename(home.getPath("first"), home.getPath("moved here")));
        QCOMPARE(
            home.runCMake({"-S", "moved here/share/keepsmith/examples/pillars", "-B", "built", "-G",
                           "Ninja",
                           "-DCMAKE_PREFIX_PATH=" + home.getPath("moved here") + ";" + QT_DIRECTORY,
                           "-DCMAKE_CXX_COMPILER=" + QString(COMPILER)}),
            "");
        QCOMPARE(home.runCMake({"--build", "built"}), "");
        for (const QFileInfo &file : QDir(home.getPath("built")).entryInfoList(QDir::Files)) {
            if (QLibrary::isLibrary(file.fileName()))
                home.installPlugin(file.filePath());
        }

        const QString programPath = home.getPath("moved here/bin/keepsmith");
        QCOMPARE(home.runProgram(programPath, {"generate", "dungeon", "-o", "a.tmx"})
                     .expectExitCode(0)
                     .standardError,
                 "");
        QCOMPARE(home.runProgram(programPath, {"generate", "maze", "-o", "a.tmx"})
                     .expectExitCode(0)
                     .standardError,
                 "");
        QCOMPARE(home.runProgram(programPath, {"generate", "pillars", "--set", "size=11", "--set",
                                               "fallen=0", "--json"})
                     .expectExitCode(0)
                     .standardOutput.count("\"loops\":4"),
                 1);
        QCOMPARE(home.runProgram(programPath, {"generate", "pillars", "--from", "mine.keepsmith",
                                               "-o", "hall.keepsmith"})
                     .expectExitCode(0)
                     .standardError,
                 "");
        QCOMPARE(Playthrough(home.openProjectFile("hall.keepsmith")).failure, "");
    }

    void installedHeadersAreIncludeClosureOfDocumentedHeaders()
    {
        const HomeDirectoryFixture home;
        QCOMPARE(home.runCMake({"--install", BUILD_DIRECTORY, "--prefix", home.getPath("usr"),
                                "--component", "development"}),
                 "");
        const QDir includeDirectory(home.getPath("usr/include/keepsmith"));
        const QStringList installedHeaders = listFilesRecursively(includeDirectory);

        QStringList expectedHeaders;
        for (const QString &name :
             findCaptures(getSourcePath("docs/writing-generators.md"), R"((\w+\.h)`)"))
            expectedHeaders.append("generators/api/" + name);
        for (qsizetype index = 0; index < expectedHeaders.size(); ++index) {
            expectedHeaders += findCaptures(includeDirectory.filePath(expectedHeaders[index]),
                                            "#include \"(.+?)\"");
            expectedHeaders.removeDuplicates();
        }
        expectedHeaders.sort();
        QCOMPARE(installedHeaders, expectedHeaders);
        const QRegularExpression privateDirectoryPattern(
            "^(editor|model/(checks|crowd|edits|formats|simulation|validation))/");
        QCOMPARE(installedHeaders.filter(privateDirectoryPattern), QStringList());

        // The IID depends on every byte of every header, except the one that defines it.
        const auto computeDigest = [](const QByteArray &bytes) {
            return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        };
        QByteArray manifest;
        for (const QString &header : installedHeaders) {
            if (header != "generators/api/PluginIid.h")
                manifest +=
                    computeDigest(unwrapOrAbort(readFile(includeDirectory.filePath(header)))) + ' '
                    + header.toUtf8() + '\n';
        }
        QCOMPARE(readPluginIid(FAULTY_PLUGIN),
                 "org.keepsmith.Generator/" + computeDigest(manifest));
    }

    void installedHeadersCompileWithUnchangedPluginSource()
    {
        const HomeDirectoryFixture home;
        QCOMPARE(home.runCMake({"--install", BUILD_DIRECTORY, "--prefix", home.getPath("usr")}),
                 "");
        const QString projectDirectory = "usr/share/keepsmith/examples/pillars/";
        // Do not update this data file. It represents a plugin that a user wrote against commit
        // e2c89bf.
        home.writeFile(
            projectDirectory + "Pillars.cpp",
            unwrapOrAbort(readFile(getSourcePath("tests/data/Pillars-e2c89bf.cpp.txt"))));
        QByteArray includeLines;
        for (const QString &header : listFilesRecursively(home.getPath("usr/include/keepsmith")))
            includeLines += "#include \"" + header.toUtf8() + "\"\n";
        home.writeFile(projectDirectory + "AllHeaders.cpp", includeLines);
        home.writeFile(projectDirectory + "CMakeLists.txt",
                       home.readFile(projectDirectory + "CMakeLists.txt")
                           + "target_sources(pillars PRIVATE AllHeaders.cpp)\n");

        QCOMPARE(home.runCMake({"-S", projectDirectory, "-B", "build", "-G", "Ninja",
                                "-DCMAKE_PREFIX_PATH=" + home.getPath("usr") + ";" + QT_DIRECTORY,
                                "-DCMAKE_CXX_COMPILER=" + QString(COMPILER)}),
                 "");
        QCOMPARE(home.runCMake({"--build", "build"}), "");
        home.installPlugin(home.getPath("build/pillars." + QFileInfo(FAULTY_PLUGIN).suffix()));
        const ProcessResult result =
            home.runKeepsmith("generate pillars --set size=11 --set fallen=0 --json");
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        QVERIFY(result.standardOutput.contains("\"loops\":4"));
    }

    void rejectsPluginBuiltAgainstOtherHeaders_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("binary");
        QTest::newRow("no digest") << "outdated" << unwrapOrAbort(readFile(OUTDATED_PLUGIN));
        const QByteArray iid = readPluginIid(FAULTY_PLUGIN);
        const QByteArray otherIid = iid.chopped(1) + (iid.endsWith('0') ? '1' : '0');
        QTest::newRow("other digest")
            << "faulty" << unwrapOrAbort(readFile(FAULTY_PLUGIN)).replace(iid, otherIid);
    }

    void rejectsPluginBuiltAgainstOtherHeaders()
    {
        QFETCH(const QString, id);
        QFETCH(const QByteArray, binary);
        const HomeDirectoryFixture home;
        const QString fileName = id + '.' + QFileInfo(FAULTY_PLUGIN).suffix();
        home.writeFile(userGeneratorDirectory + fileName, binary);
        const QRegularExpression expectedMessage(fileName + ".*built again");
        QVERIFY(home.runKeepsmith("generators")
                    .expectExitCode(0)
                    .standardError.contains(expectedMessage));
        const ProcessResult result =
            home.runKeepsmith("generate " + id + " --from mine.keepsmith -o a.tmx");
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(expectedMessage), qPrintable(result.standardError));
        QVERIFY(!home.listFiles().contains("a.tmx"));
    }

    void rejectsPluginReplacedAfterDiscovery()
    {
        const HomeDirectoryFixture home;
        home.installPlugin(FAULTY_PLUGIN);
        const QString pluginPath = userGeneratorDirectory + QFileInfo(FAULTY_PLUGIN).fileName();
        const GeneratorInfo generator =
            unwrapOrAbort(GeneratorInfo::readFromFile(home.getPath(pluginPath)));
        home.writeFile(pluginPath, unwrapOrAbort(readFile(OUTDATED_PLUGIN)));

        const Project project = home.openProjectFile("mine.keepsmith");
        const Level &level = project.levels.first();
        Progress progress;
        const Result<Level> result =
            runGenerator({.generator = generator}, project, level, level, progress);
        QVERIFY(!result);
        QVERIFY2(result.error().message.contains("built again"),
                 qPrintable(result.error().message));
    }

    void faultyPluginIsReportedAndLeavesProjectUnchanged_data()
    {
        QTest::addColumn<QString>("expectedText");
        for (const auto &[failureMode, expectedText] : {std::pair("throw", "out of bricks"),
                                                        {"throw-number", "exception"},
                                                        {"dangling", "corridor"},
                                                        {"remove", "changed or removed: room 7"},
                                                        {"overlap", "rooms overlap"},
                                                        {"unsigned", "origin"},
                                                        {"material", "material index"},
                                                        {"theme", "changed"},
                                                        {"blank", "bounds must be"}})
            QTest::newRow(failureMode) << expectedText;
    }

    void faultyPluginIsReportedAndLeavesProjectUnchanged()
    {
        QFETCH(const QString, expectedText);
        const HomeDirectoryFixture home;
        home.installPlugin(FAULTY_PLUGIN);
        const QByteArray originalBytes = home.readFile("mine.keepsmith");
        const ProcessResult result = home.runKeepsmith(
            QStringLiteral(
                "generate faulty --from mine.keepsmith -o mine.keepsmith --set failure-mode=")
            + QTest::currentDataTag());
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("“faulty” failed")
                     && result.standardError.contains(expectedText),
                 qPrintable(result.standardError));
        QCOMPARE(home.readFile("mine.keepsmith"), originalBytes);
    }

    void invalidGeneratorFilesAreReportedAndSkipped()
    {
        const HomeDirectoryFixture home;
        home.installPlugin(FUTURE_PLUGIN);
        home.installPlugin(FAULTY_PLUGIN);
        home.writeFile(userGeneratorDirectory + "junk." + QFileInfo(FAULTY_PLUGIN).suffix(),
                       "not a library");
        home.writeFile(userGeneratorDirectory + "bare.js", "function generate() {}");
        home.writeFile(userGeneratorDirectory + "comma.js", "// Mine.\n/* {\n\"api\": 1,,\n} */");
        home.writeFile(userGeneratorDirectory + "later.js", R"(/* {"api": 2} */)");
        home.writeFile(
            userGeneratorDirectory + "range.js",
            R"(/* {"api": 1, "label": "", "parameters": [{"id": "n", "label": "", "type": "int", "default": 9, "min": 0, "max": 5}]} */)");
        home.writeFile(userGeneratorDirectory + "lost.recipe.json",
                       R"({"steps": [{"generator": "gone"}]})");
        const ProcessResult listResult = home.runKeepsmith("generators");
        QCOMPARE(listResult.exitCode, 0);
        for (const QString pattern :
             {"future.*version 99", "junk.*not a Keepsmith generator", "bare.js.*metadata",
              "comma.js, line 3", "later.js.*version 2", "range.js.*from 0 to 5",
              "lost.recipe.json.*gone"})
            QVERIFY2(listResult.standardError.contains(QRegularExpression(pattern)),
                     qPrintable(pattern + listResult.standardError));
        QVERIFY(home.runKeepsmith("generate future -o a.tmx")
                    .expectExitCode(2)
                    .standardError.contains("version 99"));
        QCOMPARE(home.runKeepsmith("generate caves -o a.tmx").exitCode, 0);
    }

    void scriptBuildsLevelWithEveryApiCall()
    {
        const HomeDirectoryFixture home;
        home.installScript("all", R"(
            const kept = level.rooms[0]
            const a = level.addRoom({x: 12, y: 2, width: 6, height: 5})
            if (level.addRoom({x: 13, y: 3, width: 3, height: 3}) || level.addRoom({x: 900, y: 3, width: 3, height: 3}))
                return "a room where there is no space"
            level.connect(kept.id, a, 3)
            level.paint("sand", 3, 15, 9, 4)
            level.paint("grass", 20, 15, 5, 5)
            level.paint("fern", 4, 16)
            level.linkPortals(level.addObject({type: "portal", x: 13, y: 3}), level.addObject({type: "portal", x: 21, y: 16}))
            level.addObject({type: "spawner", x: 14, y: 4, width: 2, height: 2, properties: {count: random.between(4, 4)}})
            level.joinUp("floor", 2)
            level.addStartAndExit()
            level.stage("Done")
            print(level.objects.length, level.isFree(3, 3), level.isFree(28, 3), level.isWalkable(3, 15), level.area.width))");
        const ProcessResult result =
            home.runKeepsmith("generate all --from mine.keepsmith -o all.keepsmith");
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.standardError.contains("5 false true true 30"),
                 qPrintable(result.standardError));
        const Project project = home.openProjectFile("all.keepsmith");
        QCOMPARE(Playthrough(project).failure, "");
        QCOMPARE(findMaterialCells(project, LayerKind::Plants), QList<QPoint>({{4, 16}}));

        home.installScript("all", "");
        QCOMPARE(home.runKeepsmith("generate all --from all.keepsmith -o none.keepsmith")
                     .expectExitCode(0)
                     .standardError,
                 "");
        QCOMPARE(ProjectBuilder{home.openProjectFile("none.keepsmith")}.renderAscii(),
                 ProjectBuilder{home.openProjectFile("mine.keepsmith")}.renderAscii());
    }

    void seedDeterminesScriptOutputIncludingMathRandom()
    {
        const HomeDirectoryFixture home;
        home.installScript("dots",
                           "for (const i of random.shuffle([1, 2, 3, 4, 5, 6])) "
                           "level.paint('floor', 5 * i, 2 + Math.floor(Math.random() * 30))");
        for (const QString seedAndOutput : {"1 -o a", "1 -o b", "2 -o c"})
            QCOMPARE(home.runKeepsmith("generate dots --seed " + seedAndOutput + ".keepsmith")
                         .expectExitCode(0)
                         .standardError,
                     "");
        QCOMPARE(home.readFile("a.keepsmith"), home.readFile("b.keepsmith"));
        QVERIFY(ProjectBuilder{home.openProjectFile("a.keepsmith")}.renderAscii()
                != ProjectBuilder{home.openProjectFile("c.keepsmith")}.renderAscii());
    }

    void scriptWithBomAndCrlfProducesSameOutput()
    {
        const HomeDirectoryFixture home;
        const QString source =
            QString::fromUtf8(unwrapOrAbort(readFile(getSourcePath("generators/examples/maze.js"))))
                .replace('\n', "\r\n");
        home.writeFile(userGeneratorDirectory + "marked.js", "\xef\xbb\xbf" + source.toUtf8());
        home.writeFile(
            userGeneratorDirectory + "wide.js",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(source));
        const QString expected =
            home.runKeepsmith("generate maze --seed 3 --json").expectExitCode(0).standardOutput;
        QCOMPARE(
            home.runKeepsmith("generate marked --seed 3 --json").expectExitCode(0).standardOutput,
            expected);
        QCOMPARE(
            home.runKeepsmith("generate wide --seed 3 --json").expectExitCode(0).standardOutput,
            expected);
    }

    void scriptErrorReportsFileAndLine_data()
    {
        QTest::addColumn<QString>("expectedText");
        for (const auto &[body, expectedText] :
             {std::pair("level.paint(", "bad.js, line 4"),
              {"throw 'no'", "bad.js, line 3: no"},
              {"level.paint('lava', 1, 1)", "line 3: Error: The theme"},
              {"level.addRoom({x: 1})", "line 3: Error: addRoom"},
              {"level.paint('floor', [3, 4])",
               "line 3: Error: paint: x must be a number, got [3,4]."},
              {"level.isFree(undefined, 3)", "isFree: x must be a number, got undefined."},
              {"level.addObject({type: 'key', x: 900, y: 9})", "level.area"},
              {"level.connect(1, 2)",
               "line 3: Error: connect: from must be the id of a room, got 1."},
              {"level.addObject({type: 'spawner', x: 1, y: 1, properties: {count: 0}})", "count"},
              {"level.linkPortals(7, 7)",
               "linkPortals: one must be the id of a portal that this generator added, got 7."},
              {"generate()", "call stack"},
              {"return 'Too many. 3 do.'", "keepsmith: Too many. 3 do."}})
            QTest::newRow(body) << expectedText;
    }

    void scriptErrorReportsFileAndLine()
    {
        QFETCH(const QString, expectedText);
        const HomeDirectoryFixture home;
        home.installScript("bad", QTest::currentDataTag());
        const ProcessResult result = home.runKeepsmith("generate bad -o a.tmx");
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains(expectedText), qPrintable(result.standardError));
        QVERIFY(!home.listFiles().contains("a.tmx"));
    }

    void documentedScriptAndRecipeProduceValidLevels()
    {
        const HomeDirectoryFixture home;
        const auto readCodeBlock = [](const QString &page, const QString &language) {
            return QString::fromUtf8(unwrapOrAbort(readFile(getSourcePath("docs/" + page))))
                .section("```" + language + '\n', 1)
                .section("```", 0, 0)
                .toUtf8();
        };
        home.writeFile("halls.js", readCodeBlock("writing-generators.md", "js"));
        home.writeFile("crypt.recipe.json", readCodeBlock("generating.md", "json"));
        for (const QString file : {"halls.js", "crypt.recipe.json"}) {
            QCOMPARE(home.runKeepsmith("generate " + file + " --seed 1 -o a.keepsmith")
                         .expectExitCode(0)
                         .standardError,
                     "");
            QCOMPARE(Playthrough(home.openProjectFile("a.keepsmith")).failure, "");
        }
        QCOMPARE(
            home.runKeepsmith("generate halls.js --from mine.keepsmith -o a.keepsmith").exitCode,
            0);
        QCOMPARE(home.openProjectFile("a.keepsmith").levels.first().bounds, QRect(0, 0, 32, 24));
    }
};

QTEST_GUILESS_MAIN(CustomGeneratorTest)
#include "CustomGeneratorTest.moc"
