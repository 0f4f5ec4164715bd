#include "editor/files/ProjectIo.h"
#include "editor/files/VersionHistory.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

QStringList findRecoveryFiles()
{
    QStringList paths;
    const QString dataDirectory =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    for (QDirIterator it(dataDirectory + "/recovery", {"*.keepsmith"}, QDir::Files,
                         QDirIterator::Subdirectories);
         it.hasNext();)
        paths.append(it.next());
    return paths;
}

qsizetype countRecoveryFiles()
{
    return findRecoveryFiles().size();
}

// Returns the room count of each recovery file in ascending order, with -1 for an unreadable file.
QList<int> readRecoveryRoomCounts()
{
    QList<int> roomCounts;
    for (const QString &path : findRecoveryFiles()) {
        const Result<Project> project = tryOpenMap(path);
        roomCounts.append(project ? int(project->levels.first().rooms.size()) : -1);
    }
    std::ranges::sort(roomCounts);
    return roomCounts;
}

void drawRoom(MainWindowDriver &driver, QPoint corner)
{
    driver.pressKeys("M");
    driver.dragThroughCells({corner, corner + QPoint(3, 3)});
}

void openFile(MainWindowDriver &driver, const QString &path)
{
    driver.window.getProjectController().openFile(path);
    driver.window.getProjectController().getLoadingJobs().waitForAll();
}

void saveAndWait(MainWindowDriver &driver)
{
    driver.pressKeys("Ctrl+S");
    driver.window.getWorkspace().getCurrentProject().file.getJobQueue().waitForAll();
}

// Runs `operation` from a shortcut and passes the modal dialogs that it opens to `handlers`.
void runAndHandleDialogs(MainWindowDriver &driver, const std::function<void()> &operation,
                         const QList<MainWindowDriver::DialogHandler> &handlers)
{
    QAction action;
    action.setShortcut(Qt::Key_F12);
    QObject::connect(&action, &QAction::triggered, operation);
    driver.window.addAction(&action);
    driver.pressAndHandleDialogs("F12", handlers);
    driver.window.getProjectController().getLoadingJobs().waitForAll();
}

