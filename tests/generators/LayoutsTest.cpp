#include "generators/host/GeneratorRegistry.h"
#include "model/io/Files.h"
#include "model/metrics/LevelMetrics.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "tests/support/GeneratorHelpers.h"

#include <QCryptographicHash>
#include <QRegularExpression>

using namespace keepsmith;
using namespace keepsmith::generators;
using namespace keepsmith::test;

namespace {

const Level &getFirstLevel(const Project &project)
{
    return project.levels.first();
}

// The coarse grid of the "walk" generator, reconstructed from the floor cells.
struct WalkGrid {
    WalkGrid(const Project &project, int cellSize)
        : pitch(cellSize + 1)
        , floorCells(findMaterialCells(project, LayerKind::Floor, "floor"))
    {
        floorCells.forEach([&](QPoint cell) {
            if (cell.x() % pitch == 1 && cell.y() % pitch == 1)
                carvedCells.append(cell);
        });
    }

    QPoint getGridPosition(const Object *object) const
    {
        return {object->getCellBounds().x() / pitch, object->getCellBounds().y() / pitch};
    }

    int pitch;
    CellSet floorCells;
    QList<QPoint> carvedCells;
};

// Generates a walk with parameters derived from `seed`. Returns a description of the first defect,
// or an empty string.
QString findWalkDefect(const Project &blankProject, int seed)
{
    QJsonObject parameters = pickParameters(
        seed, {{"cell-size", {1, 2, 5}}, {"apart", {true}}, {"hall-walls", {false}}});
    const int cellCount = std::array{1, 2, 24, 40, 64, 150, 400}[seed % 7];
    const int monsterCount = std::array{0, cellCount / 4, 2 * cellCount}[seed % 3];
    const int floorCount = seed % 5 < 3 ? 0 : 1 + seed % std::min(cellCount, 9);
    parameters["cells"] = cellCount;
    parameters["monsters"] = monsterCount;
    parameters["floors"] = floorCount;
    if (seed % 11 == 0) {
        parameters["columns"] = cellCount % 8 == 0 ? 8 : 1;
        parameters["rows"] = cellCount / parameters["columns"].toInt();
    }
    const Result<Project> project = generateLevel(blankProject, "walk", seed, parameters);
    if (!project)
        return getErrorMessage(project);
    const Level &level = getFirstLevel(*project);
    const WalkGrid walkGrid(*project, parameters["cell-size"].toInt(3));
    if (walkGrid.carvedCells.size() != cellCount)
        return "unexpected cell count";

    std::map<std::pair<int, int>, int> monsterCountByCell;
    for (const Object *monster : findObjectsOfType(level, "monster")) {
        if (++monsterCountByCell[{walkGrid.getGridPosition(monster).x(),
                                  walkGrid.getGridPosition(monster).y()}]
            > 2)
            return "a cell has more than 2 monsters";
    }
    const auto portals = findObjectsOfType(level, "portal");
    if (std::ssize(findObjectsOfType(level, "monster")) != monsterCount)
        return "unexpected monster count";
    if (floorCount > 0 && std::ssize(portals) != 2 * (floorCount - 1))
        return "the portal count does not match the floor count";
    for (const Object *portal : portals) {
        if (!project->findLinkedPortal(level, *portal))
            return "a portal has no linked portal";
    }
    if (parameters["apart"].toBool()
        && ConnectedComponents(Scene(*project, level).getFooting()).getAll().size()
               != portals.size() / 2 + 1)
        return "floors are connected although apart is set";
    return Playthrough(*project).failure;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

    const Project m_dungeonProject = makeBlankProject();
    const Project m_overworldProject = makeBlankProject({32, 24}, "overworld");

private slots:
    void walkSatisfiesItsParameters()
    {
        QCOMPARE(
            findFirstFailure(500, [&](int seed) { return findWalkDefect(m_dungeonProject, seed); }),
            "");
    }

    void walkAddsWallsOnlyInHalls()
    {
        int wallCount = 0;
        int hallCount = 0;
        for (int seed = 0; seed < 20; ++seed) {
            QJsonObject parameters{{"cells", 200}, {"cell-size", 1}, {"hall-walls", false}};
            const WalkGrid gridWithoutWalls(
                unwrapOrAbort(generateLevel(m_dungeonProject, "walk", seed, parameters)), 1);
            parameters["hall-walls"] = true;
            const WalkGrid gridWithWalls(
                unwrapOrAbort(generateLevel(m_dungeonProject, "walk", seed, parameters)), 1);
            const auto isHall = [&](QPoint center) {
                bool isFull = true;
                forEachCell({-1, -1, 3, 3}, [&](QPoint offset) {
                    isFull &= gridWithoutWalls.floorCells.contains(center + 2 * offset);
                });
                return isFull;
            };
            gridWithoutWalls.floorCells.forEach([&](QPoint cell) {
                const QPoint cellOffset(cell.x() % 2 == 0, cell.y() % 2 == 0);
                hallCount += cellOffset.isNull() && isHall(cell);
                if (cellOffset.manhattanLength() == 1 && !gridWithWalls.floorCells.contains(cell)) {
                    ++wallCount;
                    QVERIFY(isHall(cell + cellOffset) || isHall(cell - cellOffset));
                }
            });
        }
        QVERIFY(hallCount > 500 && wallCount <= hallCount && wallCount > hallCount * 3 / 4);
    }

    void walkRejectsExcessiveCountsAndReportsMaximum()
    {
        QCOMPARE(getErrorMessage(generateLevel(m_dungeonProject, "walk", 1, {{"cells", 50}},
                                               {.size = QSize(29, 17)})),
                 "The field holds 28 cell(s), not 50.");
        QCOMPARE(
            getFirstLevel(unwrapOrAbort(generateLevel(m_dungeonProject, "walk", 1, {{"cells", 28}},
                                                      {.size = QSize(29, 17)})))
                .bounds,
            QRect(0, 0, 29, 17));
        QCOMPARE(getErrorMessage(
                     generateLevel(m_dungeonProject, "walk", 1, {{"cells", 24}, {"monsters", 49}})),
                 "“monsters” must be at most 48 for a cell count of 24, got 49.");
        QCOMPARE(getErrorMessage(
                     generateLevel(m_dungeonProject, "walk", 1, {{"cells", 4}, {"floors", 5}})),
                 "“floors” must be at most 4 for a cell count of 4, got 5.");
    }

    void walkExitIsFarFromStart()
    {
        const auto checkSeed = [&](int seed) -> QString {
            const Project project = unwrapOrAbort(generateLevel(m_dungeonProject, "walk", seed));
            return LevelMetrics(getFirstLevel(project),
                                project.themes.first())[MetricKind::Distance]
                           >= 16
                       ? ""
                       : "the exit is less than 16 steps from the start";
        };
        QCOMPARE(findFirstFailure(200, checkSeed), "");
    }

    void rejectsUnwalkableGroundMaterial()
    {
        for (const QString id : {"walk", "caves", "maze"}) {
            for (const QString material : {"water", "wall", "door"})
                QVERIFY(getErrorMessage(
                            generateLevel(m_dungeonProject, id, 1, {{"material", material}}))
                            .endsWith("Valid materials: floor, grass, sand."));
        }
    }

    void cavesAreAlwaysConnected()
    {
        const auto checkSeed = [&](int seed) {
            const QJsonObject parameters = pickParameters(seed, {{"rock", {0, 0.4, 0.6, 0.7, 1}},
                                                                 {"passes", {0, 1, 9}},
                                                                 {"tunnel-width", {1, 5}},
                                                                 {"smallest", {0, 500}},
                                                                 {"birth", {3, 6}},
                                                                 {"material", {"sand"}}});
            const QSize size(3 + seed % 70, 3 + seed * 7 % 50);
            const Result<Project> project =
                generateLevel(m_dungeonProject, "caves", seed, parameters, {.size = size});
            if (getErrorMessage(project).startsWith("Nothing but rock"))
                return QString();
            if (!project || getFirstLevel(*project).bounds.size() != size)
                return getErrorMessage(project) + " (no level of the requested size)";
            return Playthrough(*project).failure;
        };
        QCOMPARE(findFirstFailure(750, checkSeed), ""); // About a quarter are all rock.
    }

    void terrainPlacesTownsOnConnectedLand()
    {
        const auto checkSeed = [&](int seed) -> QString {
            QJsonObject parameters = pickParameters(seed, {{"water", {0, 0.6, 0.9}},
                                                           {"woods", {0, 1}},
                                                           {"island", {0, 1}},
                                                           {"scale", {4, 12, 200}},
                                                           {"smallest", {0}},
                                                           {"sand", {0, 1}},
                                                           {"houses", {0, 4}},
                                                           {"spacing", {6}}});
            parameters["towns"] = seed % 7;
            const Project &blankProject = seed % 5 == 0 ? m_dungeonProject : m_overworldProject;
            const GenerationPlan plan{.size = QSize(40 + seed % 50, 30 + seed % 37)};
            Result<Project> project =
                generateLevel(blankProject, "terrain", seed, parameters, plan);
            static const QRegularExpression suggestedCountPattern("holds ([0-9]+) town");
            if (const auto match = suggestedCountPattern.match(getErrorMessage(project));
                match.hasMatch()) {
                parameters["towns"] = match.captured(1).toInt();
                project = generateLevel(blankProject, "terrain", seed, parameters, plan);
            }
            if (!project || getFirstLevel(*project).bounds.size() != plan.size)
                return getErrorMessage(project) + " (no level of the requested size)";
            if (findMaterialCells(*project, LayerKind::Floor).size()
                != plan.size->width() * plan.size->height())
                return "a cell has no ground material";
            const auto sites = findObjectsOfType(getFirstLevel(*project), "site");
            const Playthrough playthrough(*project);
            for (const Object *site : sites) {
                const auto isTooClose = [&](const Object *otherSite) {
                    return otherSite != site
                           && QLineF(site->area.center(), otherSite->area.center()).length()
                                  < parameters["spacing"].toInt(24);
                };
                if (std::ranges::any_of(sites, isTooClose)
                    || playthrough.roundByCell[getCenterCell(site->getCellBounds())] == 0)
                    return "a town violates the spacing or is unreachable";
            }
            return std::ssize(sites) == parameters["towns"].toInt() ? playthrough.failure
                                                                    : "unexpected town count";
        };
        QCOMPARE(findFirstFailure(500, checkSeed), "");
    }

    void terrainApproximatesRequestedWaterFraction()
    {
        for (const double waterFraction : {0.1, 0.35, 0.6}) {
            const Project project = unwrapOrAbort(
                generateLevel(m_overworldProject, "terrain", 3,
                              {{"water", waterFraction}, {"width", 200}, {"height", 200}}));
            QVERIFY(std::abs(double(findMaterialCells(project, LayerKind::Floor, "water").size())
                                 / 40000
                             - waterFraction)
                    < 0.04);
        }
    }

    void mazesAreConnectedAndAcyclic()
    {
        const auto checkSeed = [&](int seed) -> QString {
            const Result<Project> project = generateLevel(m_dungeonProject, "maze", seed,
                                                          {{"width", 7 + seed % 30},
                                                           {"height", 7 + seed % 17},
                                                           {"path-width", 1 + seed % 3}});
            if (!project)
                return getErrorMessage(project);
            return LevelMetrics(getFirstLevel(*project), project->themes.first())[MetricKind::Loops]
                           == 0
                       ? Playthrough(*project).failure
                       : "the maze contains a loop";
        };
        QCOMPARE(findFirstFailure(500, checkSeed), "");
    }

    void everyPresetAndRecipeWorksWithAnySeed()
    {
        const GeneratorRegistry registry = GeneratorRegistry::loadInstalled();
        QVERIFY(registry.getLoadErrors().isEmpty());
        QVERIFY(!registry.getGenerators().isEmpty() && !registry.getRecipes().isEmpty());
        for (const GeneratorInfo &info : registry.getGenerators()) {
            QVERIFY(!info.presets.isEmpty());
            for (const Preset &preset : info.presets) {
                const auto checkSeed = [&](int seed) {
                    const Project baseProject =
                        !info.furnishes
                            ? m_dungeonProject
                            : unwrapOrAbort(generateLevel(m_dungeonProject,
                                                          info.id == "roads" ? "terrain" : "rooms",
                                                          seed, {}, {.picksTheme = true}));
                    const Result<Project> project = generateLevel(
                        baseProject, info.id, seed, preset.values, {.picksTheme = true});
                    return project ? Playthrough(*project).failure : getErrorMessage(project);
                };
                QCOMPARE(preset.id + findFirstFailure(12, checkSeed), preset.id);
            }
        }
        for (const Recipe &recipe : registry.getRecipes()) {
            const auto checkSeed = [&](int seed) {
                const Result<Project> project =
                    generateLevel(m_dungeonProject, recipe.id, seed, {}, {.picksTheme = true});
                return project ? Playthrough(*project).failure : getErrorMessage(project);
            };
            QCOMPARE(recipe.id + findFirstFailure(60, checkSeed), recipe.id);
        }
    }

    // Users share seeds, so a changed hash is a compatibility break.
    void seedsProduceStableLevels()
    {
        QStringList hashes;
        for (const QString id :
             {"walk", "caves", "terrain", "colony", "maze", "dungeon", "lair", "countryside"}) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const quint32 seed : {7U, UINT32_MAX}) {
                const ProjectBuilder builder{unwrapOrAbort(
                    generateLevel(m_dungeonProject, id, seed, {}, {.picksTheme = true}))};
                hash.addData(builder.renderAscii().toLatin1());
                for (const Object *object : builder.getLevel().objects.getAll())
                    hash.addData(QStringLiteral("%1 %2 %3")
                                     .arg(object->type)
                                     .arg(object->getCellBounds().x())
                                     .arg(object->getCellBounds().y())
                                     .toLatin1());
            }
            hashes.append(id + ' ' + hash.result().toHex().left(10));
        }
        QCOMPARE(hashes.join(", "),
                 "walk ef7a77fc7a, caves f45ccf2e42, terrain d3de7e91d7, colony 00cdc23404, maze "
                 "261dd445fd, dungeon be00c656e6, lair 7e4a7dd0fd, countryside 85c57fc526");
    }

    void timelineRecordsEveryStageWithoutChangingOutput()
    {
        const QMap<QString, QString> stageNamesById{
            {"rooms", "Scatter,Separation,Main rooms,Triangulation,Spanning tree,Loops,Corridors"},
            {"walk", "Walk,Walls in halls"},
            {"lair", "Noise,Smoothing,Pockets filled,Tunnels,Start and exit,Keys and locked "
                     "doors,Spawners,Treasure,Monsters,Growth"},
            {"countryside", "Land and water,Causeways,Towns,Triangulation,Building,Growth"},
            {"maze", "Carving"}};
        for (const auto [id, expected] : stageNamesById.asKeyValueRange()) {
            Timeline timeline;
            QVERIFY(unwrapOrAbort(generateLevel(m_dungeonProject, id, 5, {}, {}, &timeline))
                    == unwrapOrAbort(generateLevel(m_dungeonProject, id, 5)));
            QStringList stageNames;
            for (const Stage &stage : std::as_const(timeline))
                stageNames.append(stage.name.section(':', 0, 0));
            QVERIFY(id != "walk" || stageNames.count("Walk") == 40);
            stageNames.removeDuplicates();
            QCOMPARE(stageNames.join(','), expected);
        }
    }

    void manualHasImageAndParameterTableForEveryGenerator()
    {
        const GeneratorRegistry registry = GeneratorRegistry::loadInstalled();
        const QString page =
            QString::fromUtf8(unwrapOrAbort(readFile(getSourcePath("docs/generators.md"))));
        QVERIFY(!registry.getGenerators().isEmpty());
        for (const GeneratorInfo &info : registry.getGenerators()) {
            const QString section =
                page.section("\n## `" + info.id + "`", 1).section("\n## ", 0, 0);
            const QString imagePath = "generators/" + info.id + ".png";
            QVERIFY2(section.contains(imagePath)
                         && QFile::exists(getSourcePath("docs/" + imagePath)),
                     qPrintable(imagePath));
            for (const PropertySchema &parameter : info.parameters) {
                const QRegularExpression rowPattern(
                    "\n\\|[^|]*`" + parameter.id + "`[^|]*\\| `?"
                    + QRegularExpression::escape(parameter.formatValue(parameter.defaultValue))
                    + "`? \\|");
                QVERIFY2(section.contains(rowPattern), qPrintable(info.id + ' ' + parameter.id));
            }
            for (const Preset &preset : info.presets)
                QVERIFY2(section.contains('`' + preset.id + '`'), qPrintable(preset.id));
        }
    }
};

QTEST_GUILESS_MAIN(LayoutsTest)
#include "LayoutsTest.moc"
