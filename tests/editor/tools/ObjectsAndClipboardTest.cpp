#include "editor/document/SelectionCommands.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "tests/editor/EditorFixture.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

Object getSelectedObject(const EditorFixture &editor)
{
    const std::set<ObjectId> &ids = editor.getSelection().objects;
    return ids.size() == 1 ? editor.getLevel().objects[*ids.begin()] : Object();
}

void selectObjectShape(EditorFixture &editor, Shape shape)
{
    editor.toolbox.selectTool(ToolId::Object);
    editor.toolbox.setOption(&ToolOptions::objectType, "");
    editor.toolbox.setOption(&ToolOptions::objectShape, shape);
}

struct FurnishedRoomBuilder : ProjectBuilder {
    FurnishedRoomBuilder() { paintCells("water", {3, 1, 1, 1}); }

    RoomId room = addRoom({1, 1, 3, 3});
    ObjectId monster = addObject(ObjectType::monster, {1, 3});
};

} // namespace

class ObjectsAndClipboardTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void dragCreatesAndResizesSpawner()
    {
        EditorFixture editor;
        editor.toolbox.selectTool(ToolId::Spawner);
        QCOMPARE(editor.checkDrag({2, 2}, {5, 4}), "");
        QCOMPARE(getSelectedObject(editor).type, ObjectType::spawner);
        QCOMPARE(getSelectedObject(editor).area, QRectF(2, 2, 4, 3));
        editor.toolbox.selectTool(ToolId::Select);
        QCOMPARE(editor.checkDragAt({2, 2}, {1, 0}), "");
        QCOMPARE(getSelectedObject(editor).area, QRectF(1, 0, 5, 5));
    }

    void markerIsPlacedAtReleaseAndCanBeMoved()
    {
        const FurnishedRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.toolbox.selectTool(ToolId::Object);
        QCOMPARE(editor.checkDrag({9, 9}, {2, 2}), "");
        QCOMPARE(getSelectedObject(editor).area, QRectF(2, 2, 1, 1));
        QCOMPARE(getSelectedObject(editor).room, builder.room);
        editor.toolbox.selectTool(ToolId::Select);
        QCOMPARE(editor.checkDrag({2, 2}, {9, 2}), "");
        QCOMPARE(getSelectedObject(editor).room, RoomId());
    }

    void dragCreatesBasicShapes()
    {
        for (const Shape shape :
             {Shape::Rectangle, Shape::Ellipse, Shape::Point, Shape::Text, Shape::Tile}) {
            EditorFixture editor;
            editor.toolbox.selectStamp(makeStamp(1, {3}));
            selectObjectShape(editor, shape);
            QCOMPARE(editor.checkDrag({2, 2}, {5, 4}), "");
            QCOMPARE(getSelectedObject(editor).shape, shape);
            QCOMPARE(getSelectedObject(editor).area,
                     shape == Shape::Point ? QRectF(5.5, 4.5, 0, 0) : QRectF(2, 2, 4, 3));
        }
    }

    void clicksCreateOutlineAndDragMovesVertex()
    {
        for (const Shape shape : {Shape::Polygon, Shape::Polyline}) {
            EditorFixture editor;
            selectObjectShape(editor, shape);
            editor.click({20, 20});
            editor.toolbox.cancel();
            editor.click({1, 1});
            editor.click({5, 1});
            QCOMPARE(editor.checkSingleUndoStep([&] { editor.doubleClick({5, 4}); }), "");
            QCOMPARE(getSelectedObject(editor).points, QPolygonF({{0, 0}, {4, 0}, {4, 3}}));
            editor.toolbox.selectTool(ToolId::Select);
            QCOMPARE(editor.checkDrag({5, 4}, {7, 6}), "");
            QCOMPARE(getSelectedObject(editor).points, QPolygonF({{0, 0}, {4, 0}, {6, 5}}));
        }
    }

    void rejectedOutlineKeepsVertices()
    {
        EditorFixture editor;
        editor.setLayerFlag(LayerKind::Objects, &Layer::isLocked, true);
        selectObjectShape(editor, Shape::Polygon);
        for (const QPoint corner : {QPoint(1, 1), QPoint(5, 1), QPoint(5, 4)})
            editor.click(corner);
        QVERIFY(editor.getRejectionReason([&] { editor.toolbox.confirm(); }).contains("locked"));
        editor.setLayerFlag(LayerKind::Objects, &Layer::isLocked, false);
        QCOMPARE(editor.checkSingleUndoStep([&] { editor.toolbox.confirm(); }), "");
    }

    void twoClicksLinkPortalsWithinOrBetweenLevels()
    {
        ProjectBuilder builder;
        const LevelId cellar = builder.addLevel("Cellar");
        EditorFixture editor(builder.project);
        editor.toolbox.selectTool(ToolId::Portal);
        editor.click({20, 20});
        editor.toolbox.cancel();
        editor.click({1, 1});
        QCOMPARE(editor.checkClick({8, 1}), "");
        editor.click({1, 5});
        editor.getDocument().setCurrentLevel(cellar);
        QCOMPARE(editor.checkClick({3, 3}), "");

        editor.toolbox.selectTool(ToolId::Select);
        editor.doubleClick({3, 3});
        QCOMPARE(editor.getLevel().id, LevelId{1});
        QCOMPARE(getSelectedObject(editor).getCellBounds(), makeCellRect({1, 5}));
        editor.doubleClick({1, 1});
        QCOMPARE(getSelectedObject(editor).getCellBounds(), makeCellRect({8, 1}));
    }

    void lockedOrHiddenLayerBlocksObjectEdits()
    {
        for (const bool isLocked : {true, false}) {
            ProjectBuilder builder;
            builder.addObject(ObjectType::portal, {3, 3});
            EditorFixture editor(builder.project);
            editor.click({3, 3});
            copySelection(editor.getDocument());
            editor.setLayerFlag(LayerKind::Objects, isLocked ? &Layer::isLocked : &Layer::isVisible,
                                isLocked);
            QVERIFY(editor.getSelection().isEmpty());
            editor.click({3, 3});
            editor.drag({0, 0}, {6, 6}, Qt::ShiftModifier);
            QVERIFY(editor.getSelection().isEmpty());

            const QString expectedReason = isLocked ? "locked" : "hidden";
            editor.toolbox.selectTool(ToolId::Spawner);
            QVERIFY(
                editor.getRejectionReason([&] { editor.click({8, 8}); }).contains(expectedReason));
            editor.toolbox.beginPasting(unwrapOrAbort(readClipboardData()));
            QVERIFY(
                editor.getRejectionReason([&] { editor.click({8, 8}); }).contains(expectedReason));
        }
    }

    void pastesCutRoomRotatedIntoAnotherLevel()
    {
        FurnishedRoomBuilder builder;
        const LevelId cellar = builder.addLevel("Cellar");
        EditorFixture editor(builder.project);
        editor.click({2, 2});
        QCOMPARE(editor.checkSingleUndoStep([&] { cutSelection(editor.getDocument()); }), "");
        QCOMPARE(editor.getLevel().objects.size(), 0);

        editor.toolbox.beginPasting(unwrapOrAbort(readClipboardData()));
        editor.getDocument().setCurrentLevel(cellar);
        editor.toolbox.applyOrientation(rotationClockwise);
        QCOMPARE(editor.checkClick({6, 6}), "");
        QCOMPARE(editor.renderAscii({4, 4, 5, 5}), joinRows({"#####", //
                                                             "#...#", //
                                                             "#...#", //
                                                             "#..~#", //
                                                             "#####"}));
        QCOMPARE(editor.getLevel().objects.getAll().front()->getCellBounds(), makeCellRect({5, 5}));
        QCOMPARE(editor.toolbox.getCurrentTool(), ToolId::Select);
    }

    void pastesCellsAndTilesIntoProjectWithAnotherTheme()
    {
        EditorFixture editor(FurnishedRoomBuilder().project);
        editor.toolbox.selectStamp(makeStamp(1, {3}));
        editor.click({2, 2});
        const Tileset tileset = editor.getProject().tilesets.first();
        editor.toolbox.selectTool(ToolId::SelectCells);
        editor.drag({0, 0}, {4, 4});
        copySelection(editor.getDocument());
        const QString expectedAscii = editor.renderAscii({0, 0, 5, 5});

        editor.openProject(makeBlankProject({16, 16}, "overworld"));
        editor.toolbox.beginPasting(unwrapOrAbort(readClipboardData()));
        QCOMPARE(editor.checkClick({7, 7}), "");
        QCOMPARE(editor.renderAscii({5, 5, 5, 5}), expectedAscii);
        QCOMPARE(editor.getLevel().theme, "overworld");
        const Tile tile = editor.getLayer(LayerKind::Tiles).paint.tiles.at({7, 7});
        QCOMPARE(tile.getId(), 3);
        QVERIFY(editor.getProject().tilesets[tile.getTilesetIndex()].image == tileset.image);
    }

    void pasteRestoresCutCells()
    {
        ProjectBuilder builder{makeBlankProject({16, 16}, "overworld")};
        builder.paintCells("sand", {1, 1, 3, 3});
        builder.paintCells("road", {1, 2, 3, 1});
        EditorFixture editor(builder.project);
        const QString expectedAscii = editor.renderAscii({0, 0, 5, 5});
        editor.getDocument().setSelectedCells(CellSet({1, 1, 3, 3}));
        QCOMPARE(editor.checkSingleUndoStep([&] { cutSelection(editor.getDocument()); }), "");
        QCOMPARE(editor.renderAscii({0, 0, 5, 5}).count('-'), 25);
        editor.toolbox.beginPasting(unwrapOrAbort(readClipboardData()));
        editor.click({2, 2});
        QCOMPARE(editor.renderAscii({0, 0, 5, 5}), expectedAscii);
    }

    void rejectsCutOfUncopyableSelection()
    {
        FurnishedRoomBuilder builder;
        const CorridorId corridor =
            builder.connectRooms(builder.room, builder.addRoom({12, 1, 3, 3}));
        EditorFixture editor(builder.project);
        editor.getDocument().setSelection({.corridors = {corridor}});
        QVERIFY(editor.getRejectionReason([&] { cutSelection(editor.getDocument()); })
                    .contains("its two rooms"));
    }

    void shiftPlacesPrefabRepeatedlyUntilEscape()
    {
        FurnishedRoomBuilder builder;
        builder.applyEdit(savePrefab(builder.project, builder.getLevel(), {{builder.room}}, "Den"));
        EditorFixture editor(builder.project);
        editor.toolbox.beginPasting(
            copyPrefab(editor.getProject(), editor.getProject().prefabs.first()));
        QCOMPARE(editor.checkClick({10, 10}, Qt::ShiftModifier), "");
        QCOMPARE(editor.checkClick({10, 10}, Qt::ShiftModifier), "");
        editor.toolbox.cancel();
        editor.click({20, 20});
        QCOMPARE(editor.getLevel().rooms.size(), 3);
        QCOMPARE(editor.getLevel().objects.size(), 3);
    }
};

QTEST_MAIN(ObjectsAndClipboardTest)
#include "ObjectsAndClipboardTest.moc"
