#include "generators/api/Random.h"
#include "generators/host/GeneratorInvocation.h"
#include "model/formats/project/ProjectFile.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/Invariants.h"

#include <QJsonDocument>

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

Result<Level> generateRoomsLevel(quint32 seed, const QJsonObject &parameters,
                                 std::optional<QSize> size = {},
                                 const Project &project = makeBlankProject())
{
    Progress progress;
    return rerunGenerator({unwrapOrAbort(GeneratorRegistry::loadInstalled().findGenerator("rooms")),
                           parameters, seed, size},
                          project, project.levels.first(), progress);
}

QString findLevelDefect(const Result<Level> &level)
{
    return level ? findDungeonDefect(makeBlankProject(), *level) : getErrorMessage(level);
}

QByteArray formatFailure(int seed, const QJsonObject &parameters, const QString &error)
{
    return error.toUtf8() + ", seed " + QByteArray::number(seed) + ' '
           + QJsonDocument(parameters).toJson(QJsonDocument::Compact);
}

std::vector<const Room *> collectMainRooms(const Level &level)
{
    auto rooms = level.rooms.getAll();
    std::erase_if(rooms, [](const Room *room) { return !room->isMain(); });
    return rooms;
}

// Returns random parameters for the "rooms" generator. Most keep their default values.
QJsonObject pickRoomsParameters(int seed)
{
    QJsonObject parameters = pickParameters(seed, {{"loops", {0, 1}},
                                                   {"stretch", {0.1, 3, 10}},
                                                   {"door-width", {2, 3, 9}},
                                                   {"mean-width", {1, 4, 14}},
                                                   {"mean-height", {1, 4, 14}},
                                                   {"deviation-width", {0, 6}},
                                                   {"deviation-height", {0, 6}},
                                                   {"min-side", {1, 2, 6}},
                                                   {"max-aspect", {2, 10}},
                                                   {"squares", {false}},
                                                   {"main-threshold", {0, 1, 4}},
                                                   {"min-main", {1, 12}}});
    parameters["count"] = std::array{1, 2, 3, 10, 25, 40, 60, 150}[seed % 8];
    parameters["corridor-width"] = 1 + seed % 9;
    return parameters;
}

