#include "editor/document/SelectionCommands.h"
#include "generators/api/Random.h"
#include "model/edits/ProjectEdits.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/editor/EditorFixture.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Performs random gestures and commands in two projects, concentrated in a small area so that the
// edits interact.
class GestureFuzzer : public EditorFixture {
public:
    explicit GestureFuzzer(quint32 seed)
        : EditorFixture(
              addSecondLevel(makeGeneratedProject(seed, {{"count", 12}, {"min-main", 3}})))
        , m_random(seed)
    {
        openProject(addSecondLevel(makeBlankProject({24, 24}, "overworld")));
    }

    void performGesture()
    {
        if (drawChance(2))
            selectRandomTool();
        if (drawChance(4))
            performRandomAction();
        PointerState pointer = pickPointerState();
        toolbox.move(pointer);
        checkToolFeedback();
        if (drawChance(15))
            toolbox.doubleClick(pointer);
        else
            toolbox.press(pointer, drawChance(15) ? Qt::RightButton : Qt::LeftButton);
        waitForJobs(); // Makes the event order deterministic.
        for (int moveCount = drawIndex(3); moveCount > 0; --moveCount) {
            pointer.position +=
                QPointF(QPoint{m_random.between(-12, 12), m_random.between(-12, 12)}) / 2;
            toolbox.move(pointer);
            if (drawChance(8))
                performRandomAction();
            checkToolFeedback();
        }
        releaseButton();
    }

private:
    static Project addSecondLevel(const Project &project)
    {
        return unwrapOrAbort(addLevel(project, "Cellar", {16, 16}));
    }

    int drawIndex(qsizetype count) { return m_random.between(0, int(count) - 1); }
    bool drawChance(int denominator) { return drawIndex(denominator) == 0; }
    template <typename List>
    auto pickItem(const List &list)
    {
        return list[drawIndex(std::ssize(list))];
    }

    // Returns a random pointer state, biased toward the selection's corner and the room centers.
    PointerState pickPointerState()
    {
        QPointF position = QPointF(QPoint{m_random.between(-8, 56), m_random.between(-8, 56)}) / 2;
        if (const QRect area = getSelection().getBounds(getLevel());
            !area.isEmpty() && drawChance(4))
            position = area.topLeft();
        else if (const auto rooms = getLevel().rooms.getAll(); !rooms.empty() && drawChance(2))
            position = getCellCenter(getCenterCell(pickItem(rooms)->getBounds()));
        PointerState pointer{position};
        pointer.modifiers.setFlag(Qt::ShiftModifier, drawChance(6));
        pointer.modifiers.setFlag(Qt::ControlModifier, drawChance(8));
        return pointer;
    }

    void selectRandomTool()
    {
        const int toolIndex = drawIndex(int(ToolId::Paste) + 8);
        if (toolIndex < int(ToolId::Paste)) {
            toolbox.selectTool(ToolId(toolIndex));
        } else if (const Result<Project> clipboardData =
                       toolIndex == int(ToolId::Paste) ? readClipboardData() : Error()) {
            toolbox.beginPasting(*clipboardData);
        } else {
            toolbox.selectTool(pickItem(std::array{ToolId::Select, ToolId::Select, ToolId::Room}));
        }
        toolbox.setOption(&ToolOptions::brushSize, 1 + drawIndex(4));
        toolbox.setOption(&ToolOptions::isRandom, drawChance(4));
        toolbox.setOption(&ToolOptions::isFilled, drawChance(2));
        toolbox.setOption(&ToolOptions::shapeKind, ShapeKind(drawIndex(3)));
        toolbox.setOption(&ToolOptions::preset, RoomPreset(drawIndex(4)));
        toolbox.setOption(&ToolOptions::corridorWidth, 1 + drawIndex(4));
        toolbox.setOption(&ToolOptions::objectShape, Shape(drawIndex(7)));
        toolbox.setOption(&ToolOptions::objectType, drawChance(3) ? ObjectType::key : QString());
    }

    void editLayers()
    {
        Layer layer = pickItem(getLevel().layers);
        layer.isLocked = drawChance(4);
        layer.isVisible = !drawChance(4);
        const LayerKind kind =
            pickItem(std::array{LayerKind::Roads, LayerKind::Tiles, LayerKind::Objects});
        getDocument().applyEdit("Layers", drawChance(4)   ? addLayer(getLevel(), kind, "More")
                                          : drawChance(3) ? removeLayer(getLevel(), layer.id)
                                                          : updateLayer(getLevel(), layer));
    }

    void editLevels()
    {
        getDocument().applyEdit(
            "Levels", drawChance(3) ? switchTheme(getProject(), getLevel().id,
                                                  pickItem(getBuiltInThemeNames()))
                      : getProject().levels.size() > 2 ? removeLevel(getProject(), getLevel().id)
                                                       : addLevel(getProject(), {}, {16, 16}));
    }

