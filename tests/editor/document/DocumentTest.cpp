#include "model/edits/ProjectEdits.h"
#include "model/formats/project/ProjectFile.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/TemporaryDirectory.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// A background edit that blocks until `isUnblocked` is set or it is cancelled, then adds a room.
struct BlockingEdit {
    void startJob(Document &document)
    {
        const auto edit = [this](const Project &, const Scene &scene, Progress &progress) {
            ++runCount;
            while (!isUnblocked && !progress.isCancelled())
                QThread::msleep(1);
            return addRoom(scene.getLevel(), CellSet({20, 10, 3, 3}));
        };
        document.applyInBackground("Slow", edit,
                                   [this](const Status &status) { hasSucceeded = bool(status); });
    }

    std::atomic<bool> isUnblocked = false;
    std::atomic<int> runCount = 0;
    std::optional<bool> hasSucceeded; // nullopt until the edit has completed.
};

struct RoomToolFixture : EditorFixture {
    RoomToolFixture() { toolbox.selectTool(ToolId::Room); }

    DocumentFile &getFile() const { return workspace.getCurrentProject().file; }
    void saveAndWait(const QString &path) const
    {
        getFile().save(path);
        getFile().getJobQueue().waitForAll();
    }
};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void backgroundEditRerunsIfProjectChanged()
    {
        BlockingEdit blockingEdit;
        RoomToolFixture editor;
        blockingEdit.startJob(editor.getDocument());
        editor.beginDrag({1, 1}, {3, 3});
        editor.toolbox.release();
        blockingEdit.isUnblocked = true;
        editor.waitForJobs();
        QCOMPARE(blockingEdit.runCount.load(), 2);
        QCOMPARE(editor.getLevel().rooms.size(), 2);
        QCOMPARE(editor.getUndoIndex(), 2);
    }

    void backgroundEditAppliesToItsOriginalLevel()
    {
        ProjectBuilder builder;
        const LevelId cellar = builder.addLevel("Cellar");
        BlockingEdit blockingEdit;
        EditorFixture editor(builder.project);
        blockingEdit.startJob(editor.getDocument());
        editor.getDocument().setCurrentLevel(cellar);
        blockingEdit.isUnblocked = true;
        editor.waitForJobs();
        QCOMPARE(editor.getLevel().id, cellar);
        QCOMPARE(editor.getProject().levels.first().rooms.size(), 1);
    }

    void backgroundEditIsDiscardedIfLevelIsRemoved()
    {
        ProjectBuilder builder;
        builder.addLevel("Cellar");
        BlockingEdit blockingEdit;
        EditorFixture editor(builder.project);
        blockingEdit.startJob(editor.getDocument());
        editor.getDocument().applyEdit("Delete level",
                                       removeLevel(editor.getProject(), editor.getLevel().id));
        blockingEdit.isUnblocked = true;
        editor.waitForJobs();
        QVERIFY(blockingEdit.hasSucceeded == false);
        QCOMPARE(editor.getLevel().rooms.size(), 0);
    }

    void backgroundEditWaitsForGesture()
    {
        BlockingEdit blockingEdit;
        RoomToolFixture editor;
        blockingEdit.startJob(editor.getDocument());
        editor.beginDrag({1, 1}, {3, 3});
        blockingEdit.isUnblocked = true;
        editor.waitForJobs();
        QVERIFY(editor.toolbox.isDragging() && !blockingEdit.hasSucceeded);
        editor.releaseButton();
        QTRY_VERIFY(blockingEdit.hasSucceeded == true);
        QCOMPARE(editor.getLevel().rooms.size(), 2);
    }

    void cancelledEditIsDiscardedEvenIfFinished()
    {
        for (const bool isFinished : {false, true}) {
            BlockingEdit blockingEdit;
            EditorFixture editor;
            blockingEdit.startJob(editor.getDocument());
            if (isFinished) {
                blockingEdit.isUnblocked = true;
                editor.getDocument().getJobQueue().waitForWorker();
            }
            editor.getDocument().getJobQueue().cancelAll();
            editor.waitForJobs();
            QVERIFY(blockingEdit.hasSucceeded == false);
            QVERIFY(editor.getProject() == makeBlankProject());
        }
    }

    void pendingFillIsDiscardedIfTilesetIsUndone()
    {
        BlockingEdit blockingEdit;
        EditorFixture editor;
        Project project = editor.getProject();
        const int tilesetIndex = unwrapOrAbort(
            findOrAddTileset(project, makeBlankProject({1, 1}, "overworld").tilesets[0]));
        editor.getDocument().applyEdit("Add tileset", Result<Project>(project));
        Patch<Tile> stamp(makeCellRect({}));
        stamp[{}] = Tile(tilesetIndex, 1);
        editor.toolbox.selectTool(ToolId::Fill);
        editor.toolbox.selectStamp(stamp);
        blockingEdit.startJob(editor.getDocument());
        editor.beginDrag({1, 1}, {1, 1});
        editor.undoLastEdit();
        blockingEdit.isUnblocked = true;
        editor.releaseButton();
        QCOMPARE(findBrokenInvariant(editor.getProject(), editor.getDocument().getScene()), "");
    }

    void saveDuringGestureWritesCommittedProject()
    {
        const TemporaryDirectory directory;
        RoomToolFixture editor;
        editor.drag({1, 1}, {3, 3});
        const Project committedProject = editor.getProject();
        editor.beginDrag({8, 8}, {10, 10});
        editor.saveAndWait(directory.getPath("keep.keepsmith"));
        QVERIFY(unwrapOrAbort(openProject(directory.getPath("keep.keepsmith")))
                == committedProject);
        QVERIFY(!editor.getFile().isModified());
        editor.releaseButton();
        QVERIFY(editor.getFile().isModified());
    }

    void modifiedFlagFollowsUndoAndRedo()
    {
        const TemporaryDirectory directory;
        RoomToolFixture editor;
        editor.drag({1, 1}, {3, 3});
        QVERIFY(editor.getFile().isModified());
        editor.undoLastEdit();
        QVERIFY(!editor.getFile().isModified());
        editor.redoLastEdit();
        editor.saveAndWait(directory.getPath("keep.keepsmith"));
        QCOMPARE(editor.getFile().getTitle(), "keep");
        editor.undoLastEdit();
        QVERIFY(editor.getFile().isModified());
        editor.redoLastEdit();
        QVERIFY(!editor.getFile().isModified());
    }

    void failedSaveKeepsModifiedFlag()
    {
        const TemporaryDirectory directory;
        directory.writeFile("file", "not a folder");
        RoomToolFixture editor;
        editor.drag({1, 1}, {3, 3});
        const QSignalSpy failureSpy(&editor.getFile(), &DocumentFile::failed);
        editor.saveAndWait(directory.getPath("file/keep.keepsmith"));
        QCOMPARE(failureSpy.size(), 1);
        QVERIFY(editor.getFile().isModified());
        QCOMPARE(editor.getFile().getPath(), "");
    }

    void validatorTracksEditsAndAppliesFixes()
    {
        RoomToolFixture editor;
        BackgroundValidator &validator = editor.workspace.getCurrentProject().validator;
        editor.drag({1, 1}, {5, 5});
        editor.drag({12, 1}, {14, 3});
        QTRY_VERIFY(validator.isUpToDate());
        QCOMPARE(validator.getProblems().size(), 1);
        const Problem problem = validator.getProblems().first();
        QCOMPARE(problem.kind, Problem::Kind::UnreachableFloor);

        QCOMPARE(editor.checkSingleUndoStep([&] { validator.applyFix(problem); }), "");
        validator.applyFix(problem); // The problem is stale, so this must do nothing.
        QCOMPARE(editor.getUndoIndex(), 3);
        QTRY_VERIFY(validator.getProblems().isEmpty());
    }

    void closeCancelsEditsAndDragButFinishesSave()
    {
        const TemporaryDirectory directory;
        BlockingEdit blockingEdit;
        RoomToolFixture editor;
        editor.openProject(makeGeneratedProject(1));
        const Project project = editor.getProject();
        blockingEdit.startJob(editor.getDocument());
        editor.getFile().getJobQueue().start(
            [](Progress &) { return QSemaphore().tryAcquire(1, 50); }, [](const Result<bool> &) {});
        editor.getFile().save(directory.getPath("keep.keepsmith"));
        editor.beginDrag({-9, -9}, {-6, -6});

        editor.workspace.closeProject(1);
        editor.releaseButton();
        QCoreApplication::processEvents();
        QVERIFY(!blockingEdit.hasSucceeded);
        QVERIFY(editor.getProject() == makeBlankProject());
        QVERIFY(unwrapOrAbort(openProject(directory.getPath("keep.keepsmith"))) == project);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
