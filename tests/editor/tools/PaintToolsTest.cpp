#include "editor/document/SelectionCommands.h"
#include "tests/editor/EditorFixture.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// An editor with `tool` and `material` selected, by default on a level that is filled with grass.
struct PaintFixture : EditorFixture {
    PaintFixture(ToolId tool, const QString &material,
                 const ProjectBuilder &builder = makeGrassLevel())
        : EditorFixture(builder.project)
    {
        toolbox.selectTool(tool);
        toolbox.selectMaterial(material);
    }

    static ProjectBuilder makeGrassLevel()
    {
        ProjectBuilder builder{makeBlankProject({32, 24}, "overworld")};
        builder.paintCells("grass", {0, 0, 32, 24});
        return builder;
    }

    // Returns the top left `width` by `height` cells as ASCII, with spaces between the rows.
    QString renderRows(int width, int height) const
    {
        return renderAscii({0, 0, width, height}).simplified();
    }
    Tile getTile(LayerKind kind, QPoint cell) const
    {
        return getDocument().getScene().getTiles(getLayer(kind).id).at(cell);
    }
};

} // namespace

class PaintToolsTest : public QObject {
    Q_OBJECT

private slots:
    void fastStrokeLeavesNoGaps()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        QCOMPARE(editor.checkDrag({0, 0}, {20, 9}), "");
        QCOMPARE(editor.renderRows(32, 24).count(':'), 30);
        editor.toolbox.selectTool(ToolId::Wand);
        editor.click({0, 0});
        QVERIFY(editor.getDocument().getSelectedCells().contains({20, 9}));
    }

    void largeBrushIsRound()
    {
        PaintFixture editor(ToolId::Brush, "water");
        editor.toolbox.setOption(&ToolOptions::brushSize, 5);
        QCOMPARE(editor.checkDrag({2, 2}, {3, 2}), "");
        QCOMPARE(editor.renderRows(7, 5), ",~~~~,, ~~~~~~, ~~~~~~, ~~~~~~, ,~~~~,,");
    }

    void shiftDrawsLineFromLastStrokeInSameLevel()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        const LevelId cellar = builder.addLevel("Cellar");
        PaintFixture editor(ToolId::Brush, "sand", builder);
        editor.click({1, 0});
        QCOMPARE(editor.checkClick({4, 0}, Qt::ShiftModifier), "");
        QCOMPARE(editor.renderRows(6, 1), ",::::,");
        editor.getDocument().setCurrentLevel(cellar);
        editor.click({1, 0}, Qt::ShiftModifier);
        QCOMPARE(editor.renderRows(6, 1), "-:----");
    }

    void stampRepeatsAlongStrokeOnNewTileLayer()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        editor.toolbox.selectStamp(makeStamp(2, {1, 2, 3, -1}));
        QCOMPARE(editor.checkDrag({4, 4}, {6, 4}), "");
        const Grid<Tile> tiles =
            editor.getDocument().getScene().getTiles(editor.getLayer(LayerKind::Tiles).id);
        QCOMPARE(tiles.getBounds().size(), QSize(4, 2));
        QVERIFY(tiles.read(tiles.getBounds()).getValues()
                == makeStamp(4, {1, 2, 1, 2, 3, -1, 3, -1}).getValues());
    }

    void flipsStampWithEmptyCorner()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        editor.toolbox.selectStamp(makeStamp(2, {-1, 2}));
        editor.toolbox.applyOrientation(flipHorizontal);
        QVERIFY(editor.toolbox.getOptions().stamp[QPoint(0, 0)] == Tile(0, 2, flipHorizontal));
        editor.toolbox.applyOrientation(rotationClockwise);
        QCOMPARE(editor.checkClick({4, 4}), "");
        const Grid<Tile> tiles = editor.getLayer(LayerKind::Tiles).paint.tiles;
        QVERIFY(tiles.at(tiles.getBounds().topLeft())
                == Tile(0, 2, flipHorizontal.composeWith(rotationClockwise)));
    }

    void randomModePicksTilesFromStamp()
    {
        PaintFixture editor(ToolId::Shape, "sand");
        editor.toolbox.selectStamp(makeStamp(2, {1, 2, 3, -1}));
        editor.toolbox.setOption(&ToolOptions::isRandom, true);
        QCOMPARE(editor.checkDrag({0, 0}, {7, 7}), "");
        QSet<int> tileIds;
        forEachCell({0, 0, 8, 8}, [&](QPoint cell) {
            tileIds.insert(editor.getTile(LayerKind::Tiles, cell).getId());
        });
        QCOMPARE(tileIds, QSet({1, 2, 3}));
    }

    void randomModeScattersPlantsOnFreeGround()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        builder.paintCells("water", {0, 0, 20, 1});
        builder.paintCells("road", {0, 1, 20, 1});
        PaintFixture editor(ToolId::Shape, "tree", builder);
        editor.toolbox.setOption(&ToolOptions::isRandom, true);
        QCOMPARE(editor.checkDrag({0, 0}, {19, 11}), "");
        QVERIFY(!editor.renderRows(20, 2).contains('*'));
        QCOMPARE_GT(editor.renderRows(20, 12).count('*'), 20);
        QCOMPARE_LT(editor.renderRows(20, 12).count('*'), 70);
    }

    void shapesAreFilledOrHollow()
    {
        const auto drawShape = [](ShapeKind shapeKind, bool isFilled, QPoint to,
                                  EditorFixture::Modifiers modifiers = {}) {
            PaintFixture editor(ToolId::Shape, "sand");
            editor.toolbox.setOption(&ToolOptions::shapeKind, shapeKind);
            editor.toolbox.setOption(&ToolOptions::isFilled, isFilled);
            const QString error = editor.checkDrag({0, 0}, to, modifiers);
            return error + editor.renderRows(5, 4);
        };
        QCOMPARE(drawShape(ShapeKind::Line, true, {3, 0}), "::::, ,,,,, ,,,,, ,,,,,");
        QCOMPARE(drawShape(ShapeKind::Rectangle, false, {3, 2}), "::::, :,,:, ::::, ,,,,,");
        QCOMPARE(drawShape(ShapeKind::Rectangle, true, {2, 0}, Qt::ShiftModifier),
                 ":::,, :::,, :::,, ,,,,,");
        QCOMPARE(drawShape(ShapeKind::Ellipse, true, {3, 3}), ",::,, ::::, ::::, ,::,,");
    }

    void largeShapeIsPaintedOnReleaseUnlessLevelChanged()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        const LevelId cellar = builder.addLevel("Cellar");
        PaintFixture editor(ToolId::Shape, "sand", builder);
        editor.beginDrag({0, 0}, {260, 260});
        editor.getDocument().setCurrentLevel(cellar);
        editor.releaseButton();
        QCOMPARE(editor.getUndoIndex(), 0);
        QCOMPARE(editor.checkSingleUndoStep([&] { editor.drag({0, 0}, {260, 260}); }), "");
        QCOMPARE(editor.renderAscii({259, 260, 3, 1}), joinRows({"::-"}));
    }

    void fillStopsAtDifferentMaterial()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        builder.paintCells("water", {2, 0, 1, 24});
        PaintFixture editor(ToolId::Fill, "sand", builder);
        QCOMPARE(editor.checkClick({0, 20}), "");
        QCOMPARE(editor.renderRows(4, 2), "::~, ::~,");
        QVERIFY(
            editor.getRejectionReason([&] { editor.click({-5, 0}); }).contains("within the level"));
    }

    void eraserUsesRightClickedLayer()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        builder.paintCells("road", {0, 0, 5, 1});
        PaintFixture editor(ToolId::Eraser, "sand", builder);
        editor.toolbox.press({getCellCenter({0, 0})}, Qt::RightButton);
        editor.releaseButton();
        QCOMPARE(editor.checkDrag({1, 0}, {3, 0}), "");
        QCOMPARE(editor.renderRows(5, 1), "=,,,=");
        QVERIFY(
            editor.getRejectionReason([&] { editor.click({2, 0}); }).contains("nothing to erase"));
    }

    void pickerSelectsMaterialOrStamp()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        editor.toolbox.selectTool(ToolId::Picker);
        editor.click({3, 3});
        QCOMPARE(editor.toolbox.getOptions().material, "grass");
        QCOMPARE(editor.toolbox.getCurrentTool(), ToolId::Brush);
        editor.toolbox.selectTool(ToolId::Picker);
        editor.drag({3, 3}, {5, 4});
        QCOMPARE(editor.toolbox.getOptions().stamp.getArea(), QRect(0, 0, 3, 2));
        QVERIFY(editor.toolbox.getOptions().getFirstTile()
                == editor.getTile(LayerKind::Floor, {3, 3}));
        QCOMPARE(editor.getUndoIndex(), 0);

        editor.openProject(makeBlankProject());
        QVERIFY2(!editor.toolbox.getOptions().usesStamp,
                 "The stamp must be reset, because its tiles belong to the previous project.");
    }

    void pinOverridesAutotilingUntilRemoved()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        const Tile autotiledTile = editor.getTile(LayerKind::Floor, {3, 3});
        editor.toolbox.selectTool(ToolId::Pin);
        editor.toolbox.selectStamp(makeStamp(1, {autotiledTile.getId() + 1}));
        QCOMPARE(editor.checkClick({3, 3}), "");
        QVERIFY(editor.getTile(LayerKind::Floor, {3, 3}) == Tile(0, autotiledTile.getId() + 1));
        QCOMPARE(editor.checkClick({3, 3}, Qt::ShiftModifier), "");
        QVERIFY(editor.getTile(LayerKind::Floor, {3, 3}) == autotiledTile);
    }

    void roadIsOneCellWideAndLinksCanBeCut()
    {
        PaintFixture editor(ToolId::Road, "road");
        editor.toolbox.setOption(&ToolOptions::brushSize, 5);
        QCOMPARE(editor.checkDrag({0, 1}, {3, 1}), "");
        QCOMPARE(editor.renderRows(5, 3), ",,,,, ====, ,,,,,");

        const Tile linkedTile = editor.getTile(LayerKind::Roads, {1, 1});
        editor.toolbox.selectTool(ToolId::Cut);
        QCOMPARE(editor.checkSingleUndoStep([&] { editor.beginDragAt({1.9, 1.5}, {1.9, 1.5}); }),
                 "");
        QVERIFY(editor.getTile(LayerKind::Roads, {1, 1}) != linkedTile);
        QCOMPARE(editor.checkSingleUndoStep([&] { editor.beginDragAt({2.1, 1.5}, {2.1, 1.5}); }),
                 "");
        QVERIFY(editor.getTile(LayerKind::Roads, {1, 1}) == linkedTile);
    }

    void routeAvoidsWallsAndBridgesWater()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        builder.paintCells("wall", {2, 0, 1, 3});
        builder.paintCells("water", {5, 0, 1, 24});
        PaintFixture editor(ToolId::Route, "road", builder);
        editor.click({9, 9});
        editor.toolbox.cancel();
        editor.click({0, 1});
        QCOMPARE(editor.checkClick({7, 1}), "");
        QCOMPARE(editor.renderAscii({2, 0, 1, 4}).simplified(), "# # # =");
        QCOMPARE(editor.renderRows(32, 24).count('B'), 1);
    }

    void routeFollowsExistingRoad()
    {
        ProjectBuilder builder = PaintFixture::makeGrassLevel();
        builder.paintCells("road", {0, 2, 21, 1});
        PaintFixture editor(ToolId::Route, "road", builder);
        editor.click({0, 0});
        QCOMPARE(editor.checkClick({20, 0}), "");
        QCOMPARE(editor.renderRows(32, 24).count('='), 21 + 4);
    }

    void cellSelectionMasksPainting()
    {
        PaintFixture editor(ToolId::Brush, "sand");
        editor.toolbox.selectTool(ToolId::SelectCells);
        editor.drag({1, 0}, {3, 0});
        editor.drag({5, 0}, {6, 0}, Qt::ShiftModifier);
        editor.click({2, 0}, Qt::ControlModifier);
        editor.toolbox.selectTool(ToolId::Brush);
        QCOMPARE(editor.checkDrag({0, 0}, {7, 0}), "");
        QCOMPARE(editor.renderRows(8, 1), ",:,:,::,");

        editor.toolbox.selectTool(ToolId::Wand);
        editor.click({5, 0});
        editor.toolbox.selectTool(ToolId::Fill);
        editor.toolbox.selectMaterial("water");
        QCOMPARE(editor.checkClick({0, 0}, Qt::ShiftModifier), "");
        QCOMPARE(editor.renderRows(8, 1), ",:,:,~~,");
        QCOMPARE(editor.checkSingleUndoStep([&] { deleteSelection(editor.getDocument()); }), "");
        QCOMPARE(editor.renderRows(8, 1), ",:,:,--,");
    }

    void lockedOrHiddenLayerRejectsEveryTool()
    {
        for (const bool isLocked : {true, false}) {
            PaintFixture editor(ToolId::Brush, "sand");
            editor.setLayerFlag(LayerKind::Floor, isLocked ? &Layer::isLocked : &Layer::isVisible,
                                isLocked);
            editor.setLayerFlag(LayerKind::Roads, isLocked ? &Layer::isLocked : &Layer::isVisible,
                                isLocked);
            const QString expectedReason = isLocked ? "locked" : "hidden";
            for (const ToolId tool : {ToolId::Brush, ToolId::Shape, ToolId::Fill, ToolId::Eraser,
                                      ToolId::Road, ToolId::Route, ToolId::Cut}) {
                editor.toolbox.selectTool(tool);
                QVERIFY(editor.getRejectionReason([&] { editor.drag({1, 1}, {3, 3}); })
                            .contains(expectedReason));
            }
            editor.getDocument().setSelectedCells(CellSet({0, 0, 4, 4}));
            QVERIFY(editor.getRejectionReason([&] { deleteSelection(editor.getDocument()); })
                        .contains(expectedReason));
        }
    }
};

QTEST_GUILESS_MAIN(PaintToolsTest)
#include "PaintToolsTest.moc"
