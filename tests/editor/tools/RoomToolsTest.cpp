#include "editor/document/SelectionCommands.h"
#include "tests/editor/EditorFixture.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

struct TwoRoomBuilder : ProjectBuilder {
    RoomId west = addRoom({2, 2, 5, 5});
    RoomId east = addRoom({16, 2, 5, 5});
    CorridorId corridor = connectRooms(west, east);
    ObjectId monster = addObject(ObjectType::monster, {3, 3});
};

} // namespace

class RoomToolsTest : public QObject {
    Q_OBJECT

private slots:
    void dragDrawsRoomButClickDoesNot()
    {
        EditorFixture editor;
        editor.toolbox.selectTool(ToolId::Room);
        editor.click({1, 1});
        QCOMPARE(editor.getUndoIndex(), 0);
        QCOMPARE(editor.checkDrag({1, 1}, {2, 1}), "");
        QCOMPARE(editor.renderAscii({0, 0, 5, 3}), joinRows({"####-", //
                                                             "#..#-", //
                                                             "####-"}));
        QCOMPARE(editor.getSelection().rooms.size(), 1U);
    }

    void dragDrawsPresetShape()
    {
        for (const RoomPreset preset :
             {RoomPreset::Round, RoomPreset::Cross, RoomPreset::Octagon}) {
            EditorFixture editor;
            editor.toolbox.selectTool(ToolId::Room);
            editor.toolbox.setOption(&ToolOptions::preset, preset);
            QCOMPARE(editor.checkDrag({9, 9}, {1, 1}), "");
            QVERIFY(getFloorCells(*editor.getLevel().findRoomAt({5, 5}))
                    == makePresetFloor(preset, {1, 1, 9, 9}));
        }
    }

    void shiftAddsToRoomAndControlSubtracts()
    {
        EditorFixture editor;
        editor.toolbox.selectTool(ToolId::Room);
        editor.drag({1, 1}, {3, 2});
        QCOMPARE(editor.checkDrag({3, 2}, {5, 2}, Qt::ShiftModifier), "");
        QCOMPARE(editor.checkDrag({0, 0}, {1, 1}, Qt::ControlModifier), "");
        QCOMPARE(editor.renderAscii({0, 0, 7, 4}), joinRows({"-####--", //
                                                             "##..###", //
                                                             "#.....#", //
                                                             "#######"}));
    }

    void rejectsOverlappingRoom()
    {
        EditorFixture editor(TwoRoomBuilder().project);
        editor.toolbox.selectTool(ToolId::Room);
        QVERIFY(editor.getRejectionReason([&] { editor.drag({0, 0}, {4, 4}); })
                    .contains("would overlap"));
    }

    void dragBetweenRoomsCreatesCorridor()
    {
        ProjectBuilder builder;
        builder.addRoom({1, 1, 1, 1});
        builder.addRoom({7, 1, 1, 1});
        EditorFixture editor(builder.project);
        editor.toolbox.selectTool(ToolId::Corridor);
        editor.toolbox.setOption(&ToolOptions::corridorWidth, 1);
        editor.drag({1, 1}, {4, 8});
        QCOMPARE(editor.getUndoIndex(), 0);
        QCOMPARE(editor.checkDrag({1, 1}, {7, 1}), "");
        QCOMPARE(editor.renderAscii({0, 0, 9, 3}), joinRows({"#########", //
                                                             "#.+...+.#", //
                                                             "#########"}));
        QCOMPARE(editor.getSelection().corridors.size(), 1U);
    }

