#include "editor/panels/generator/GeneratorPanel.h"
#include "editor/panels/tiles/StampPicker.h"
#include "editor/window/StatusBar.h"
#include "tests/editor/window/MainWindowDriver.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

class PanelsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    // Each test starts with two unconnected rooms.
    void init()
    {
        QSettings().clear();
        m_driver = std::make_unique<MainWindowDriver>(QSize(1500, 950));
        getDriver().pressKeys("Ctrl+N");
        getDriver().pressKeys("M");
        getDriver().dragThroughCells({{10, 20}, {19, 27}});
        getDriver().dragThroughCells({{30, 20}, {37, 25}});
        getDriver().pressKeys("S");
    }

    void cleanup() { m_driver.reset(); }

    void editsMultipleRoomsAtOnce()
    {
        getDriver().pressKeys("Ctrl+A");
        QCOMPARE(getDriver().findVisibleWidget<QSpinBox>("Width")->text(), "Various");
        QTest::keyClick(getDriver().findVisibleWidget("Width"), Qt::Key_Up);
        QCOMPARE(getLevel().findRoomAt({15, 23})->getBounds().width(), 10);
        getDriver().fillField("Tags", "boss, dark");
        getDriver().fillField("Height", "4");
        for (const Room *room : getLevel().rooms.getAll()) {
            QCOMPARE(room->tags, (QStringList{"boss", "dark"}));
            QCOMPARE(room->getBounds().height(), 4);
        }
    }

    void rejectedValueRevertsAndShowsReason()
    {
        getDriver().dragThroughCells({{15, 23}});
        getDriver().fillField("X", "28");
        QCOMPARE(getDriver().findVisibleWidget<QSpinBox>("X")->value(), 10);
        QVERIFY(getDriver().findVisibleWidget<StatusBar>()->getText().contains("would overlap"));
    }

    void pendingTextAppliesToPreviouslySelectedRoom()
    {
        getDriver().fillField("Name", "Vault", Qt::Key_unknown);
        getDriver().dragThroughCells({{15, 23}});
        QCOMPARE(getLevel().findRoomAt({33, 22})->name, "Vault");
        QCOMPARE(getLevel().findRoomAt({15, 23})->name, "");
    }

    void addsTypedPropertyToMultipleObjects()
    {
        getDriver().pressKeys("O");
        getDriver().dragThroughCells({{12, 22}});
        getDriver().dragThroughCells({{32, 22}});
        getDriver().pressKeys("S");
        getDriver().dragThroughCells({{12, 22}}, Qt::ShiftModifier);
        getDriver().findVisibleWidget<QComboBox>("Property type")->setCurrentText("Number");
        getDriver().fillField("New property", "speed");
        getDriver().typeText("2.5");
        QCOMPARE(getLevel().objects.size(), 2);
        for (const Object *object : getLevel().objects.getAll())
            QCOMPARE(getPropertyOr(object->properties, "speed", 0.0), 2.5);
        getDriver().click(getDriver().findVisibleWidget("Remove speed"));
        QVERIFY(getLevel().objects.getAll().back()->properties.isEmpty());
    }

    void newTextObjectReceivesKeyboardInput()
    {
        getDriver().pressKeys("O");
        getDriver().click(getDriver().findVisibleWidget("Text"));
        getDriver().dragThroughCells({{12, 22}});
        getDriver().typeText("Boss here");
        QCOMPARE(getLevel().objects.getAll().front()->text, "Boss here");
    }

    void rightClickOpensRoomContextMenu()
    {
        QTest::mouseClick(getDriver().window.windowHandle(), Qt::RightButton, {},
                          getDriver().getCellPosition({15, 23}));
        auto *menu = getDriver().findVisibleWidget<QMenu>();
        QVERIFY(menu);
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            menu->actionGeometry(getDriver().window.getActionRegistry()["delete"]).center());
        QVERIFY(!getLevel().findRoomAt({15, 23}) && getLevel().findRoomAt({33, 22}));
    }

    void reportsAndFixesLockedDoorWithoutKey()
    {
        getDriver().pressKeys("Ctrl+A");
        getDriver().pressKeys("J");
        getDriver().dragThroughCells({{25, 22}});
        QTest::keyClick(getDriver().findVisibleWidget<QComboBox>("Door"), Qt::Key_End);
        getDriver().fillField("Key", "iron");
        getDriver().click(getDriver().window.findChild<QToolButton *>("problemsButton"));
        QTRY_VERIFY(getDriver().findVisibleWidget<QTreeWidget>("Problems")
                    && getValidator().isUpToDate());

        getDriver().clickRow(getDriver().findVisibleWidget<QTreeWidget>("Problems"),
                             "A locked door needs the key “iron”, and there is none.");
        QVERIFY((getDriver().getCanvas().getVisibleArea().center() - QPointF(20.5, 22.5))
                    .manhattanLength()
                < 1);
        getDriver().click(getDriver().findVisibleWidget("Add the key"));
        QTRY_VERIFY(getValidator().isUpToDate() && getValidator().getProblems().isEmpty());
        QCOMPARE(getLevel().objects.getAll().front()->type, "key");
    }

    void layersAreAddedGroupedReorderedHiddenAndLocked()
    {
        auto *layerTree = getDriver().findVisibleWidget<QTreeWidget>("Layers");
        const auto getLayerNames = [this] { return joinNames(getLevel().layers, &Layer::name); };
        getDriver().window.getActionRegistry()["add-tile-layer"]->trigger();
        getDriver().click(getDriver().findVisibleWidget("Group Layer"));
        QCOMPARE(getLayerNames(), "Floor, Roads, Walls, Doors, Plants, Group, Tiles, Objects");
        getDriver().clickRow(layerTree, "Objects");
        getDriver().click(getDriver().findVisibleWidget("Lower Layer"));
        QVERIFY(getLevel().layers.last().group == getLevel().layers[5].id);
        getDriver().click(getDriver().findVisibleWidget("Lower Layer"));
        getDriver().click(getDriver().findVisibleWidget("Lower Layer"));
        QCOMPARE(getLayerNames(), "Floor, Roads, Walls, Doors, Plants, Objects, Group, Tiles");

        const auto grabWallPixel = [this] {
            return getDriver().window.grab().toImage().pixelColor(
                getDriver().getCellPosition({9, 23}));
        };
        const QColor wallColor = grabWallPixel();
        getDriver().clickRow(layerTree, "Walls", 1);
        QCOMPARE(grabWallPixel(), getDriver().getDocument().getScene().getTheme().background);
        getDriver().pressKeys("Ctrl+Z");
        QCOMPARE(grabWallPixel(), wallColor);

        getDriver().clickRow(layerTree, "Floor");
        getDriver().clickRow(layerTree, "Floor", 2);
        getDriver().pressKeys("B");
        getDriver().dragThroughCells({{25, 10}});
        QVERIFY(getLevel().getLayer(LayerKind::Floor).terrain.isEmpty());
        QCOMPARE(getDriver().findVisibleWidget<StatusBar>()->getText(),
                 "The layer “Floor” is locked.");
    }

    void dragInPaletteSelectsStamp()
    {
        getDriver().window.getWorkbench().raisePanel("tiles");
        auto *stampPicker = getDriver().findVisibleWidget<StampPicker>();
        QTest::mousePress(stampPicker, Qt::LeftButton, {}, {20, 20});
        QTest::mouseMove(stampPicker, {36, 20});
        QTest::mouseRelease(stampPicker, Qt::LeftButton, {}, {36, 20});
        QVERIFY(getDriver().findVisibleWidget<StampPicker>());
        getDriver().dragThroughCells({{25, 10}});
        const Grid<Tile> tiles =
            getDriver().getDocument().getScene().getTiles(getLevel().getLayer(LayerKind::Tiles).id);
        QCOMPARE(tiles.at({25, 10}).getId(), 17);
        QCOMPARE(tiles.at({26, 10}).getId(), 18);
    }

    void savesPrefabAndPlacesItInAnotherLevel()
    {
        getDriver().fillField("Name", "Vault");
        getDriver().click(getDriver().findVisibleWidget("Keep as Prefab"));
        getDriver().click(getDriver().findVisibleWidget("Add Level"));
        getDriver().clickRow(getDriver().findVisibleWidget<QListWidget>("Prefabs"), "Vault");
        getDriver().dragThroughCells({{30, 30}});
        QCOMPARE(getLevel().name, "Level 2");
        QCOMPARE(getLevel().findRoomAt({30, 30})->name, "Vault");
    }

    void switchingThemeRepaintsCanvas()
    {
        getDriver().pressKeys("Esc");
        QTest::keyClick(getDriver().findVisibleWidget<QComboBox>("Theme"), Qt::Key_Down);
        QTRY_COMPARE(getLevel().theme, "blueprint");
        QVERIFY(getDriver()
                    .window.grab()
                    .toImage()
                    .pixelColor(getDriver().getCellPosition({25, 10}))
                    .lightness()
                > 220);
    }

    void scriptIsOneUndoStepAndCanBeCancelled()
    {
        const Project projectBefore = getDriver().getDocument().getProject();
        getDriver().window.getWorkbench().raisePanel("console");
        const auto getConsoleOutput = [this] {
            return getDriver().findVisibleWidget<QPlainTextEdit>("Console output")->toPlainText();
        };
        getDriver().fillField("Script",
                              "for (const r of level.rooms) level.moveRoom(r.id, 0, 5); 6 * 7");
        QTRY_VERIFY(getConsoleOutput().endsWith("42"));
        QVERIFY(getLevel().findRoomAt({15, 32}));
        getDriver().getDocument().getUndoStack().undo();
        QVERIFY(getDriver().getDocument().getProject() == projectBefore);

        getDriver().fillField("Script", "level.removeRoom(level.rooms[0]); for (;;) print(1)");
        QTRY_VERIFY(getDriver().findVisibleWidget("Cancel"));
        getDriver().click(getDriver().findVisibleWidget("Stop"));
        QTRY_VERIFY(getConsoleOutput().endsWith("Cancelled."));
        QVERIFY(getDriver().getDocument().getProject() == projectBefore);
    }

    void generationKeepsManualRoomsAndStaysInSelection()
    {
        const Level levelBefore = getLevel();
        getDriver().pressKeys("R");
        getDriver().dragThroughCells({{2, 30}, {60, 47}});
        getDriver().clickQmlItem("generateButton");
        QTRY_VERIFY(getLevel().rooms.size() > 2);
        for (const Room *room : getLevel().rooms.getAll()) {
            const Room *originalRoom = levelBefore.rooms.find(room->id);
            QVERIFY(originalRoom ? *originalRoom == *room && !getLevel().getCorridors(*room).empty()
                                 : QRect(2, 30, 59, 18).contains(room->getBounds()));
        }
    }

    void formRejectsNonNumericSeed()
    {
        getDriver().clickQmlItem("seedField");
        getDriver().typeText("abc");
        QVERIFY(getDriver()
                    .window.getWorkbench()
                    .generatorPanel->getViewModel()
                    .getModel()
                    .error.contains("0 to 4294967295"));
        QCOMPARE(getLevel().rooms.size(), 2);
    }

    void formLoadsLastRunAndRejectsOutOfRangeValue()
    {
        const qml::GeneratorModel &formModel =
            getDriver().window.getWorkbench().generatorPanel->getViewModel().getModel();
        getDriver().window.getWorkspace().addProject(
            DocumentState().updateFromProject(makeGeneratedProject(5, {{"count", 30}})), {}, {});
        QCOMPARE(formModel.seed, "5");
        QCOMPARE(formModel.steps.first()->fields.first()->value, 30);
        getDriver().clickQmlItem("Loops");
        getDriver().typeText("5");
        getDriver().clickQmlItem("generateButton");
        QTRY_COMPARE(formModel.error, "loops must be between 0 and 1, got 5.");
    }

    void minimapClickMovesView()
    {
        QWidget *minimap = getDriver().findVisibleWidget("Minimap");
        getDriver().click(minimap, minimap->rect().center() + QPoint(40, 0));
        QVERIFY(getDriver().getCanvas().getVisibleArea().center().x() > 40);
    }

private:
    MainWindowDriver &getDriver() { return *m_driver; }
    const Level &getLevel() { return m_driver->getLevel(); }
    BackgroundValidator &getValidator()
    {
        return m_driver->window.getWorkspace().getCurrentProject().validator;
    }

    std::unique_ptr<MainWindowDriver> m_driver;
};

QTEST_MAIN(PanelsTest)
#include "PanelsTest.moc"
