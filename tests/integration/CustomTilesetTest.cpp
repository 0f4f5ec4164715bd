#include "model/edits/painting/PaintEdits.h"
#include "model/edits/tilesets/ThemeEdits.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/AssetLoader.h"
#include "model/validation/ProjectChecks.h"
#include "tests/support/Corpus.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/SampleTilesets.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Returns the dungeon theme with a custom floor tileset.
ThemeBundle makeCustomTheme(const QJsonObject &tiledAttributes = {})
{
    const AutotileLayout blobLayout = getCommonLayouts()[5];
    Tileset tileset = unwrapOrAbort(labelBlock(makeSheetInLayout(blobLayout), blobLayout, {}));
    tileset.tiled = tiledAttributes;
    ThemeBundle bundle = unwrapOrAbort(loadBuiltInTheme("dungeon"));
    bundle.theme.name = "Mine";
    MaterialStyle &floorStyle = *findBy(bundle.theme.materials, &MaterialStyle::name, "floor");
    floorStyle = assignWangColor(floorStyle, tileset, tileset.wangSets.first(), 1);
    return makeThemeBundle(bundle.theme, bundle.tilesets + QList{tileset});
}

Grid<Tile> getLayerTiles(const Project &project, const QString &layerName)
{
    return findBy(project.levels.first().layers, &Layer::name, layerName)->paint.tiles;
}

} // namespace

class CustomTilesetTest : public QObject {
    Q_OBJECT

private slots:
    void generatorsUseSavedTheme()
    {
        const TemporaryDirectory directory;
        directory.writeFile("art.png", "someone else's");
        directory.writeFile("notes.json", "{}");
        QVERIFY(!saveThemeAs(makeCustomTheme(), directory.getPath("notes.json")));
        unwrapOrAbort(saveThemeAs(makeCustomTheme(), directory.getPath("mine.json")));
        const QStringList fileNames = directory.listFiles();
        unwrapOrAbort(saveThemeAs(makeCustomTheme(), directory.getPath("mine.json")));
        QCOMPARE(directory.listFiles(), fileNames);
        QCOMPARE(directory.readFile("art.png"), "someone else's");
        QCOMPARE(directory.readFile("notes.json"), "{}");

        QCOMPARE(directory.runKeepsmith("generate rooms --seed 3 -o plain.keepsmith").exitCode, 0);
        for (const QString command :
             {"generate rooms --seed 3", "generate rooms --from plain.keepsmith"}) {
            const ProcessResult result =
                directory.runKeepsmith(command + " --theme mine.json -o out.keepsmith");
            QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
            const Project project = unwrapOrAbort(openProject(directory.getPath("out.keepsmith")));
            const Scene scene(project, project.levels.first());
            QCOMPARE(scene.getTheme().name, "Mine");
            const QPoint centerCell =
                getCenterCell(scene.getLevel().rooms.getAll().front()->getBounds());
            const Tile tile =
                scene.getTiles(scene.getLevel().getLayer(LayerKind::Floor).id).at(centerCell);
            QCOMPARE(project.tilesets.value(tile.getTilesetIndex()).name, "art");
            // Loading the theme again does not add a duplicate.
            QCOMPARE(unwrapOrAbort(
                         switchTheme(project, scene.getLevel().id, directory.getPath("mine.json")))
                         .themes.size(),
                     project.themes.size());
        }
        QVERIFY(directory.runKeepsmith("new --theme gone.json -o out.tmx")
                    .expectExitCode(2)
                    .standardError.contains("gone.json"));
    }

    void materialsOfOneCornerSetBlend()
    {
        SKIP_WITHOUT_CORPUS();
        const Tileset desert =
            unwrapOrAbort(readTileset(getCorpusPath("tiled/examples/desert.tsx")));
        Project project = makeBlankProject();
        const LevelId id = project.levels.first().id;
        project = unwrapOrAbort(useTerrain(project, id, "floor", desert, "Desert", "Desert"));
        project = unwrapOrAbort(useTerrain(project, id, "water", desert, "Desert", "Brick"));
        Level level = project.levels.first();
        level = unwrapOrAbort(
            paintMaterial(level, project.getTheme(level), "floor", CellSet({1, 1, 7, 7})));
        level = unwrapOrAbort(
            paintMaterial(level, project.getTheme(level), "water", CellSet({4, 4, 1, 1})));
        const Scene scene(project, level);
        const Layer &floorLayer = level.getLayer(LayerKind::Floor);
        QCOMPARE(scene.getPattern(floorLayer, {1, 1}).labels, (WangId{0, 1, 0, 1, 0, 1, 0, 1}));
        QCOMPARE(scene.getPattern(floorLayer, {3, 4}).labels, (WangId{0, 2, 0, 2, 0, 1, 0, 1}));
        QCOMPARE(scene.getPattern(floorLayer, {4, 4}).labels, (WangId{0, 2, 0, 2, 0, 2, 0, 2}));
    }

    void wideRoadOverlappingWallsIsNotReported()
    {
        SKIP_WITHOUT_CORPUS();
        const Tileset desert =
            unwrapOrAbort(readTileset(getCorpusPath("tiled/examples/desert.tsx")));
        ProjectBuilder builder;
        builder.applyEdit(useTerrain(builder.project, builder.currentLevel, "road", desert,
                                     "Desert", "Cobblestone"));
        builder.addRoom({1, 1, 5, 1});
        builder.paintCells("road", {1, 1, 5, 1});
        QCOMPARE(
            builder.makeScene().getTiles(builder.getLayerId(LayerKind::Roads)).getBounds().height(),
            3);
        Progress progress;
        for (const Problem &problem :
             findProblems(builder.project, {builder.makeScene()}, progress))
            QVERIFY(problem.kind != Problem::Kind::RoadOffFloor);
    }

