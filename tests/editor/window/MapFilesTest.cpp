#include "editor/files/RecentProjects.h"
#include "model/edits/ProjectEdits.h"
#include "model/formats/project/ProjectFile.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/ForestFixture.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/TiledHelpers.h"

#include <QSignalSpy>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

Project makeOneRoomProject()
{
    ProjectBuilder builder;
    builder.addRoom({2, 2, 5, 4});
    return builder.project;
}

void openFile(MainWindowDriver &driver, const QString &path)
{
    driver.pressAndHandleDialogs("Ctrl+O", {MainWindowDriver::makeFileHandler(path)});
    QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
}

void drawRoom(MainWindowDriver &driver, QPoint corner)
{
    driver.window.getActionRegistry()["room"]->trigger();
    driver.dragThroughCells({corner, corner + QPoint(3, 3)});
}

void waitForFileJobs(MainWindowDriver &driver)
{
    driver.window.getWorkspace().getCurrentProject().file.getJobQueue().waitForAll();
}

// Presses `shortcut`, closes every modal dialog that opens, and returns their class names.
QStringList pressAndListDialogs(MainWindowDriver &driver, const char *shortcut)
{
    QStringList classNames;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, [&] {
        if (QWidget *dialog = QApplication::activeModalWidget()) {
            classNames.append(dialog->metaObject()->className());
            dialog->close();
        }
    });
    pollTimer.start(5);
    driver.pressKeys(shortcut);
    waitForFileJobs(driver);
    return classNames;
}

int countRooms(const QString &path)
{
    return int(openMapOrAbort(path).levels.first().rooms.size());
}

template <typename T>
T *findField(QWidget *dialog, const QString &name)
{
    const QList<T *> fields = dialog->findChildren<T *>();
    return *std::ranges::find(fields, name, &QWidget::accessibleName);
}

} // namespace

class MapFilesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void savesOpenedMapInPlaceWithoutPrompt()
    {
        for (const QString name : {"m.tmx", "m.json"}) {
            const TemporaryDirectory directory;
            writeMap(makeOneRoomProject(), directory.getPath(name));
            const QStringList fileNames = directory.listFiles();
            const char firstByte = directory.readFile(name).front();
            MainWindowDriver driver;
            openFile(driver, directory.getPath(name));
            QCOMPARE(getRecentProjects().first(), directory.getPath(name));
            drawRoom(driver, {14, 10});
            QVERIFY(driver.window.isWindowModified());
            QCOMPARE(pressAndListDialogs(driver, "Ctrl+S"), QStringList());
            QVERIFY(!driver.window.isWindowModified());
            QCOMPARE(directory.readFile(name).front(), firstByte);
            QCOMPARE(countRooms(directory.getPath(name)), 2);
            QCOMPARE(directory.listFiles(), fileNames);
        }
    }

    void warnsOnceAboutEachDataLoss()
    {
        const TemporaryDirectory directory;
        writeMap(makeOneRoomProject(), directory.getPath("m.tmx"));
        const QByteArray originalBytes = directory.readFile("m.tmx");
        MainWindowDriver driver;
        openFile(driver, directory.getPath("m.tmx"));
        Document &document = driver.getDocument();
        drawRoom(driver, {14, 10});
        document.applyEdit("Add", addLevel(document.getProject(), "Cellar", {8, 8}));
        document.setCurrentLevel(document.getProject().levels.last().id);

        QString question;
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeButtonHandler(QMessageBox::Cancel, &question)});
        waitForFileJobs(driver);
        QVERIFY2(question.contains("Cellar"), qPrintable(question));
        QCOMPARE(directory.readFile("m.tmx"), originalBytes);

        // Saving writes the map's original level, although another level is current.
        driver.pressAndHandleDialogs("Ctrl+S",
                                     {MainWindowDriver::makeButtonHandler(QMessageBox::Discard)});
        waitForFileJobs(driver);
        QCOMPARE(countRooms(directory.getPath("m.tmx")), 2);
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+S"), QStringList());

        document.applyEdit("Add", addLevel(document.getProject(), "Attic", {8, 8}));
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeButtonHandler(QMessageBox::Save, &question),
                       MainWindowDriver::makeFileHandler(directory.getPath("whole"))});
        waitForFileJobs(driver);
        QVERIFY2(question.contains("Attic") && !question.contains("Cellar"), qPrintable(question));
        QCOMPARE(openMapOrAbort(directory.getPath("whole.keepsmith")).levels.size(), 3);
    }

    void repeatsExportAfterReopeningAndOnSave()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("p.keepsmith");
        const QString exportPath = directory.getPath("out.tmj");
        directory.writeFile("p.keepsmith", unwrapOrAbort(serializeProject(makeOneRoomProject())));
        MainWindowDriver driver;
        openFile(driver, path);
        driver.pressAndHandleDialogs(
            "Ctrl+E", {[&](QWidget *dialog) {
                findField<QComboBox>(dialog, "Encoding")->setCurrentText("Base64, zlib");
                MainWindowDriver::makeFileHandler(exportPath)(dialog);
            }});
        waitForFileJobs(driver);
        QVERIFY(QFile::remove(exportPath));
        driver.pressKeys("Ctrl+W");

        openFile(driver, path);
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+E"), QStringList());
        QVERIFY(directory.readFile("out.tmj").contains("zlib"));
        drawRoom(driver, {14, 10});
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+S"), QStringList());
        QCOMPARE(countRooms(exportPath), 1);
        driver.window.getActionRegistry()["export-on-save"]->trigger();
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+S"), QStringList());
        QCOMPARE(countRooms(exportPath), 2);

        // The export settings are not stored in the project file, so a copy does not have them.
        driver.pressKeys("Ctrl+W");
        QVERIFY(QFile::copy(path, directory.getPath("theirs.keepsmith")));
        openFile(driver, directory.getPath("theirs.keepsmith"));
        QVERIFY(!driver.window.getActionRegistry()["export-on-save"]->isChecked());
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+E"),
                 QStringList{"keepsmith::editor::ExportDialog"});
    }

    void exportNeverReplacesOpenFile()
    {
        const TemporaryDirectory directory;
        const QString mapPath = directory.getPath("m.tmx");
        directory.writeFile("p.keepsmith", unwrapOrAbort(serializeProject(makeOneRoomProject())));
        MainWindowDriver driver;
        openFile(driver, directory.getPath("p.keepsmith"));
        driver.pressAndHandleDialogs("Ctrl+E", {MainWindowDriver::makeFileHandler(mapPath)});
        waitForFileJobs(driver);
        QVERIFY(QFile::remove(mapPath));
        driver.pressAndHandleDialogs(
            "Ctrl+Shift+S", {[&](QWidget *dialog) {
                // The dialog has no focus, so entering a name would leave the suggested file
                // selected.
                dialog->findChild<QListView *>("listView")->clearSelection();
                MainWindowDriver::makeFileHandler(mapPath)(dialog);
            }});
        waitForFileJobs(driver);

        drawRoom(driver, {14, 10});
        bool wasRejected = false;
        driver.pressAndHandleDialogs("Ctrl+E", {[&](QWidget *dialog) {
                                         MainWindowDriver::makeFileHandler(mapPath)(dialog);
                                         wasRejected = dialog->isVisible();
                                         dialog->close();
                                     }});
        waitForFileJobs(driver);
        QVERIFY(wasRejected);
        QCOMPARE(countRooms(mapPath), 1);
    }

    void exportAndSaveAsNeverReplaceUsedFile()
    {
        const ForestFixture fixture;
        const QByteArray originalImage = fixture.readFile("forest.png");
        fixture.writeFile("data.json", "{}");
        fixture.replaceText("forest.tmx", "value=\"Green wood\"", "type='file' value='data.json'");
        MainWindowDriver driver;
        openFile(driver, fixture.getPath("forest.tmx"));
        bool wasRejected = false;
        driver.pressAndHandleDialogs("Ctrl+E", {[&](QWidget *dialog) {
                                         MainWindowDriver::makeFileHandler(
                                             fixture.getPath("forest.png"))(dialog);
                                         wasRejected = dialog->isVisible();
                                         dialog->close();
                                     }});
        QVERIFY(wasRejected);

        // A separate DocumentFile reports failures without opening the window's error dialog.
        DocumentFile file(driver.getDocument(), fixture.getPath("forest.tmx"), {});
        const QSignalSpy failureSpy(&file, &DocumentFile::failed);
        file.exportLevel({fixture.getPath("forest.png")});
        file.save(fixture.getPath("data.json"));
        file.getJobQueue().waitForAll();
        QCOMPARE(failureSpy.size(), 2);
        QVERIFY(fixture.readFile("forest.png") == originalImage);
        QCOMPARE(fixture.readFile("data.json"), "{}");
    }

    void repeatedExportReplacesItsImage()
    {
        const ForestFixture fixture;
        MainWindowDriver driver;
        openFile(driver, fixture.getPath("forest.tmx"));
        driver.pressAndHandleDialogs(
            "Ctrl+E", {MainWindowDriver::makeFileHandler(fixture.getPath("out/a.tmx"))});
        waitForFileJobs(driver);
        fixture.writeSolidImage("forest.png", Qt::red);
        QTRY_VERIFY(driver.getDocument().getProject().tilesets.first().image.bytes
                    == fixture.readFile("forest.png"));
        QCOMPARE(pressAndListDialogs(driver, "Ctrl+E"), QStringList());
        QCOMPARE(fixture.listOutputs(), (QStringList{"a.tmx", "forest.png"}));
        QCOMPARE(fixture.readFirstPixel("out/forest.png"), QColor(Qt::red));
    }

    void showsImportWarnings()
    {
        const TemporaryDirectory directory;
        writeMap(makeOneRoomProject(), directory.getPath("m.tmx"));
        directory.writeFile("m.tmx", directory.readFile("m.tmx").replace("rectangles", "broken"));
        MainWindowDriver driver;
        driver.window.getProjectController().openFile(directory.getPath("m.tmx"));
        driver.window.getProjectController().getLoadingJobs().waitForAll();
        const auto *messageBox = driver.findVisibleWidget<QMessageBox>();
        QVERIFY(messageBox && messageBox->text().contains("plain tiles"));
    }
};

QTEST_MAIN(MapFilesTest)
#include "MapFilesTest.moc"
