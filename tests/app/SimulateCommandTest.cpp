#include "model/formats/project/ProjectFile.h"
#include "model/simulation/BalanceAnalysis.h"
#include "tests/support/SimulationHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

const QString specialCharacterName = "<b>\"blue\"</b>, é\\";

// A temporary directory with duel.keepsmith: two connected rooms, with a spawner of 30 agents in
// the first and a spawner of 10 agents of another faction in the second.
struct TwoFactionFixture : ProjectBuilder, TemporaryDirectory {
    TwoFactionFixture()
    {
        connectRooms(addRoom({-14, 0, 12, 10}), addRoom({6, 0, 12, 10}), 3);
        addSpawner(*this, {-12, 2, 6, 6}, "red", 30);
        addSpawner(*this, {8, 2, 6, 6}, specialCharacterName, 10,
                   {{"speed", 3}, {"colour", QColor(0, 0, 200)}});
        writeProject();
    }

    void writeProject() const
    {
        Progress progress;
        unwrapOrAbort(saveProject(project, getPath("duel.keepsmith"), progress));
    }

    // Runs `keepsmith simulate` with `options` and returns its JSON output.
    QJsonObject runSimulation(const QString &options) const
    {
        return QJsonDocument::fromJson(runKeepsmith("simulate duel.keepsmith " + options)
                                           .expectExitCode(0)
                                           .standardOutput.toUtf8())
            .object();
    }
};

} // namespace

class SimulateCommandTest : public QObject {
    Q_OBJECT

private slots:
    void outputMatchesModelSimulation()
    {
        const TwoFactionFixture fixture;
        simulation::Crowd crowd = startCrowd(fixture, 4);
        simulateFor(crowd, 600);
        QJsonArray expectedFactions;
        for (const simulation::Faction &faction : crowd.factions) {
            expectedFactions.append(QJsonObject{{"name", faction.name},
                                                {"spawned", faction.spawnedCount},
                                                {"alive", faction.aliveCount},
                                                {"kills", faction.killCount},
                                                {"elections", faction.electionCount}});
        }
        QCOMPARE(fixture.runSimulation("--seconds 600 --seed 4"),
                 (QJsonObject{{"factions", expectedFactions}, {"winner", "red"}}));
        QVERIFY(fixture.runSimulation("--seconds 0.5").value("winner").isNull());

        const QJsonObject balanceReport = fixture.runSimulation("--seconds 600 --runs 12");
        QCOMPARE(balanceReport["runs"], 12);
        QVERIFY(balanceReport["factions"][0]["wins"].toInt() >= 10);
        QCOMPARE(fixture.runSimulation("--seconds 600 --runs 12 --threads 1"), balanceReport);
    }

    void traceHasTenLinesPerSecond()
    {
        const TwoFactionFixture fixture;
        fixture.runSimulation("--seconds 8 --trace a.jsonl");
        const QByteArrayList lines = fixture.readFile("a.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 80);
        const Grid<Footing> footing = fixture.makeScene().getFooting();
        for (int i = 0; i < lines.size(); ++i) {
            const QJsonObject line = QJsonDocument::fromJson(lines[i]).object();
            QCOMPARE(line["time"].toDouble(), (i + 1) / 10.0);
            int leaderCount = 0;
            for (const auto &entry : line["agents"].toArray()) {
                const QJsonObject agent = entry.toObject();
                QCOMPARE(agent.keys().join(' '), "faction goal id leader x y");
                QCOMPARE(agent["faction"],
                         agent["id"].toInt() <= 30 ? "red" : specialCharacterName);
                QCOMPARE(footing.at({qFloor(agent["x"].toDouble()), qFloor(agent["y"].toDouble())}),
                         Footing::Walkable);
                leaderCount += int(agent["leader"].toBool());
            }
            QCOMPARE(leaderCount, i + 1 < 50 ? 0 : 2);
        }
        QVERIFY(lines[5].contains(R"("goal":"vote")") && lines[70].contains(R"("goal":"follow")"));

        fixture.runSimulation("--seconds 8 --trace b.jsonl --threads 5");
        QCOMPARE(fixture.readFile("b.jsonl"), fixture.readFile("a.jsonl"));
        fixture.runSimulation("--seconds 8 --trace b.jsonl --seed 2");
        QVERIFY(fixture.readFile("b.jsonl") != fixture.readFile("a.jsonl"));
    }

    void reportsInvalidOptionsAndInput()
    {
        TwoFactionFixture fixture;
        const auto verifyFailure = [&](const QString &options, int expectedExitCode,
                                       const QString &expectedMessage) {
            const ProcessResult result = fixture.runKeepsmith("simulate duel.keepsmith " + options);
            QCOMPARE(result.exitCode, expectedExitCode);
            QCOMPARE(result.standardOutput, "");
            QVERIFY2(result.standardError.contains(expectedMessage),
                     qPrintable(result.standardError));
        };
        for (const QString seconds : {"-1", "nan", "soon", "1e9"})
            verifyFailure("--seconds " + seconds, 2, "--seconds must be");
        verifyFailure("--seed -1", 2, "--seed must be");
        verifyFailure("--runs 0", 2, "--runs must be");
        verifyFailure("--runs 2 --trace a.jsonl", 2, "cannot go with");
        verifyFailure("--trace ./duel.keepsmith", 2, "would replace");
        QVERIFY(fixture.runKeepsmith("simulate gone.keepsmith --trace a.jsonl")
                    .expectExitCode(1)
                    .standardError.contains("Cannot open"));
        verifyFailure("--level Attic", 2, "no level");
        verifyFailure("--seconds 1 --trace nowhere/a.jsonl", 1, "nowhere");
        verifyFailure("--seconds 86400 --trace a.jsonl", 1, "1 GiB");
        addSpawner(fixture, {0, 20, 2, 2}, "green", 1);
        fixture.writeProject();
        verifyFailure("", 1, "at cell 0, 20: The object covers no walkable cell");
        QCOMPARE(fixture.listFiles(), {"duel.keepsmith"});
    }

    void exportsEverySpawnerSetting()
    {
        const TwoFactionFixture fixture;
        QCOMPARE(fixture.runKeepsmith("convert duel.keepsmith duel.tmj").exitCode, 0);
        QMap<QString, QString> exportedProperties;
        const QJsonDocument map = QJsonDocument::fromJson(fixture.readFile("duel.tmj"));
        for (const QJsonValue layer : map["layers"].toArray()) {
            for (const QJsonValue object : layer["objects"].toArray()) {
                if (object["type"] != "spawner")
                    continue;
                for (const QJsonValue property : object["properties"].toArray())
                    exportedProperties[property["name"].toString()] =
                        property["type"].toString() + ' '
                        + property["value"].toVariant().toString();
            }
        }
        QCOMPARE(exportedProperties["speed"], "float 3");
        QCOMPARE(exportedProperties["colour"], "string #0000c8");
        QCOMPARE(exportedProperties["leaders"], "bool true");
        QCOMPARE(exportedProperties["followScore"], "float 0.9");

        QFile manualFile(getSourcePath("docs/crowds.md"));
        QVERIFY(manualFile.open(QIODevice::ReadOnly));
        const QString manualText = manualFile.readAll();
        QCOMPARE(exportedProperties.size(), 16);
        for (const QString &name : exportedProperties.keys())
            QVERIFY2(manualText.contains('`' + name + '`'), qPrintable(name));
    }
};

QTEST_GUILESS_MAIN(SimulateCommandTest)
#include "SimulateCommandTest.moc"
