#include "generators/host/GeneratorRegistry.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

class CountsTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsAndPresetsAreNeverRejected()
    {
        const GeneratorRegistry registry = GeneratorRegistry::loadInstalled();
        QList<std::pair<QString, Recipe>> cases;
        const auto addWithPresets = [&](const Recipe &recipe, qsizetype firstStepIndex) {
            cases.append({recipe.id, recipe});
            for (qsizetype index = firstStepIndex; index < recipe.steps.size(); ++index) {
                for (const Preset &preset : recipe.steps[index].generator.presets) {
                    cases.append({recipe.id + " --preset " + preset.id, recipe});
                    cases.last().second.steps[index].parameters = preset.values;
                }
            }
        };
        QVERIFY(!registry.getRecipes().isEmpty());
        for (const Recipe &recipe : registry.getRecipes())
            addWithPresets(recipe, 0);
        for (const QString layout : {"walk", "maze", "terrain"}) {
            Recipe recipe = unwrapOrAbort(registry.findRecipe(layout));
            recipe.steps.append({unwrapOrAbort(registry.findGenerator("populate"))});
            addWithPresets(recipe, 0);
        }
        const QList<std::optional<QSize>> sizes{{}, QSize(64, 64), QSize(48, 48), QSize(32, 24)};
        const Project blankProject = makeBlankProject();
        const auto checkSeed = [&](int seed) -> QString {
            const auto &[name, recipe] = cases[seed % cases.size()];
            const GenerationPlan plan{.recipe = recipe,
                                      .size = sizes[seed / cases.size() % sizes.size()],
                                      .picksTheme = true};
            Progress progress;
            const Result<Project> project =
                unwrapOrAbort(GenerationBatch::prepare(plan, blankProject, LevelId{1}))
                    .generate(seed, progress);
            const QString error = project ? Playthrough(*project).failure : project.error().message;
            return error.isEmpty() ? error : name + ": " + error;
        };
        QCOMPARE(findFirstFailure(int(cases.size() * sizes.size()) * 4, checkSeed), "");
    }

    void reducedCountIsReported()
    {
        const TemporaryDirectory directory;
        const QString command = "generate dungeon --size 64x64 --seed 1 -o small.keepsmith";
        const ProcessResult result = directory.runKeepsmith(command);
        QCOMPARE(result.exitCode, 0);
        const QRegularExpressionMatch match =
            QRegularExpression("^Scattered rooms: “Count” was reduced from 150 to (\\d+) to fit.\n")
                .match(result.standardError);
        QVERIFY2(match.hasMatch(), qPrintable(result.standardError));
        const QJsonValue notes = QJsonDocument::fromJson(directory.runKeepsmith(command + " --json")
                                                             .expectExitCode(0)
                                                             .standardOutput.toUtf8())["notes"];
        QCOMPARE(notes[0].toString(), match.captured().trimmed());

        // An explicitly set count is rejected even if it equals the default. The error reports the
        // count that fits.
        const ProcessResult rejectedResult = directory.runKeepsmith(command + " --set count=150");
        QCOMPARE(rejectedResult.exitCode, 1);
        QVERIFY2(
            rejectedResult.standardError.contains("A count of " + match.captured(1) + " does."),
            qPrintable(rejectedResult.standardError));
        QCOMPARE(directory.runKeepsmith(command + " --set count=" + match.captured(1)).exitCode, 0);
    }

    void scriptReducesDefaultCountAndRejectsExplicitCount()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("generate terrain --seed 1 -o land.keepsmith --set towns=0")
                     .exitCode,
                 0);
        directory.writeFile("default.js", "level.generate('populate', 1)");
        const ProcessResult reducedResult =
            directory.runKeepsmith("script land.keepsmith default.js -o out.keepsmith");
        QCOMPARE(reducedResult.exitCode, 0);
        QCOMPARE(reducedResult.standardOutput, "");
        QCOMPARE(reducedResult.standardError, "Populate: “Keys” was reduced from 2 to 0 to fit.\n");

        directory.writeFile("explicit.js", "level.generate('populate', 1, {keys: 2})");
        const ProcessResult rejectedResult =
            directory.runKeepsmith("script land.keepsmith explicit.js -o out.keepsmith");
        QCOMPARE(rejectedResult.exitCode, 1);
        QVERIFY2(rejectedResult.standardError.contains("It has enough for 0."),
                 qPrintable(rejectedResult.standardError));
    }
};

QTEST_GUILESS_MAIN(CountsTest)
#include "CountsTest.moc"