// Returns the walking distance from `start` to each cell, plus 1. Unreachable cells are 0.
Grid<int> computeWalkingDistances(const Scene &scene, QPoint start)
{
    Grid<int> distances;
    distances.set(start, 1);
    for (QList<QPoint> pendingCells{start}; !pendingCells.isEmpty();) {
        const QPoint cell = pendingCells.takeFirst();
        for (const QPoint offset : sideOffsets) {
            if (scene.getFooting().at(cell + offset) == Footing::Walkable
                && !distances.at(cell + offset)) {
                distances.set(cell + offset, distances.at(cell) + 1);
                pendingCells.append(cell + offset);
            }
        }
    }
    return distances;
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void generatesValidDungeonsFor1000Seeds()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            const QJsonObject parameters = pickRoomsParameters(seed);
            const Result<Level> level = generateRoomsLevel(seed, parameters);
            const QString defect = findLevelDefect(level);
            QVERIFY2(defect.isEmpty(), formatFailure(seed, parameters, defect));
            QCOMPARE(level->bounds.topLeft(), QPoint());
            QCOMPARE(level->objects.size(), 2);
            // A connected graph with n vertices is a tree if it has n - 1 edges.
            if (parameters["loops"] == 0)
                QCOMPARE(level->corridors.size(), int(collectMainRooms(*level).size()) - 1);
            for (const Room *room : level->rooms.getAll()) {
                const auto [shortSide, longSide] =
                    std::minmax({room->getBounds().width(), room->getBounds().height()});
                QVERIFY2(shortSide >= parameters["min-side"].toInt(3)
                             && longSide <= shortSide * parameters["max-aspect"].toDouble(2.5)
                             && (shortSide != longSide || parameters["squares"].toBool(true)),
                         formatFailure(seed, parameters,
                                       "a room violates min-side, max-aspect or squares"));
            }
        }
    }

    void generatesValidDungeonWith2000Rooms()
    {
        QCOMPARE(findLevelDefect(generateRoomsLevel(1, {{"count", 2000}})), "");
        QCOMPARE(findLevelDefect(
                     generateRoomsLevel(2, {{"count", 2000}, {"loops", 1}, {"main-threshold", 0}})),
                 "");
        QCOMPARE(findLevelDefect(
                     generateRoomsLevel(3, {{"count", 2000}, {"loops", 0}, {"stretch", 10}})),
                 "");
    }

    void loopsParameterAddsCorridorsBetweenSameRooms()
    {
        const Level levelWithoutLoops =
            unwrapOrAbort(generateRoomsLevel(5, {{"loops", 0}, {"min-main", 20}}));
        const Level levelWithHalfOfLoops =
            unwrapOrAbort(generateRoomsLevel(5, {{"loops", 0.5}, {"min-main", 20}}));
        const Level levelWithAllLoops =
            unwrapOrAbort(generateRoomsLevel(5, {{"loops", 1}, {"min-main", 20}}));
        QCOMPARE(collectMainRooms(levelWithoutLoops).size(),
                 collectMainRooms(levelWithAllLoops).size());
        QCOMPARE_GT(levelWithAllLoops.corridors.size(), 2 * levelWithoutLoops.corridors.size());
        QCOMPARE(levelWithHalfOfLoops.corridors.size(),
                 (levelWithoutLoops.corridors.size() + levelWithAllLoops.corridors.size() + 1) / 2);
    }

    void aspectRatioFollowsStretchParameter()
    {
        for (const double stretch : {0.1, 1.0, 10.0}) {
            for (int seed = 0; seed < 5; ++seed) {
                const QRect bounds =
                    unwrapOrAbort(generateRoomsLevel(seed, {{"count", 600}, {"stretch", stretch}}))
                        .bounds;
                const double normalizedAspectRatio = bounds.width() / stretch / bounds.height();
                QVERIFY2(normalizedAspectRatio > 0.8 && normalizedAspectRatio < 1 / 0.8,
                         qPrintable(QString::number(normalizedAspectRatio)));
            }
        }
    }

    void connectsCollinearAndCocircularRooms()
    {
        const QList<QPoint> line{{0, 0}, {20, 0}, {40, 0}, {60, 0}, {80, 0}};
        const QList<QPoint> circle{{25, 0},  {20, 15},   {0, 25},  {-15, 20},
                                   {-25, 0}, {-20, -15}, {0, -25}, {15, -20}};
        for (const QList<QPoint> &centers : {line, circle}) {
            ProjectBuilder builder;
            for (const QPoint center : centers)
                builder.addRoom(expandRect(makeCellRect(center), 2));
            const Result<Level> level =
                generateRoomsLevel(1, {{"count", 1}, {"loops", 0}}, {}, builder.project);
            QCOMPARE(findLevelDefect(level), "");
            QCOMPARE(level->corridors.size(), centers.size());
        }
        // Rooms of equal size pack into a grid, whose centers are both collinear and cocircular.
        const QJsonObject equalSizeParameters{
            {"deviation-width", 0}, {"deviation-height", 0}, {"main-threshold", 0}, {"loops", 1}};
        QCOMPARE(findLevelDefect(generateRoomsLevel(1, equalSizeParameters)), "");
    }

    void startAndExitAreFarApart()
    {
        for (int seed = 0; seed < 40; ++seed) {
            const Project project = makeGeneratedProject(seed);
            const Level &level = project.levels.first();
            const auto objects = level.objects.getAll();
            QCOMPARE(objects[0]->type + ' ' + objects[1]->type, "start exit");
            const Grid<int> distances =
                computeWalkingDistances({project, level}, objects[0]->getCellBounds().topLeft());
            int maxDistance = 0;
            distances.forEach(
                [&](QPoint, int distance) { maxDistance = std::max(maxDistance, distance); });
            QCOMPARE_GT(distances.at(objects[1]->getCellBounds().topLeft()), maxDistance / 2);
        }
    }

    void sameSeedProducesIdenticalBytes()
    {
        for (int seed = 0; seed < 16; ++seed) {
            const auto serializeGeneratedProject = [&](quint32 generatorSeed) {
                return unwrapOrAbort(serializeProject(
                    makeGeneratedProject(generatorSeed, pickRoomsParameters(seed))));
            };
            QVERIFY(serializeGeneratedProject(seed) == serializeGeneratedProject(seed));
        }
        QVERIFY(ProjectBuilder{makeGeneratedProject(1)}.renderAscii()
                != ProjectBuilder{makeGeneratedProject(2)}.renderAscii());
    }

    // Users share seeds, so a changed hash is a compatibility break.
    void seedsProduceStableLayouts()
    {
        const auto hashLayout = [](quint32 seed, const QJsonObject &parameters) {
            const QByteArray layout =
                ProjectBuilder{makeGeneratedProject(seed, parameters)}.renderAscii().toLatin1();
            return QCryptographicHash::hash(layout, QCryptographicHash::Sha256).toHex().left(12);
        };
        const QByteArrayList hashes{hashLayout(7, {}), hashLayout(UINT32_MAX, {{"count", 40}}),
                                    hashLayout(42, {{"stretch", 2.5}, {"loops", 0.5}})};
        QCOMPARE(hashes.join(' '), "9caba11e3f6b 5eccc7ba2eab 091dd6ff9d5d");
    }

    void matchesRequestedSizeOrSuggestsCountThatFits()
    {
        static const QRegularExpression suggestedCountPattern("A count of ([0-9]+) does");
        int successCount = 0;
        int suggestionCount = 0;
        for (int seed = 0; seed < 240; ++seed) {
            Random random(seed);
            const QSize size{random.between(8, 110), random.between(8, 110)};
            QJsonObject parameters = pickRoomsParameters(seed);
            Result<Level> level = generateRoomsLevel(seed, parameters, size);
            if (getErrorMessage(level).startsWith("No room with a mean size of"))
                continue;
            if (const auto match = suggestedCountPattern.match(getErrorMessage(level));
                match.hasMatch()) {
                parameters["count"] = match.captured(1).toInt();
                level = generateRoomsLevel(seed, parameters, size);
                ++suggestionCount;
            }
            const QString defect = findLevelDefect(level);
            QVERIFY2(defect.isEmpty(), formatFailure(seed, parameters, defect));
            QCOMPARE(level->bounds, QRect({}, size));
            ++successCount;
        }
        QCOMPARE_GT(successCount, 180);
        QCOMPARE_GT(suggestionCount, 30);
    }

    void reportsInvalidParameters()
    {
        QCOMPARE(getErrorMessage(generateRoomsLevel(1, {{"count", 0}})),
                 "count must be between 1 and 100000, got 0.");
        QVERIFY(getErrorMessage(generateRoomsLevel(1, {{"cuont", 5}}))
                    .contains("Valid parameters: count, stretch"));
        QVERIFY(getErrorMessage(generateRoomsLevel(1, {{"squares", false}, {"max-aspect", 1}}))
                    .contains("at least 1.34"));
        QCOMPARE(findLevelDefect(generateRoomsLevel(1, {{"squares", false}, {"max-aspect", 1.34}})),
                 "");
    }

    void canceledRunReturnsError()
    {
        const Project project = makeBlankProject();
        Progress progress;
        progress.cancel();
        QCOMPARE(getErrorMessage(rerunGenerator(
                     {unwrapOrAbort(GeneratorRegistry::loadInstalled().findGenerator("rooms"))},
                     project, project.levels.first(), progress)),
                 "Cancelled.");
    }
};

QTEST_GUILESS_MAIN(RoomsTest)
#include "RoomsTest.moc"
