#include "editor/panels/gallery/GalleryPanel.h"
#include "editor/window/StatusBar.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/Invariants.h"
#include "tests/support/TemporaryDirectory.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

// If KEEPSMITH_SCREENSHOT is set, the test saves the README's screenshot to that path.
class EndToEndTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void generatesEditsSavesAndExportsLevel()
    {
        MainWindowDriver driver({1440, 860});
        QTest::failOnWarning(QRegularExpression("qml|QML|QObject"));

        // Generate a level, then regenerate it with a fixed seed, on which the coordinates below
        // depend.
        driver.clickQmlItem("generateButton");
        QTRY_VERIFY(driver.window.getWorkspace().getProjectCount() == 1
                    && !driver.getLevel().rooms.isEmpty());
        const Project initialProject = driver.getDocument().getProject();
        driver.clickQmlItem("seedField");
        driver.typeText("7");
        QTRY_COMPARE(driver.getLevel().runs.last().seed, 7U);
        QCOMPARE(driver.getLevel().bounds, makeGeneratedProject(7).levels.first().bounds);
        const auto getMaterialName = [&](LayerKind kind, QPoint cell) {
            const Scene &scene = driver.getDocument().getScene();
            return scene.getPalette().getMaterialNames().getName(
                scene.getCell(scene.getLevel().getLayer(kind), cell).material);
        };
        const auto findDefect = [&] {
            return findDungeonDefect(driver.getDocument().getProject(), driver.getLevel());
        };
        driver.clickQmlItem("galleryButton"); // Hides the gallery.
        driver.getCanvas().setZoom(1);
        driver.getCanvas().centerOn({33, 67});

        // Drag the start room. Its walls, door, corridor and start object move with it.
        const Room originalRoom = *driver.getLevel().findRoomAt({15, 77});
        const Object startObject = *driver.getLevel().getObjects(originalRoom).front();
        driver.dragThroughCells({{15, 77}, {16, 75}, {16, 72}});
        const Room movedRoom = driver.getLevel().rooms[originalRoom.id];
        QCOMPARE(movedRoom.getBounds(), originalRoom.getBounds().translated(1, -5));
        QCOMPARE(driver.getLevel().objects[startObject.id].area,
                 startObject.area.translated(1, -5));
        QCOMPARE(
            getMaterialName(LayerKind::Floor, movedRoom.getBounds().bottomLeft() + QPoint(0, 1)),
            "wall");
        QCOMPARE(getMaterialName(LayerKind::Floor, originalRoom.getBounds().bottomLeft()), "");
        const Corridor reroutedCorridor = *driver.getLevel().getCorridors(movedRoom).front();
        QVERIFY(movedRoom.hasFloorAt(reroutedCorridor.route.first())
                || movedRoom.hasFloorAt(reroutedCorridor.route.last()));
        QCOMPARE(findDefect(), "");

        // Draw a room and connect it.
        driver.pressKeys("M");
        driver.click(driver.findVisibleWidget("Octagon"));
        driver.dragThroughCells({{37, 67}, {45, 75}, {53, 81}});
        const RoomId newRoomId = driver.getLevel().findRoomAt({45, 74})->id;
        driver.fillField("Name", "Cistern");
        driver.pressKeys("Esc");
        driver.pressKeys("C");
        driver.dragThroughCells({{45, 74}, {30, 74}, {20, 74}});
        driver.dragThroughCells({{45, 74}, {45, 60}, {42, 50}});
        QCOMPARE(driver.getLevel().getCorridors(driver.getLevel().rooms[newRoomId]).size(), 2U);
        QCOMPARE(findDefect(), "");

        // Paint floor cells, then erase some.
        driver.pressKeys("B");
        driver.dragThroughCells({{17, 81}, {17, 83}, {22, 83}});
        QCOMPARE(getMaterialName(LayerKind::Floor, {22, 83}), "floor");
        QCOMPARE(getMaterialName(LayerKind::Floor, {23, 83}), "wall");
        driver.pressKeys("E");
        for (const QPoint pillar : {QPoint(16, 72), QPoint(24, 72), QPoint(16, 78), QPoint(24, 78)})
            driver.dragThroughCells({pillar});
        QCOMPARE(getMaterialName(LayerKind::Floor, {16, 72}), "wall");

        // Paint a pond, then roads that connect automatically and become bridges over the water.
        auto *materialList = driver.findVisibleWidget<QListWidget>("Materials");
        driver.pressKeys("P");
        driver.click(driver.findVisibleWidget("Ellipse"));
        driver.clickRow(materialList, "Grass");
        driver.dragThroughCells({{39, 68}, {51, 80}});
        driver.clickRow(materialList, "Water");
        driver.dragThroughCells({{41, 71}, {49, 77}});
        driver.pressKeys("B");
        driver.clickRow(materialList, "Fern");
        for (const QPoint cell :
             {QPoint(41, 70), QPoint(49, 71), QPoint(48, 78), QPoint(42, 78), QPoint(40, 76)})
            driver.dragThroughCells({cell});
        driver.pressKeys("D");
        driver.dragThroughCells({{38, 74}, {52, 74}});
        driver.dragThroughCells({{45, 68}, {45, 74}});
        const Scene scene = driver.getDocument().getScene();
        QCOMPARE(scene.getPattern(scene.getLevel().getLayer(LayerKind::Roads), {45, 74}).labels,
                 (WangId{1, 0, 1, 0, 0, 0, 1, 0}));
        QCOMPARE(getMaterialName(LayerKind::Roads, {45, 74}), "bridge");

        // Drag out a spawner, and set its faction and count.
        driver.pressKeys("A");
        driver.dragThroughCells({{8, 48}, {14, 53}});
        driver.fillField("Faction", "goblins");
        driver.fillField("Count", "30");
        const Object spawner =
            driver.getLevel().objects[*driver.getDocument().getSelection().objects.begin()];
        QCOMPARE(spawner.area, QRectF(8, 48, 7, 6));
        QVERIFY((spawner.properties == Properties{{"faction", QString("goblins")}, {"count", 30}}));
        driver.pressKeys("Esc");

        // Undo all edits, then redo them.
        const Project finalProject = driver.getDocument().getProject();
        const int undoStepCount = driver.getDocument().getUndoStack().count() - 1;
        for (int i = 0; i < undoStepCount; ++i)
            driver.pressKeys("Ctrl+Z");
        QVERIFY(driver.getDocument().getProject() == initialProject);
        for (int i = 0; i < undoStepCount; ++i)
            driver.pressKeys("Ctrl+Shift+Z");
        QVERIFY(driver.getDocument().getProject() == finalProject);

        // Save, close and reopen the project.
        const TemporaryDirectory directory;
        driver.pressAndHandleDialogs(
            "Ctrl+S", {MainWindowDriver::makeFileHandler(directory.getPath("first dungeon"))});
        QTRY_VERIFY(!driver.window.isWindowModified());
        saveScreenshot(driver);
        driver.pressKeys("Ctrl+W");
        QCOMPARE(driver.window.getWorkspace().getProjectCount(), 0);
        driver.pressAndHandleDialogs("Ctrl+O", {MainWindowDriver::makeFileHandler(
                                                   directory.getPath("first dungeon.keepsmith"))});
        QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
        QVERIFY(driver.getDocument().getProject() == finalProject);

        // Export the level. Tiled must render the map exactly as Keepsmith does.
        driver.pressAndHandleDialogs(
            "Ctrl+E", {MainWindowDriver::makeFileHandler(directory.getPath("dungeon.tmx"))});
        driver.pressAndHandleDialogs(
            "Ctrl+Shift+E", {MainWindowDriver::makeFileHandler(directory.getPath("ours.png"))});
        QTRY_VERIFY(QFile::exists(directory.getPath("ours.png")));
        QCOMPARE(directory
                     .runProgram("tmxrasterizer",
                                 {"--hide-layer", "Objects", directory.getPath("dungeon.tmx"),
                                  directory.getPath("theirs.png")})
                     .exitCode,
                 0);
        const auto loadImage = [&](const char *name) {
            return QImage(directory.getPath(name)).convertedTo(QImage::Format_ARGB32);
        };
        QCOMPARE(loadImage("ours.png").size(), driver.getLevel().bounds.size() * 16);
        QCOMPARE(loadImage("theirs.png"), loadImage("ours.png"));
    }

private:
    static void saveScreenshot(MainWindowDriver &driver)
    {
        if (qEnvironmentVariableIsEmpty("KEEPSMITH_SCREENSHOT"))
            return;
        driver.pressKeys("S");
        driver.dragThroughCells({{45, 80}});
        driver.window.getWorkbench().raisePanel("generate");
        driver.window.getWorkbench().raisePanel("gallery");
        const GalleryViewModel &gallery = driver.window.getWorkbench().galleryPanel->getViewModel();
        QTRY_VERIFY_WITH_TIMEOUT(gallery.isActive() && gallery.isUpToDate(), 120'000);
        QTRY_VERIFY(driver.window.getWorkspace().getCurrentProject().validator.isUpToDate());
        QTRY_COMPARE_WITH_TIMEOUT(driver.findVisibleWidget<StatusBar>()->getText(),
                                  driver.window.getToolbox().getHint(), 10'000);
        QVERIFY(driver.window.grab().save(qEnvironmentVariable("KEEPSMITH_SCREENSHOT")));
    }
};

QTEST_MAIN(EndToEndTest)
#include "EndToEndTest.moc"
