#include "model/formats/project/ProjectFile.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

QList<QJsonObject> parseJsonLines(const ProcessResult &result)
{
    result.expectExitCode(0);
    QList<QJsonObject> lines;
    for (const QString &line : result.standardOutput.split('\n', Qt::SkipEmptyParts))
        lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return lines;
}

} // namespace

class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void batchOutputEqualsSingleSeedOutput()
    {
        const TemporaryDirectory directory;
        const ProcessResult batchResult = directory.runKeepsmith(
            "generate dungeon --set count=60 --seeds 5..24 -o level-{seed}.keepsmith");
        QCOMPARE(batchResult.exitCode, 0);
        QCOMPARE(batchResult.standardError, "");
        QCOMPARE(batchResult.standardOutput.count('\n'), 21);
        QCOMPARE(directory.listFiles().size(), 20);
        for (const QString seed : {"5", "13", "24"}) {
            QCOMPARE(directory
                         .runKeepsmith("generate dungeon --set count=60 -o alone.keepsmith --seed "
                                       + seed)
                         .exitCode,
                     0);
            QCOMPARE(directory.readFile("level-" + seed + ".keepsmith"),
                     directory.readFile("alone.keepsmith"));
        }
    }

    void searchFindsExactlySeedsWithinMetricRanges()
    {
        const TemporaryDirectory directory;
        QList<QJsonObject> expected =
            parseJsonLines(directory.runKeepsmith("generate rooms --seeds 1..150 --json"));
        QCOMPARE(expected.size(), 150);
        expected.removeIf([](const QJsonObject &line) {
            return line["rooms"].toInt() < 12 || line["rooms"].toInt() > 15
                   || line["distance"].toInt() < 250 || line["dead-ends"].toInt() > 4;
        });
        QVERIFY(expected.size() > 3 && expected.size() < 60);
        const QString searchCommand =
            "generate rooms --json --want rooms=12..15 --want distance=250.. --want dead-ends=..4";
        QCOMPARE(parseJsonLines(directory.runKeepsmith(searchCommand + " --seeds 1..150")),
                 expected);
        QCOMPARE(parseJsonLines(directory.runKeepsmith(searchCommand
                                                       + " --seeds 1.. --limit 3 -o {seed}.tmj")),
                 expected.first(3));
        QCOMPARE(directory.listFiles().filter(".tmj").size(), 3);
        QCOMPARE(parseJsonLines(directory.runKeepsmith(searchCommand + " --seed 1 -o first.tmx")),
                 expected.first(1));

        const ProcessResult noMatchResult =
            directory.runKeepsmith("generate walk --seeds 1..9 --want rooms=1..");
        QCOMPARE(noMatchResult.exitCode, 1);
        QVERIFY(noMatchResult.standardError.contains("No seed from 1 to 9"));
    }

    void recipeEqualsItsStepsRunInSequence()
    {
        const TemporaryDirectory directory;
        QCOMPARE(
            directory
                .runKeepsmith("generate dungeon --seed 3 --preset crypt --set populate.keys=1 -o "
                              "whole.keepsmith")
                .exitCode,
            0);
        QCOMPARE(directory.runKeepsmith("generate rooms --seed 3 --preset crypt -o steps.keepsmith")
                     .exitCode,
                 0);
        QCOMPARE(
            directory
                .runKeepsmith("generate populate --seed 3 --set keys=1 --from steps.keepsmith -o "
                              "steps.keepsmith")
                .exitCode,
            0);
        QCOMPARE(
            directory
                .runKeepsmith("generate colony --seed 3 --preset patches --from steps.keepsmith "
                              "-o steps.keepsmith")
                .exitCode,
            0);
        QCOMPARE(directory.readFile("whole.keepsmith"), directory.readFile("steps.keepsmith"));
    }

    void appliesThemeAreaAndReplaceOptions()
    {
        const TemporaryDirectory directory;
        const auto generateFirstLevel = [&](const QString &arguments) {
            directory.runKeepsmith("generate " + arguments + " --seed 1 -o out.keepsmith")
                .expectExitCode(0);
            return unwrapOrAbort(openProject(directory.getPath("out.keepsmith"))).levels.first();
        };
        QCOMPARE(generateFirstLevel("terrain --theme dungeon").theme, "dungeon");
        QCOMPARE(generateFirstLevel("colony --size 40x30 --set species=tree:outward:5:9").theme,
                 "overworld");
        QCOMPARE(generateFirstLevel("colony --from out.keepsmith")
                     .runs.last()
                     .parameters["species"][0]["period-max"],
                 9);
        QCOMPARE(generateFirstLevel("walk --from out.keepsmith --replace").runs.size(), 1);
        const Level combinedLevel =
            generateFirstLevel("caves --from out.keepsmith --area -60,0,50x40");
        QCOMPARE(combinedLevel.runs.size(), 2);
        QVERIFY(combinedLevel.bounds.left() < -50);
    }

    void usageErrorDescribesValidInput_data()
    {
        QTest::addColumn<QString>("expectedText");
        for (const auto &[arguments, expectedText] :
             {std::pair("rooms --seeds 1..3 -o a.tmx", "{seed}"),
              {"rooms --seeds 5..1", "1..500"},
              {"rooms --seeds 1..2 --seed 1", "either"},
              {"rooms --want size=3", "dead-ends"},
              {"rooms --want rooms=x", "10..14"},
              {"rooms --limit 3 -o a.tmx", "--seeds"},
              {"walk --preset huge -o a.tmx", "small, medium"},
              {"colony --set species=fern:sideways -o a.tmx", "straight-first"},
              {"countryside --set loop=1 -o a.tmx", "terrain, roads, colony"},
              {"lair --set roads.loops=1 -o a.tmx", "caves"},
              {"colony --replace -o a.tmx", "make a layout"},
              {"caves --area 1,2,3 -o a.tmx", "10,20,64x48"},
              {"missing.recipe.json -o a.tmx", "missing.recipe.json"}})
            QTest::newRow(arguments) << expectedText;
    }

    void usageErrorDescribesValidInput()
    {
        QFETCH(const QString, expectedText);
        const TemporaryDirectory directory;
        const ProcessResult result =
            directory.runKeepsmith(QStringLiteral("generate ") + QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(expectedText), qPrintable(result.standardError));
        QVERIFY(directory.listFiles().isEmpty());
    }
};

QTEST_GUILESS_MAIN(SeedsTest)
#include "SeedsTest.moc"
