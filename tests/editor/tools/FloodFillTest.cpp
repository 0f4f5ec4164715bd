#include "model/edits/painting/FloodFill.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/ScriptHelpers.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

const CellSet connectedCells(QList<QPoint>{{1, 0}, {1, 1}, {2, 2}, {2, 3}, {3, 4}});

CellSet findTileCells(const Level &level, int tileId)
{
    CellSet cells;
    findBy(level.layers, &Layer::name, "Ground")->paint.tiles.forEach([&](QPoint cell, Tile tile) {
        if (tile.getId() == tileId)
            cells.add(makeCellRect(cell));
    });
    return cells;
}

void clickCellCenter(EditorFixture &editor, QPoint cell)
{
    const RenderContext renderContext = RenderContext::fromScene(editor.getDocument().getScene());
    editor.toolbox.press(
        {.position = renderContext.projection.getCellCenter(cell), .renderContext = renderContext});
    editor.releaseButton();
}

// Compares the cell outlines, so that the result is independent of GridTopology.
bool hasSharedEdge(const GridProjection &projection, QPoint firstCell, QPoint secondCell)
{
    QList<QPointF> sharedCorners;
    for (const QPointF corner : projection.getCellOutline(firstCell)) {
        if (projection.getCellOutline(secondCell).contains(corner)
            && !sharedCorners.contains(corner))
            sharedCorners.append(corner);
    }
    return sharedCorners.size() >= 2;
}

} // namespace

class FloodFillTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void fillAndWandReachConnectedCells_data()
    {
        QTest::addColumn<QString>("fileName");
        QTest::newRow("hexagonal") << "map.tmx";
        QTest::newRow("staggered") << "staggered.tmx";
    }

    void fillAndWandReachConnectedCells()
    {
        QFETCH(const QString, fileName);
        const Project map = openMapOrAbort(getSourcePath("tests/data/cases/hex-fill/" + fileName));
        const Project filledMap =
            unwrapOrAbort(evaluateScript("level.fill('Pond', [2, 2])", map)).project;
        QVERIFY(findTileCells(filledMap.levels.first(), 15) == connectedCells);

        EditorFixture editor(map);
        editor.toolbox.selectTool(ToolId::Wand);
        clickCellCenter(editor, {2, 2});
        QVERIFY(editor.getDocument().getSelectedCells() == connectedCells);

        editor.getDocument().setSelectedCells({});
        editor.toolbox.selectStamp(makeStamp(1, {7}));
        editor.toolbox.selectTool(ToolId::Fill);
        clickCellCenter(editor, {2, 2});
        QVERIFY(findTileCells(editor.getLevel(), 7) == connectedCells);
    }

    void floodFillCrossesOnlySharedEdges()
    {
        using Kind = GridProjection::Kind;
        for (const Kind kind : {Kind::Square, Kind::Isometric, Kind::Staggered, Kind::Hexagonal}) {
            for (int variant = 0; variant < 4; ++variant) {
                const GridProjection projection{
                    kind, {16, 16}, {}, variant / 2 == 1, variant % 2 == 1, 8};
                ProjectBuilder builder{makeBlankProject({8, 8})};
                builder.project.levels.first().projection = projection;
                const LayerId layer = builder.addLayer(LayerKind::Tiles, "Ground");
                const Scene emptyScene = builder.makeScene();
                for (const QPoint startCell : {QPoint(3, 3), QPoint(4, 4)}) {
                    forEachCell(expandRect(makeCellRect(startCell), 2), [&](QPoint otherCell) {
                        const Level level = paintTiles(builder.getLevel(), layer,
                                                       CellSet(QList{startCell, otherCell}),
                                                       [](QPoint) { return Tile(0, 1); });
                        const CellSet cells = findFloodFillCells(
                            emptyScene.updateFromLevel(level), *level.findLayer(layer), startCell);
                        QCOMPARE(cells.contains(otherCell),
                                 hasSharedEdge(projection, startCell, otherCell));
                    });
                }
            }
        }
    }

    void scriptCutsLinkAcrossStaggeredEdge()
    {
        Project map = openMapOrAbort(getSourcePath("tests/data/cases/terrain-click-order/map.tmx"));
        map.levels.first().projection = GridProjection{GridProjection::Kind::Staggered};
        // The cells form a straight road that runs down and to the right. Tile ids 2 and 8 are the
        // two road ends.
        QCOMPARE(getScriptValue("const cells = [[1, 0], [1, 1], [2, 2], [2, 3]];"
                                "level.paint('Pond', cells); level.cutLink('Pond', [1, 1], [2, 2]);"
                                "cells.map(cell => level.tileAt('Ground', cell).id)",
                                map),
                 "[2,8,2,8]");
    }
};

QTEST_MAIN(FloodFillTest)
#include "FloodFillTest.moc"