    void performRandomAction()
    {
        const std::vector<std::function<void()>> actions{
            [&] { undoLastEdit(); },
            [&] { redoLastEdit(); },
            [&] {
                for (int count = drawIndex(6); count > 0; --count)
                    undoLastEdit();
            },
            [&] { toolbox.cancel(); },
            [&] { toolbox.confirm(); },
            [&] { toolbox.leave(); },
            [&] { toolbox.press(pickPointerState(), Qt::RightButton); },
            [&] {
                toolbox.applyOrientation(pickItem(std::array{
                    rotationCounterclockwise, rotationClockwise, flipHorizontal, flipVertical}));
            },
            [&] { selectRandomTool(); },
            [&] {
                toolbox.selectMaterial(
                    pickItem(getDocument().getScene().getTheme().materials).name);
            },
            [&] { toolbox.selectStamp(makeStamp(2, {drawIndex(4) - 1, 1, 2, drawIndex(4) - 1})); },
            [&] { toolbox.selectLayer(pickItem(getLevel().layers).id); },
            [&] {
                getDocument().setSelection(findSelectableEntities(
                    getLevel(), {pickPointerState().getCell(), QSize(12, 12)}));
            },
            [&] { getDocument().setSelectedCells({}); },
            [&] { deleteSelection(getDocument()); },
            [&] { duplicateSelection(getDocument()); },
            [&] { nudgeSelection(getDocument(), pickItem(sideOffsets)); },
            [&] { toggleSelectionLock(getDocument()); },
            [&] { connectSelection(getDocument()); },
            [&] { drawChance(2) ? copySelection(getDocument()) : cutSelection(getDocument()); },
            [&] { getDocument().setCurrentLevel(pickItem(getProject().levels).id); },
            [&] { workspace.setCurrentIndex(drawIndex(2)); },
            [&] { drawChance(4) ? editLevels() : editLayers(); },
        };
        pickItem(actions)();
        waitForJobs();
    }

    // Occasionally queries the hint, cursor and overlay, as the window does between events.
    void checkToolFeedback()
    {
        if (!drawChance(12))
            return;
        QVERIFY(!toolbox.getHint().isEmpty());
        QVERIFY(toolbox.getCursor() != Qt::BlankCursor);
        QImage image(96, 96, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::black);
        QPainter painter(&image);
        Overlay overlay(painter, QTransform::fromScale(3, 3), image.rect(), m_previewCache);
        toolbox.paint(overlay);
    }

    Random m_random;
    RenderCache m_previewCache;
};

// Returns a description of the first inconsistency in `editor`, or an empty string. If
// `comparesScene`, also compares the incrementally updated scene with a newly built one.
QString findEditorDefect(const EditorFixture &editor, bool comparesScene)
{
    const Document &document = editor.getDocument();
    if (document.isInGesture() || editor.toolbox.isDragging())
        return "A gesture is still active after the button was released.";
    if (editor.getSelection() != editor.getSelection().filterExisting(editor.getLevel()))
        return "The selection contains a removed entity.";
    if (!editor.getLevel().findLayer(document.getCurrentLayer().id))
        return "The current layer is not in the level.";
    if (editor.getLevel() != *editor.getProject().findLevel(editor.getLevel().id))
        return "The scene's level differs from the project's level.";
    const QString error = findBrokenInvariant(editor.getProject(), document.getScene());
    return error.isEmpty() && comparesScene
               ? findSceneDifference(document.getScene(), {editor.getProject(), editor.getLevel()})
               : error;
}

} // namespace

class RandomGesturesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    // KEEPSMITH_GESTURES overrides the gesture count, for longer runs or for slow memory checkers.
    void randomGesturesPreserveInvariantsAndAreUndoable()
    {
        constexpr int gesturesPerSeed = 500;
        const int requestedCount = qEnvironmentVariableIntValue("KEEPSMITH_GESTURES");
        const int gestureCount = requestedCount > 0 ? requestedCount : 10'000;
        int undoneStepCount = 0;
        for (int seed = 0; seed * gesturesPerSeed < gestureCount; ++seed) {
            GestureFuzzer fuzzer(seed);
            const std::array originalProjects{fuzzer.workspace.getProject(0).document.getProject(),
                                              fuzzer.getProject()};
            for (int gestureIndex = 0; gestureIndex < gesturesPerSeed; ++gestureIndex) {
                fuzzer.performGesture();
                const QString error = findEditorDefect(fuzzer, gestureIndex % 25 == 24);
                QVERIFY2(error.isEmpty(), qPrintable(QStringLiteral("seed %1, gesture %2: %3")
                                                         .arg(seed)
                                                         .arg(gestureIndex)
                                                         .arg(error)));
            }
            for (int tabIndex = 0; tabIndex < 2; ++tabIndex) {
                fuzzer.workspace.setCurrentIndex(tabIndex);
                undoneStepCount += fuzzer.getUndoIndex();
                fuzzer.getDocument().getUndoStack().setIndex(0);
                QVERIFY(fuzzer.getProject() == originalProjects[tabIndex]);
                QCOMPARE(findEditorDefect(fuzzer, true), "");
            }
        }
        QCOMPARE_GT(undoneStepCount, gestureCount / 6);
    }
};

QTEST_MAIN(RandomGesturesTest)
#include "RandomGesturesTest.moc"
