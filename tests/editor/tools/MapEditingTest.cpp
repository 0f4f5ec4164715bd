#include "editor/document/SelectionCommands.h"
#include "editor/rendering/LevelImage.h"
#include "model/edits/LevelEdits.h"
#include "model/edits/tilesets/Terrain.h"
#include "model/validation/ProjectChecks.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/SampleMap.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Returns a 12x12 <layer> element. `gids` fill its top left corner, three per row.
QByteArray makeLayerXml(const QString &name, const QList<int> &gids, const QString &attributes = {})
{
    QStringList cells(144, "0");
    for (int i = 0; i < gids.size(); ++i)
        cells[i / 3 * 12 + i % 3] = QString::number(gids[i]);
    return QStringLiteral("<layer name='%1' %2><data encoding='csv'>%3</data></layer>")
        .arg(name, attributes, cells.join(','))
        .toUtf8();
}

Grid<Tile> getLayerTiles(const EditorFixture &editor, const QString &layerName)
{
    return findBy(editor.getLevel().layers, &Layer::name, layerName)->paint.tiles;
}

// Returns the drawing origin of each tile of layer "A" within `area`, by tile id, relative to the
// origin of the tile with the lowest id.
QMap<int, QPointF> getRelativeTileOrigins(const EditorFixture &editor, QRect area)
{
    QMap<int, QPointF> originsByTileId;
    getLayerTiles(editor, "A").forEachIn(area, [&](QPoint cell, Tile tile) {
        originsByTileId[tile.getId()] =
            editor.getDocument().getScene().getProjection().getTileOrigin(cell);
    });
    const QPointF firstOrigin = originsByTileId.isEmpty() ? QPointF() : originsByTileId.first();
    for (QPointF &origin : originsByTileId)
        origin -= firstOrigin;
    return originsByTileId;
}

void clickCellCenter(EditorFixture &editor, QPoint cell)
{
    const QPointF center = editor.getDocument().getScene().getProjection().getCellCenter(cell);
    const PointerState pointer{.position = center,
                               .renderContext =
                                   RenderContext::fromScene(editor.getDocument().getScene())};
    editor.toolbox.move(pointer);
    editor.toolbox.press(pointer);
    editor.releaseButton();
}

} // namespace

// Tests editing of maps that were created in another editor.
class MapEditingTest : public QObject {
    Q_OBJECT

    const TemporaryDirectory m_directory;

    Project writeAndOpenMap(const QByteArray &layersXml,
                            const QByteArray &gridAttributes = "orientation='orthogonal'")
    {
        m_directory.writeFile("sheet.png", makeSheetPng({16, 16}, 8));
        m_directory.writeFile("map.tmx",
                              "<map width='12' height='12' tilewidth='16' tileheight='16' "
                                  + gridAttributes
                                  + "><tileset firstgid='1' name='s' tilewidth='16' "
                                    "tileheight='16'><image source='sheet.png'/></tileset>"
                                  + layersXml + "</map>");
        return openMapOrAbort(m_directory.getPath("map.tmx"));
    }

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void pasteAndStampKeepShapeOnStaggeredGrid_data()
    {
        QTest::addColumn<QByteArray>("gridAttributes");
        for (const QByteArray axis : {"x", "y"}) {
            for (const QByteArray index : {"odd", "even"})
                QTest::newRow(axis + index) << "orientation='hexagonal' hexsidelength='8' "
                                               "staggeraxis='"
                                                   + axis + "' staggerindex='" + index + "'";
        }
    }

    void pasteAndStampKeepShapeOnStaggeredGrid()
    {
        QFETCH(const QByteArray, gridAttributes);
        EditorFixture editor(
            writeAndOpenMap(makeLayerXml("A", {1, 2, 0, 3, 4, 0, 5, 6}), gridAttributes));
        const QRect source(0, 0, 2, 3);
        const QRect target(4, 4, 8, 8);
        const RenderContext renderContext =
            RenderContext::fromScene(editor.getDocument().getScene());
        editor.getDocument().setSelectedCells(CellSet(source));
        const Project clipboardData = *makeClipboardData(editor.getDocument());
        editor.getDocument().setSelectedCells({});
        for (const QPoint cell : {QPoint(7, 7), QPoint(8, 7), QPoint(7, 8), QPoint(8, 8)}) {
            editor.toolbox.beginPasting(clipboardData);
            clickCellCenter(editor, cell);
            QCOMPARE(getRelativeTileOrigins(editor, target),
                     getRelativeTileOrigins(editor, source));
            editor.undoLastEdit();

            editor.toolbox.selectTool(ToolId::Picker);
            editor.toolbox.press({.position = renderContext.projection.getCellCenter({0, 0}),
                                  .renderContext = renderContext});
            editor.toolbox.move({.position = renderContext.projection.getCellCenter({1, 2}),
                                 .renderContext = renderContext});
            editor.releaseButton();
            clickCellCenter(editor, cell);
            QCOMPARE(getRelativeTileOrigins(editor, target),
                     getRelativeTileOrigins(editor, source));
            editor.undoLastEdit();
        }
    }