    void dragMovesRoomWithContentsAndCorridor()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        QCOMPARE(editor.checkDrag({5, 5}, {6, 15}), "");
        QCOMPARE(editor.getRoomBounds(builder.west), QRect(3, 12, 5, 5));
        QCOMPARE(editor.getLevel().objects[builder.monster].getCellBounds(), makeCellRect({4, 13}));
        QCOMPARE(findDungeonDefect(editor.getProject(), editor.getLevel()), "");
    }

    void shiftSelectedRoomsMoveTogether()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.click({5, 5});
        editor.click({18, 4}, Qt::ShiftModifier);
        QCOMPARE(editor.checkDrag({5, 5}, {5, 10}), "");
        QCOMPARE(editor.getRoomBounds(builder.west), QRect(2, 7, 5, 5));
        QCOMPARE(editor.getRoomBounds(builder.east), QRect(16, 7, 5, 5));
        editor.click({18, 9});
        QVERIFY(editor.getSelection() == EntitySelection{{builder.east}});
    }

    void roomDroppedOnAnotherIsPlacedAdjacent()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        QCOMPARE(editor.checkDrag({4, 4}, {18, 4}), "");
        QCOMPARE(editor.getRoomBounds(builder.east), QRect(16, 2, 5, 5));
        QVERIFY(expandRect(editor.getRoomBounds(builder.west), 4)
                    .intersects(editor.getRoomBounds(builder.east)));
        QCOMPARE(editor.getLevel().objects[builder.monster].room, builder.west);
        QCOMPARE(findDungeonDefect(editor.getProject(), editor.getLevel()), "");
    }

    void handlesResizeRoomWithoutInverting()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.click({18, 4});
        QCOMPARE(editor.checkDragAt({21, 7}, {24, 9}), "");
        QCOMPARE(editor.getRoomBounds(builder.east), QRect(16, 2, 8, 7));
        QCOMPARE(editor.checkDragAt({20, 2}, {20, 30}), "");
        QCOMPARE(editor.getRoomBounds(builder.east), QRect(16, 8, 8, 1));
    }

    void marqueeSelectsEnclosedRooms()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.beginDrag({0, 0}, {25, 10});
        editor.toolbox.cancel();
        editor.releaseButton();
        QVERIFY(editor.getSelection().isEmpty());
        editor.drag({0, 0}, {8, 10});
        QVERIFY(editor.getSelection() == EntitySelection{{builder.west}});
        editor.drag({25, 0}, {14, 10}, Qt::ShiftModifier);
        QVERIFY(editor.getSelection() == EntitySelection({{builder.west, builder.east}}));
        editor.toolbox.cancel();
        QVERIFY(editor.getSelection().isEmpty());
        QCOMPARE(editor.getUndoIndex(), 0);
    }

    void addsMovesAndRemovesWaypoint()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        const auto getWaypoints = [&] {
            return editor.getLevel().corridors[builder.corridor].waypoints;
        };
        QCOMPARE(editor.checkDrag({11, 4}, {11, 12}), "");
        QCOMPARE(getWaypoints(), QList{QPoint(11, 12)});
        QCOMPARE(editor.checkDrag({11, 12}, {12, 14}), "");
        QCOMPARE(getWaypoints(), QList{QPoint(12, 14)});
        QCOMPARE(editor.checkSingleUndoStep([&] { editor.doubleClick({12, 14}); }), "");
        QVERIFY(getWaypoints().isEmpty());
    }

    void editCommandsApplyToSelection()
    {
        TwoRoomBuilder builder;
        const RoomId hall = builder.addRoom({2, 14, 7, 3});
        EditorFixture editor(builder.project);
        Document &document = editor.getDocument();

        document.setSelection({{hall}});
        QCOMPARE(
            editor.checkSingleUndoStep([&] { editor.toolbox.applyOrientation(rotationClockwise); }),
            "");
        QCOMPARE(editor.getRoomBounds(hall), QRect(4, 12, 3, 7));
        QCOMPARE(editor.checkSingleUndoStep([&] { toggleSelectionLock(document); }), "");
        QVERIFY(!editor.getLevel().rooms[hall].isLocked);

        document.setSelection({{hall, builder.west}});
        QCOMPARE(editor.checkSingleUndoStep([&] { connectSelection(document); }), "");
        QCOMPARE(findDungeonDefect(editor.getProject(), editor.getLevel()), "");

        document.setSelection({{builder.west}});
        QCOMPARE(editor.checkSingleUndoStep([&] { rotateSelection(document, flipHorizontal); }),
                 "");
        QCOMPARE(editor.getLevel().objects[builder.monster].getCellBounds(), makeCellRect({5, 3}));
        QCOMPARE(editor.checkSingleUndoStep([&] { duplicateSelection(document); }), "");
        QCOMPARE(editor.getLevel().objects.size(), 2);
        QVERIFY(!editor.getSelection().rooms.contains(builder.west));

        document.setSelection({{builder.west}});
        QCOMPARE(editor.checkSingleUndoStep([&] { deleteSelection(document); }), "");
        QCOMPARE(editor.getLevel().corridors.size(), 0);
        editor.undoLastEdit();
        QVERIFY(editor.getSelection() == EntitySelection{{builder.west}});
    }

    void consecutiveNudgesMergeIntoOneUndoStep()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.click({18, 4});
        const auto nudgeThreeTimes = [&] {
            for (int i = 0; i < 3; ++i)
                nudgeSelection(editor.getDocument(), {0, 1});
        };
        QCOMPARE(editor.checkSingleUndoStep(nudgeThreeTimes), "");
        QCOMPARE(editor.getRoomBounds(builder.east), QRect(16, 5, 5, 5));
    }

    void commandsAreIgnoredDuringDrag()
    {
        const TwoRoomBuilder builder;
        EditorFixture editor(builder.project);
        editor.getDocument().setSelectedCells(CellSet({0, 0, 30, 20}));
        editor.toolbox.selectTool(ToolId::Room);
        editor.beginDrag({2, 12}, {5, 15});
        deleteSelection(editor.getDocument());
        editor.releaseButton();
        QCoreApplication::processEvents();
        editor.waitForJobs();
        QCOMPARE(editor.getUndoIndex(), 1);
        QCOMPARE(editor.getLevel().rooms.size(), 3);
    }

    void undoCancelsDrag()
    {
        EditorFixture editor;
        editor.toolbox.selectTool(ToolId::Room);
        editor.drag({1, 1}, {3, 3});
        editor.beginDrag({8, 8}, {10, 10});
        editor.undoLastEdit();
        QVERIFY(!editor.toolbox.isDragging());
        editor.toolbox.move({{14, 14}});
        editor.releaseButton();
        QVERIFY(editor.getProject() == makeBlankProject());
        QVERIFY(editor.getDocument().getUndoStack().canRedo());
    }
};

QTEST_GUILESS_MAIN(RoomToolsTest)
#include "RoomToolsTest.moc"