    void isometricTilesetCreatesIsometricLevel()
    {
        const TemporaryDirectory directory;
        const QJsonObject grid{{"orientation", "isometric"}, {"width", 24}, {"height", 12}};
        unwrapOrAbort(
            saveThemeAs(makeCustomTheme({{"grid", grid}}), directory.getPath("mine.json")));
        QCOMPARE(directory.runKeepsmith("new --theme mine.json -o out.keepsmith").exitCode, 0);
        const Project project = unwrapOrAbort(openProject(directory.getPath("out.keepsmith")));
        const Scene scene(project, project.levels.first());
        QVERIFY(scene.getProjection()
                == (GridProjection{GridProjection::Kind::Isometric, {24, 12}}));
        QCOMPARE(findBy(scene.getTilesets(), &Tileset::name, "art")->tileSize, QSize(24, 24));
    }

    void scriptRoutesCutsAndErasesTerrain()
    {
        const TemporaryDirectory directory;
        // In this layout, a tile id is the bit mask of the tile's connected sides.
        const AutotileLayout edgeLayout = getCommonLayouts()[2];
        Project project = makeBlankProject();
        unwrapOrAbort(findOrAddTileset(
            project, unwrapOrAbort(labelBlock(makeSheetInLayout(edgeLayout), edgeLayout, {}))));
        Progress progress;
        unwrapOrAbort(saveProject(project, directory.getPath("in.keepsmith"), progress));
        directory.writeFile(
            "road.js",
            "level.addLayer('tiles', 'Ways'); level.routeRoad('Road', [1, 1], [7, 1])\n"
            "level.cutLink('Road', [2, 1], [3, 1]); level.erase('Road', [[6, 1]])\n"
            "print([1, 2, 3, 4, 5, 6, 7].map(x => level.tileAt('Ways', [x, 1])?.id).join())");
        const ProcessResult result =
            directory.runKeepsmith("script in.keepsmith road.js -o out.keepsmith");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardOutput.trimmed() + result.standardError, "2,8,2,10,8,,0");
    }

    void scriptConnectsToExistingRoads_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("Wang color") << "level.paint('Path', [[2, 2], [2, 3]])";
        QTest::newRow("material") << "level.useTerrain('road', 'walkways.tsx', 'Path and Grass', "
                                     "'Path'); level.paint('road', [[2, 2], [2, 3], [2, 9]])";
    }

    void scriptConnectsToExistingRoads()
    {
        SKIP_WITHOUT_CORPUS();
        QFETCH(const QString, script);
        const TemporaryDirectory directory;
        for (const QString name : {"walkways.tsx", "walkways.png"})
            QVERIFY(QFile::copy(getCorpusPath("tiled/tests/wangtiles/" + name),
                                directory.getPath(name)));
        const auto writeAndOpenMap = [&](const QString &dataXml) {
            directory.writeFile(
                "in.tmx",
                QStringLiteral("<map orientation='orthogonal' width='5' height='4' tilewidth='32' "
                               "tileheight='32'>"
                               "<tileset firstgid='1' source='walkways.tsx'/>"
                               "<layer name='Ways' width='5' height='4'>%1</layer>"
                               "<layer name='Top' width='5' height='4'><data/></layer></map>")
                    .arg(dataXml)
                    .toUtf8());
            return openMapOrAbort(directory.getPath("in.tmx"));
        };
        const WangSet wangSet =
            *writeAndOpenMap("<data/>").tilesets.first().findWangSet("Path and Grass");
        const auto findTileId = [&](int mask) {
            const WangId labels = makeLabelsFromMask(wangSet, mask, wangSet.findLabel("Path"),
                                                     3 - wangSet.findLabel("Path"));
            return findBy(wangSet.tiles, &WangTile::labels, labels)->tile;
        };
        // The map has a west-east road that consists of rotated north-south tiles.
        QStringList gids(20, QString::number(findTileId(0) + 1));
        std::fill_n(gids.begin() + 5, 5, QString::number(0xa0000000U + findTileId(0x11) + 1));
        const Project originalMap =
            writeAndOpenMap("<data encoding='csv'>" + gids.join(',') + "</data>");

        directory.writeFile("paint.js", script.toUtf8());
        const ProcessResult result = directory.runKeepsmith("script in.tmx paint.js -o out.tmx");
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        const Project editedMap = openMapOrAbort(directory.getPath("out.tmx"));
        Grid<Tile> expectedTiles = getLayerTiles(originalMap, "Ways");
        expectedTiles.set({2, 1}, {0, findTileId(0x54)});
        expectedTiles.set({2, 2}, {0, findTileId(0x11)});
        expectedTiles.set({2, 3}, {0, findTileId(0x01)});
        QVERIFY(getLayerTiles(editedMap, "Ways") == expectedTiles);
        QVERIFY(getLayerTiles(editedMap, "Top").isEmpty());
        QCOMPARE(editedMap.levels.first().source.tilesets.size(), 1);
    }
};

QTEST_GUILESS_MAIN(CustomTilesetTest)
#include "CustomTilesetTest.moc"