    void unalignedObjectRotatesInPlace()
    {
        EditorFixture editor(
            writeAndOpenMap("<objectgroup><object id='1' x='45' y='31' width='40' height='20'/>"
                            "</objectgroup>"));
        const auto getObjectArea = [&] { return editor.getLevel().objects[{1}].area; };
        const QRectF areaBefore = getObjectArea();
        editor.getDocument().setSelection({.objects = {{1}}});
        rotateSelection(editor.getDocument(), flipHorizontal);
        QCOMPARE(getObjectArea(), areaBefore);
        rotateSelection(editor.getDocument(), rotationClockwise);
        QCOMPARE(getObjectArea().center(), areaBefore.center());
        QCOMPARE(getObjectArea().size(), areaBefore.size().transposed());
    }

    void cutAndPasteUseCurrentLayer()
    {
        EditorFixture editor(writeAndOpenMap(makeLayerXml("A", {1}) + makeLayerXml("B", {2})));
        const auto selectLayer = [&](const char *name) {
            editor.getDocument().setCurrentLayer(
                findBy(editor.getLevel().layers, &Layer::name, name)->id);
        };
        selectLayer("A");
        editor.getDocument().setSelectedCells(CellSet(makeCellRect({0, 0})));
        cutSelection(editor.getDocument());
        editor.waitForJobs();
        selectLayer("B");
        editor.toolbox.beginPasting(unwrapOrAbort(readClipboardData()));
        editor.click({5, 5});
        QVERIFY(getLayerTiles(editor, "A").isEmpty());
        QCOMPARE(getLayerTiles(editor, "B").at({0, 0}).getId(), 1);
        QCOMPARE(getLayerTiles(editor, "B").at({5, 5}), Tile(0, 0));
    }

    void shrinkingCropsMap()
    {
        const Project map = writeAndOpenMap(makeLayerXml("A", {1, 2, 3, 4, 5, 6, 7, 8}));
        const Level croppedLevel = unwrapOrAbort(resizeLevel(map.levels.first(), {2, 2}));
        QCOMPARE(croppedLevel.bounds, QRect(0, 0, 2, 2));
        QCOMPARE(croppedLevel.layers.first().paint.tiles.getBounds(), croppedLevel.bounds);
        QCOMPARE(croppedLevel.layers.first().paint.tiles.at({1, 1}).getId(), 4);
    }

    void halfPixelOffsetLeavesNoSeams()
    {
        Progress progress;
        const auto renderWithOffset = [&](const QString &offset) {
            const Project map =
                writeAndOpenMap(makeLayerXml("A", {1, 2, 3}, "offsetx='" + offset + "'"));
            return unwrapOrAbort(renderLevelImage({map, map.levels.first()}, {}, progress));
        };
        QCOMPARE(renderWithOffset("8.5"), renderWithOffset("9"));
    }

    void reportsTileMissingFromTileset()
    {
        const Project map = writeAndOpenMap(makeLayerXml("A", {8, 9, 99}));
        Progress progress;
        const QList<Problem> problems = findProblems(map, {{map, map.levels.first()}}, progress);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems.first().kind, Problem::Kind::MissingTile);
        QCOMPARE(problems.first().cell, QPoint(1, 0));
    }

    void isometricProjectionConvertsEveryThemeTileset()
    {
        Project project = makeBlankProject();
        Tileset largeTileset = project.tilesets.first().fitToProjection({.cellSize = {32, 32}});
        largeTileset.name = "large";
        project.tilesets.append(largeTileset);
        project.themes.first().tilesets.append("large");
        project = project.replaceLevel(unwrapOrAbort(setProjectionKind(
            project, {project, project.levels.first()}, GridProjection::Kind::Isometric)));
        const Scene scene(project, project.levels.first());
        QCOMPARE_GE(scene.getTilesets().size(), 2);
        for (const Tileset &tileset : scene.getTilesets())
            QCOMPARE(getTilesetProjection(tileset),
                     (GridProjection{GridProjection::Kind::Isometric, {64, 32}}));
    }

    void convertInPlacePrintsNoWarning()
    {
        writeAndOpenMap(makeLayerXml("A", {1}));
        const ProcessResult result = m_directory.runKeepsmith("convert map.tmx map.tmx");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardError, "");
    }

    void exportedMapRendersLikeSourceLevel()
    {
        for (const char *command :
             {"generate dungeon --seed 3 -o a.keepsmith", "convert a.keepsmith a.tmx",
              "convert a.keepsmith one.png", "convert a.tmx other.png"})
            QCOMPARE(m_directory.runKeepsmith(command).exitCode, 0);
        QCOMPARE(countDifferentPixels(QImage(m_directory.getPath("one.png")),
                                      QImage(m_directory.getPath("other.png"))),
                 0);
    }
};

QTEST_MAIN(MapEditingTest)
#include "MapEditingTest.moc"