// Runs in the child process. Edits an untitled project and the project at `path`, then runs the
// event loop until the test kills it.
int editUntilKilled(const QString &path)
{
    MainWindowDriver driver;
    driver.window.getProjectController().createProject();
    drawRoom(driver, {2, 2});
    openFile(driver, path);
    drawRoom(driver, {10, 10});
    drawRoom(driver, {20, 10});
    std::puts("edited");
    std::fflush(stdout);
    return QApplication::exec();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    const TemporaryDirectory m_directory;

    QString writeBlankProject(const QString &name) const
    {
        m_directory.writeFile(name, unwrapOrAbort(serializeProject(makeBlankProject())));
        return m_directory.getPath(name);
    }

private slots:
    void offersRecoveryForKilledEditorOnly()
    {
        const QString path = writeBlankProject("keep.keepsmith");
        QProcess childEditor;
        childEditor.start(QCoreApplication::applicationFilePath(),
                          {"--edit", path, qEnvironmentVariable("XDG_DATA_HOME")});
        QVERIFY(childEditor.waitForReadyRead(60'000));
        // The timeout is the requirement: every edit is in a recovery file within five seconds.
        QTRY_COMPARE_WITH_TIMEOUT(readRecoveryRoomCounts(), QList({1, 2}), 5000);
        {
            MainWindowDriver driver;
            // This call would block in a dialog if it offered the running editor's recovery files.
            driver.window.getRecoveryController().offerAutosaveRecovery();
            openFile(driver, path);
            drawRoom(driver, {2, 2});
            QString question;
            driver.pressAndHandleDialogs(
                "Ctrl+S", {MainWindowDriver::makeButtonHandler(QMessageBox::Cancel, &question)});
            QVERIFY(question.contains("open in another Keepsmith"));
        }
        childEditor.kill();
        childEditor.waitForFinished();

        for (const auto button : {QMessageBox::Cancel, QMessageBox::Open}) {
            MainWindowDriver driver;
            QString offerText;
            runAndHandleDialogs(
                driver, [&] { driver.window.getRecoveryController().offerAutosaveRecovery(); },
                {MainWindowDriver::makeButtonHandler(button, &offerText)});
            QVERIFY(offerText.contains("Untitled") && offerText.contains("keep"));
            Workspace &workspace = driver.window.getWorkspace();
            QCOMPARE(workspace.getProjectCount(), button == QMessageBox::Open ? 2 : 0);
            for (int i = 0; i < workspace.getProjectCount(); ++i) {
                QVERIFY(workspace.getProject(i).file.isModified());
                QCOMPARE(workspace.getProject(i).document.getLevel().rooms.size(),
                         workspace.getProject(i).file.getPath() == path ? 2 : 1);
            }
            if (button == QMessageBox::Open) {
                workspace.setCurrentIndex(driver.window.getProjectController().findTabIndex(path));
                saveAndWait(driver);
                QTRY_COMPARE(countRecoveryFiles(), 1);
            }
        }
        QCOMPARE(openMapOrAbort(path).levels.first().rooms.size(), 2);
        QCOMPARE(countRecoveryFiles(), 0);
    }

    void keepsRecentVersionsAndOpensOneAsCopy()
    {
        const QString path = writeBlankProject("versions.keepsmith");
        MainWindowDriver driver;
        openFile(driver, path);
        for (int roomCount = 1; roomCount <= 12; ++roomCount) {
            drawRoom(driver, {1 + roomCount % 4 * 7, 1 + roomCount / 4 * 6});
            saveAndWait(driver);
            QCOMPARE(listVersions(path).size(), std::min(roomCount + 1, maxVersionCount));
        }
        runAndHandleDialogs(driver,
                            [&] { driver.window.getActionRegistry()["saved-versions"]->trigger(); },
                            {[](QWidget *dialog) {
                                dialog->findChild<QListWidget *>()->setCurrentRow(3);
                                qobject_cast<QDialog *>(dialog)->accept();
                            }});
        QCOMPARE(driver.getLevel().rooms.size(), 9);
        QVERIFY(driver.window.getWorkspace().getCurrentProject().file.getPath().isEmpty());
        QCOMPARE(openMapOrAbort(path).levels.first().rooms.size(), 12);

        const MainWindowDriver::DialogHandler acceptDialog = [](QWidget *dialog) {
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
        };
        driver.pressAndHandleDialogs(
            "Ctrl+S", {acceptDialog, MainWindowDriver::makeButtonHandler(QMessageBox::Yes)});
        driver.window.getWorkspace().getCurrentProject().file.getJobQueue().waitForAll();
        QCOMPARE(driver.window.getWorkspace().getProjectCount(), 1);
        QCOMPARE(openMapOrAbort(path).levels.first().rooms.size(), 9);
    }

    void corruptProjectReportsLossesAndOpensAsCopy()
    {
        QByteArray bytes = unwrapOrAbort(serializeProject(makeSampleProject()));
        bytes[bytes.indexOf("levels/2.json") + 60] ^= 1;
        m_directory.writeFile("damaged.keepsmith", bytes);
        MainWindowDriver driver;
        QString messageText;
        runAndHandleDialogs(driver,
                            [&] {
                                driver.window.getProjectController().openFile(
                                    m_directory.getPath("damaged.keepsmith"));
                            },
                            {MainWindowDriver::makeButtonHandler(QMessageBox::Open, &messageText)});
        QVERIFY2(messageText.contains("“levels/2.json” in the archive is damaged."),
                 qPrintable(messageText));
        const OpenProject &recoveredProject = driver.window.getWorkspace().getCurrentProject();
        QCOMPARE(joinNames(recoveredProject.document.getProject().levels, &Level::name), "Keep");
        QVERIFY(recoveredProject.file.getPath().isEmpty() && recoveredProject.file.isModified());
        QVERIFY(m_directory.readFile("damaged.keepsmith") == bytes);
    }

    void promptsBeforeReplacingExternallyEditedExport()
    {
        MainWindowDriver driver;
        openFile(driver, writeBlankProject("exports.keepsmith"));
        DocumentFile &file = driver.window.getWorkspace().getCurrentProject().file;
        file.exportLevel({m_directory.getPath("level.tmx")});
        file.getJobQueue().waitForAll();
        m_directory.writeFile("level.tmx", "edited in Tiled");
        driver.pressAndHandleDialogs("Ctrl+E",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Cancel)});
        file.setExportsOnSave(true);
        driver.pressAndHandleDialogs("Ctrl+S",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Ok)});
        file.getJobQueue().waitForAll();
        QCOMPARE(m_directory.readFile("level.tmx"), "edited in Tiled");
        driver.pressAndHandleDialogs("Ctrl+E",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Discard)});
        QTRY_VERIFY(m_directory.readFile("level.tmx").startsWith("<?xml"));
    }

    void saveToDeletedDirectoryFailsAndKeepsModifiedFlag()
    {
        QDir().mkpath(m_directory.getPath("gone"));
        MainWindowDriver driver;
        openFile(driver, writeBlankProject("gone/a.keepsmith"));
        drawRoom(driver, {2, 2});
        QDir(m_directory.getPath("gone")).removeRecursively();
        QString messageText;
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeButtonHandler(QMessageBox::Ok, &messageText)});
        QVERIFY(messageText.contains("There is no folder") && driver.window.isWindowModified());
    }

    void fullUndoHistoryEvictsOldestSteps()
    {
        ProjectBuilder builder;
        Document document(DocumentState().updateFromProject(builder.project));
        document.maxHistoryBytes = 4 << 20;
        QList<Project> snapshots{builder.project};
        for (int step = 0; step < 40; ++step) {
            builder.paintCells(step % 2 == 0 ? "sand" : "grass", {0, 0, 200, 200});
            document.applyEdit("Paint", builder.project);
            snapshots.append(builder.project);
        }
        QUndoStack &undoStack = document.getUndoStack();
        QVERIFY(undoStack.count() > 3 && undoStack.count() < 16);
        for (; undoStack.canUndo(); undoStack.undo())
            QVERIFY(document.getProject() == snapshots.takeLast());
        QVERIFY(document.getProject() == snapshots.last());
        undoStack.setIndex(undoStack.count());
        QVERIFY(document.getProject() == builder.project);
    }
};

int main(int argc, char *argv[])
{
    MainWindowDriver::initializeEnvironment();
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--edit") {
        qputenv("XDG_DATA_HOME", arguments[3].toUtf8());
        return editUntilKilled(arguments[2]);
    }
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "RecoveryTest.moc"
