#include "editor/files/RecentProjects.h"
#include "editor/window/StatusBar.h"
#include "model/formats/project/ProjectFile.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/Invariants.h"
#include "tests/support/TemporaryDirectory.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

void drawRoomInNewProject(MainWindowDriver &driver)
{
    driver.pressKeys("Ctrl+N");
    driver.pressKeys("M");
    driver.dragThroughCells({{20, 20}, {27, 25}});
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void init() { QSettings().clear(); }

    void discardsUnsavedChangesOnlyAfterConfirmation()
    {
        MainWindowDriver driver;
        drawRoomInNewProject(driver);
        driver.pressAndHandleDialogs("Ctrl+Q",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Cancel)});
        QVERIFY(driver.window.isVisible());
        driver.pressAndHandleDialogs(
            "Ctrl+W", {MainWindowDriver::makeButtonHandler(QMessageBox::Save), &QWidget::close});
        QCOMPARE(driver.getLevel().rooms.size(), 1);
        driver.pressAndHandleDialogs("Ctrl+W",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Discard)});
        QCOMPARE(driver.window.getWorkspace().getProjectCount(), 0);
    }

    void failedSaveIsReportedAndKeepsProjectOpen()
    {
        MainWindowDriver driver;
        const TemporaryDirectory directory;
        QVERIFY(QDir(directory.getPath(".")).mkdir("gone"));
        drawRoomInNewProject(driver);
        driver.pressAndHandleDialogs("Ctrl+S", {MainWindowDriver::makeFileHandler(
                                                   directory.getPath("gone/cave.keepsmith"))});
        QTRY_VERIFY(!driver.window.isWindowModified());
        QVERIFY(QDir(directory.getPath("gone")).removeRecursively());
        driver.dragThroughCells({{30, 20}, {35, 25}});

        QString message;
        driver.pressAndHandleDialogs(
            "Ctrl+W", {MainWindowDriver::makeButtonHandler(QMessageBox::Save),
                       MainWindowDriver::makeButtonHandler(QMessageBox::Ok, &message)});
        QVERIFY2(message.contains("gone/cave.keepsmith"), qPrintable(message));
        QCOMPARE(driver.getLevel().rooms.size(), 2);
        QVERIFY(driver.window.isWindowModified());
    }

    void replacesExternallyChangedFileOnlyAfterConfirmation()
    {
        MainWindowDriver driver;
        const TemporaryDirectory directory;
        drawRoomInNewProject(driver);
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeFileHandler(directory.getPath("cave"))});
        QTRY_VERIFY(!driver.window.isWindowModified());
        directory.writeFile("cave.keepsmith", "someone else's");
        driver.pressAndHandleDialogs("Ctrl+S",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Cancel)});
        driver.window.getWorkspace().getCurrentProject().file.getJobQueue().waitForAll();
        QCOMPARE(directory.readFile("cave.keepsmith"), "someone else's");
        driver.pressAndHandleDialogs("Ctrl+S",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Discard)});
        QTRY_VERIFY(directory.readFile("cave.keepsmith").startsWith("PK"));
    }

    void saveCommitsPendingInput()
    {
        MainWindowDriver driver;
        const TemporaryDirectory directory;
        drawRoomInNewProject(driver);
        driver.fillField("Name", "Hall", Qt::Key_unknown);
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeFileHandler(directory.getPath("cave"))});
        QTRY_VERIFY(QFile::exists(directory.getPath("cave.keepsmith")));
        QCOMPARE(unwrapOrAbort(openProject(directory.getPath("cave.keepsmith")))
                     .levels.first()
                     .rooms.getAll()
                     .front()
                     ->name,
                 "Hall");
    }

    void droppedFileOpensOnceAndInvalidFileIsReported()
    {
        MainWindowDriver driver;
        const TemporaryDirectory directory;
        Progress progress;
        unwrapOrAbort(
            saveProject(makeGeneratedProject(3), directory.getPath("cave.keepsmith"), progress));
        const auto dropFile = [&](const QString &path) {
            QMimeData mimeData;
            mimeData.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enterEvent(QPoint(600, 400), Qt::CopyAction, &mimeData, Qt::LeftButton,
                                       {});
            QDropEvent dropEvent(QPointF(600, 400), Qt::CopyAction, &mimeData, Qt::LeftButton, {});
            QApplication::sendEvent(driver.window.windowHandle(), &enterEvent);
            QApplication::sendEvent(driver.window.windowHandle(), &dropEvent);
            driver.window.getProjectController().getLoadingJobs().waitForAll();
        };
        dropFile(directory.getPath("cave.keepsmith"));
        dropFile(directory.getPath("cave.keepsmith"));
        QCOMPARE(driver.window.getWorkspace().getProjectCount(), 1);
        QCOMPARE(getRecentProjects(), QStringList{directory.getPath("cave.keepsmith")});

        directory.writeFile("<b>junk.keepsmith", "not a zip");
        dropFile(directory.getPath("<b>junk.keepsmith"));
        const auto *messageBox = driver.findVisibleWidget<QMessageBox>();
        QVERIFY(messageBox && messageBox->textFormat() == Qt::PlainText
                && messageBox->text().contains("<b>junk.keepsmith"));
        QCOMPARE(driver.window.getWorkspace().getProjectCount(), 1);
    }

    void examplesOpenFromStartPageWithoutProblems()
    {
        MainWindowDriver driver;
        QVERIFY(!getExampleProjects().isEmpty());
        for (const ExampleProject &example : getExampleProjects()) {
            driver.clickQmlItem(example.title);
            QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
            QCOMPARE(driver.window.getWorkspace().getCurrentProject().file.getPath(), "");
            QVERIFY(driver.getLevel().rooms.size() > 5);
            QCOMPARE(collectProblems(driver.getDocument().getProject()).size(), 0);
            driver.pressKeys("Ctrl+W");
        }
    }

    void copiesRoomToTabWithSeparateUndoHistory()
    {
        MainWindowDriver driver;
        drawRoomInNewProject(driver);
        driver.pressKeys("Ctrl+C");
        driver.pressKeys("Ctrl+N");
        driver.pressKeys("Ctrl+V");
        driver.pressKeys("Z");
        driver.dragThroughCells({{40, 30}});
        QCOMPARE(driver.getLevel().findRoomAt({40, 30})->getBounds().size(), QSize(6, 8));
        driver.pressKeys("Ctrl+Z");
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.getLevel().rooms.size(), 0);
        driver.pressKeys("Ctrl+Tab");
        QCOMPARE(driver.getLevel().rooms.size(), 1);
    }

    void wheelZoomsAtCursorAndSpacePans()
    {
        MainWindowDriver driver;
        driver.pressKeys("Ctrl+N");
        const QPoint position = driver.getCellPosition({10, 10});
        const double zoomBefore = driver.getCanvas().getZoom();
        QWheelEvent wheelEvent(position, position, {}, {0, 240}, {}, Qt::ControlModifier,
                               Qt::NoScrollPhase, false);
        QApplication::sendEvent(driver.window.windowHandle(), &wheelEvent);
        QVERIFY(driver.getCanvas().getZoom() > zoomBefore);
        QVERIFY((driver.getCellPosition({10, 10}) - position).manhattanLength() <= 3);

        driver.pressKeys("B");
        QTest::keyPress(driver.window.windowHandle(), Qt::Key_Space);
        const QPoint dragStart = driver.getCellPosition({12, 12});
        QTest::mousePress(driver.window.windowHandle(), Qt::LeftButton, {}, dragStart);
        QTest::mouseMove(driver.window.windowHandle(), dragStart + QPoint(90, 40));
        QTest::mouseRelease(driver.window.windowHandle(), Qt::LeftButton, {},
                            dragStart + QPoint(90, 40));
        QTest::keyRelease(driver.window.windowHandle(), Qt::Key_Space);
        QCOMPARE(driver.getCellPosition({12, 12}), dragStart + QPoint(90, 40));
        QCOMPARE(driver.getDocument().getUndoStack().count(), 0);
    }

    void searchFindsActionByName()
    {
        MainWindowDriver driver;
        driver.pressKeys("Ctrl+N");
        driver.pressKeys("Ctrl+Shift+P");
        QWidget *searchField = driver.findVisibleWidget("Search actions");
        QTest::keyClicks(searchField, "add level");
        QTest::keyClick(searchField, Qt::Key_Return);
        QTRY_COMPARE(driver.getDocument().getProject().levels.size(), 2);
    }

    void persistsShortcutsLayoutAndColorScheme()
    {
        {
            MainWindowDriver driver;
            driver.pressKeys("Ctrl+N");
            driver.window.getActionRegistry()["shortcuts"]->trigger();
            QTest::keyClicks(driver.findVisibleWidget("Search actions"), "magic");
            QTest::keyClick(driver.findVisibleWidget("Shortcut"), Qt::Key_B);
            QTRY_COMPARE(driver.window.getActionRegistry()["wand"]->shortcut(), QKeySequence("B"));
            driver.findVisibleWidget<QDialog>()->close();
            driver.window.getActionRegistry()["light"]->trigger();
            driver.window.findChild<QDockWidget *>("minimap")->close();
            QVERIFY(driver.window.close());
        }
        MainWindowDriver driver;
        driver.pressKeys("Ctrl+N");
        driver.pressKeys("B");
        QVERIFY(driver.window.getToolbox().getCurrentTool() == ToolId::Wand);
        driver.pressKeys("T");
        QVERIFY(driver.window.getToolbox().getCurrentTool() == ToolId::Brush);
        QVERIFY(!driver.findVisibleWidget("Minimap") && driver.findVisibleWidget("Layers"));
        QVERIFY(driver.window.palette().window().color().lightness() > 200);
    }

    void everyToolHasUniqueShortcutIconAndHint()
    {
        MainWindowDriver driver;
        driver.pressKeys("Ctrl+N");
        QSet<QString> hints;
        QSet<QKeySequence> shortcuts;
        for (const QAction *action : driver.window.getActionRegistry().getActions()) {
            for (const QKeySequence &shortcut : action->shortcuts()) {
                QVERIFY2(!shortcuts.contains(shortcut), qPrintable(shortcut.toString()));
                shortcuts.insert(shortcut);
            }
        }
        for (const QAction *action : driver.window.findChild<QToolBar *>("tools")->actions()) {
            if (action->isSeparator())
                continue;
            QVERIFY(QFile::exists(":/icons/" + action->objectName() + ".svg"));
            driver.pressKeys(qPrintable(action->shortcut().toString()));
            QVERIFY(action->isChecked());
            hints.insert(driver.findVisibleWidget<StatusBar>()->getText());
        }
        QCOMPARE(hints.size(), int(ToolId::Paste));
    }

    void everyPluralHasEnglishForms()
    {
        const TemporaryDirectory directory;
        const QString lupdatePath = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate";
        QStringList arguments{"-I",   getSourcePath("."), "-locations",
                              "none", "-no-obsolete",     "-pluralonly"};
        for (const char *sourceDirectory : {"app", "editor", "generators", "model", "qml"})
            arguments.append(getSourcePath(sourceDirectory));
        QVERIFY(
            QFile::copy(getSourcePath("translations/keepsmith_en.ts"), directory.getPath("en.ts")));
        QCOMPARE(directory.runProgram(lupdatePath, arguments << "-ts" << directory.getPath("en.ts"))
                     .exitCode,
                 0);
        QVERIFY(directory.readFile("en.ts").contains("numerusform"));
        QVERIFY2(!directory.readFile("en.ts").contains("unfinished"),
                 "Build update_ts, and fill in translations/keepsmith_en.ts.");
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
