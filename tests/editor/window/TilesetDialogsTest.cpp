#include "editor/dialogs/tileset/WangLabelView.h"
#include "editor/panels/tiles/StampPicker.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/editor/window/TimeoutSpy.h"
#include "tests/support/Corpus.h"
#include "tests/support/SampleTilesets.h"
#include "tests/support/TemporaryDirectory.h"

#include <QSignalSpy>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Returns a sheet in which each tile id is the bit mask of the tile's connected sides: north 1,
// east 2, south 4, west 8.
QByteArray makeRoadSheetPng(QColor color = Qt::darkYellow)
{
    return makeSheetInLayout(getCommonLayouts()[2], 24, 0, 0, color).image.bytes;
}

struct TilesetDriver : MainWindowDriver {
    void dropFile(const QString &path)
    {
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enterEvent(QPoint(400, 300), Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent dropEvent({400, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enterEvent);
        QCoreApplication::sendEvent(&window, &dropEvent);
        QTRY_VERIFY(window.getWorkspace().getProjectCount() > 0);
        getDocument().getJobQueue().waitForAll();
    }

    void closeDialog(const QString &buttonText)
    {
        QTRY_VERIFY(findVisibleWidget<QPushButton>(buttonText));
        findVisibleWidget<QPushButton>(buttonText)->click();
        getDocument().getJobQueue().waitForAll();
        QTRY_VERIFY(!findVisibleWidget<QDialog>());
        activateWindow();
    }

    // Runs `operation` and passes the modal dialog that it opens to `handler`. Another modal dialog
    // may already be open.
    void runAndHandleDialog(const std::function<void()> &operation, const DialogHandler &handler)
    {
        const QWidget *parentDialog = QApplication::activeModalWidget();
        QTimer pollTimer;
        QObject::connect(&pollTimer, &QTimer::timeout, [&] {
            if (QWidget *dialog = QApplication::activeModalWidget(); dialog != parentDialog) {
                pollTimer.stop();
                handler(dialog);
            }
        });
        pollTimer.start(5);
        operation();
    }

    void importRoadTileset()
    {
        directory.writeFile("art.png", makeRoadSheetPng());
        dropFile(directory.getPath("art.png"));
        closeDialog("Add Tileset");
    }

    void selectComboBoxItem(const QString &comboBoxName, const QString &text)
    {
        const QList<QComboBox *> comboBoxes =
            findVisibleWidget<QDialog>()->findChildren<QComboBox *>();
        QComboBox *comboBox =
            *std::ranges::find(comboBoxes, comboBoxName, &QWidget::accessibleName);
        QVERIFY2(comboBox->findText(text) >= 0, qPrintable(text));
        comboBox->setCurrentText(text);
        emit comboBox->activated(comboBox->currentIndex());
    }

    // Returns the id of the current layer's tile at `cell`, or -1 if the cell is empty.
    int getTileId(QPoint cell)
    {
        const Tile tile = getDocument().getCurrentLayer().paint.tiles.at(cell);
        return tile ? tile.getId() : -1;
    }

    const Tileset &getLastTileset() { return getDocument().getProject().tilesets.last(); }

    TemporaryDirectory directory;
};

} // namespace

class TilesetDialogsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void droppedImagePaintsRoadsAfterOneClick()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        QCOMPARE(driver.getDocument().getScene().getCellSize(), QSize(24, 24));
        driver.dragThroughCells({{10, 10}, {14, 10}});
        driver.dragThroughCells({{12, 13}, {12, 11}});
        QCOMPARE((QList{driver.getTileId({10, 10}), driver.getTileId({12, 10}),
                        driver.getTileId({12, 13})}),
                 (QList{2, 14, 1}));
        driver.pressKeys("E");
        driver.dragThroughCells({{12, 11}});
        QCOMPARE((QList{driver.getTileId({12, 10}), driver.getTileId({12, 11})}), (QList{10, -1}));
        for (int step = 0; step < 4; ++step)
            driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.getDocument().getProject().tilesets.size(), 1);
        QVERIFY(!driver.window.getToolbox().getOptions().terrain);
    }

    void routeCutShapeAndFillToolsPaintTerrain()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        driver.dragThroughCells({{10, 10}, {20, 10}});
        driver.pressKeys("Shift+D");
        driver.dragThroughCells({{10, 11}});
        driver.dragThroughCells({{20, 11}});
        driver.getDocument().getJobQueue().waitForAll();
        QCOMPARE((QList{driver.getTileId({10, 11}), driver.getTileId({15, 10}),
                        driver.getTileId({15, 11})}),
                 (QList{1, 10, -1}));

        driver.pressKeys("K");
        const PointerState pointerOnEdge{{15.9, 10.5}};
        driver.window.getToolbox().press(pointerOnEdge);
        QCOMPARE((QList{driver.getTileId({15, 10}), driver.getTileId({16, 10})}), (QList{8, 2}));
        driver.window.getToolbox().press(pointerOnEdge);
        QCOMPARE((QList{driver.getTileId({15, 10}), driver.getTileId({16, 10})}), (QList{10, 10}));

        driver.pressKeys("P");
        driver.dragThroughCells({{10, 20}, {14, 24}});
        QCOMPARE((QList{driver.getTileId({10, 20}), driver.getTileId({12, 22})}), (QList{6, 15}));
        driver.pressKeys("F");
        driver.dragThroughCells({{30, 30}});
        driver.getDocument().getJobQueue().waitForAll();
        QCOMPARE((QList{driver.getTileId({0, 0}), driver.getTileId({10, 20})}), (QList{6, 15}));
    }

    void editsLabelsAndListsMissingPatterns()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        driver.window.getActionRegistry()["label-terrains"]->trigger();
        auto *labelView = driver.findVisibleWidget<WangLabelView>();
        QVERIFY(labelView && !driver.findVisibleWidget("Missing patterns"));
        const QRectF tileRect = labelView->getSlotRect({1, 0});
        QTest::mouseClick(labelView, Qt::LeftButton, {},
                          QPointF(tileRect.center().x(), tileRect.top() + 3).toPoint());
        QCOMPARE(driver.findVisibleWidget<QListWidget>("Missing patterns")->count(), 1);
        driver.closeDialog("OK");
        QCOMPARE(driver.getLastTileset().wangSets.first().tiles.size(), 14);
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(driver.getLastTileset().wangSets.first().tiles.size(), 15);
    }

    void editingBuiltInThemeCreatesCopy()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        driver.pressKeys("Ctrl+Shift+T");
        auto *materialList = driver.findVisibleWidget<QListWidget>("Theme's materials");
        materialList->setCurrentItem(materialList->findItems("Road", Qt::MatchExactly).first());
        const QImage sampleBefore = driver.findVisibleWidget<QLabel>("Sample")->pixmap().toImage();
        driver.selectComboBoxItem("Tileset", "art");
        QVERIFY(driver.findVisibleWidget<QLabel>("Sample")->pixmap().toImage() != sampleBefore);
        driver.closeDialog("OK");
        const Theme &theme = driver.getDocument().getScene().getTheme();
        QCOMPARE(theme.name, "My dungeon");
        QCOMPARE(theme.findMaterial("road")->tileset, "art");
        QCOMPARE(theme.findMaterial("road")->tiles, QList{0});
        QVERIFY(driver.getDocument().getProject().findTheme("dungeon")->materials
                == loadBuiltInThemeDefinition("dungeon")->materials);
    }

    void savesAndLoadsThemeWithCustomMaterials()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        driver.pressKeys("Ctrl+Shift+T");
        auto *materialList = driver.findVisibleWidget<QListWidget>("Theme's materials");
        materialList->setCurrentItem(materialList->findItems("Bridge", Qt::MatchExactly).first());
        driver.findVisibleWidget<QToolButton>("Remove Material")->click();
        driver.runAndHandleDialog(
            [&] { driver.findVisibleWidget<QToolButton>("Add Material…")->click(); },
            [](QWidget *dialog) { QTest::keyClicks(dialog->findChild<QLineEdit *>(), "rail\r"); });
        driver.selectComboBoxItem("Tileset", "art");
        const QString path = driver.directory.getPath("mine.json");
        driver.runAndHandleDialog(
            [&] { driver.findVisibleWidget<QPushButton>("Save to File…")->click(); },
            MainWindowDriver::makeFileHandler(path));
        driver.getDocument().getJobQueue().waitForAll();
        driver.closeDialog("Cancel");
        QCOMPARE(driver.getLevel().theme, "dungeon");

        driver.runAndHandleDialog(
            [&] { driver.window.getActionRegistry()["load-theme"]->trigger(); },
            MainWindowDriver::makeFileHandler(path));
        QTRY_COMPARE(driver.getLevel().theme, "My dungeon");
        const Theme &theme = driver.getDocument().getScene().getTheme();
        QVERIFY(!theme.findMaterial("bridge") && theme.findMaterial("road")->bridge.isEmpty());
        QCOMPARE(theme.findMaterial("rail")->tileset, "art");
        QCOMPARE(driver.getDocument().getProject().tilesets.size(), 2);
    }

    void slicesSheetAndLabelsTilesManually()
    {
        TilesetDriver driver;
        QImage plainImage(70, 36, QImage::Format_RGB32);
        plainImage.fill(Qt::gray);
        QVERIFY(plainImage.save(driver.directory.getPath("plain.png")));
        driver.dropFile(driver.directory.getPath("plain.png"));
        for (const auto &[field, value] :
             {std::pair("Tile width", 32), std::pair("Margin", 2), std::pair("Spacing", 2)})
            driver.findVisibleWidget<QSpinBox>(field)->setValue(value);
        driver.selectComboBoxItem("Label", "Tile by tile: corners");
        auto *labelView = driver.findVisibleWidget<WangLabelView>();
        const QRect tileRect = labelView->getSlotRect({1, 0}).toRect().adjusted(3, 3, -3, -3);
        for (const QPoint corner : {tileRect.topRight(), tileRect.bottomLeft(), tileRect.topLeft()})
            QTest::mouseClick(labelView, Qt::LeftButton, {}, corner);
        driver.findVisibleWidget<QToolButton>("Add a Colour to the Set")->click();
        QTest::mouseClick(labelView, Qt::LeftButton, {}, tileRect.bottomRight());
        driver.findVisibleWidget<QTreeWidget>("Terrains")->currentItem()->setText(0, "Sand");
        driver.closeDialog("Add Tileset");

        QCOMPARE(driver.getLastTileset().getSourceRect(1), QRect(36, 2, 32, 32));
        const WangSet &wangSet = driver.getLastTileset().wangSets.first();
        QVERIFY(wangSet.tiles == (QList<WangTile>{{1, {0, 1, 0, 2, 0, 1, 0, 1}}}));
        QCOMPARE(wangSet.findLabel("Sand"), 2);
        QCOMPARE(driver.window.getToolbox().getOptions().terrain->label, 2);
    }

    void reloadsEditedImage()
    {
        TilesetDriver driver;
        driver.importRoadTileset();
        driver.dragThroughCells({{10, 10}, {14, 10}});
        const auto getRoadColor = [&] {
            return driver.getLastTileset()
                .getTileImage(driver.getTileId({12, 10}))
                .pixelColor(12, 12);
        };

        // Simulates a slow write: the first half of the file is not a valid image.
        const QByteArray redPng = makeRoadSheetPng(Qt::red);
        QSignalSpy warningSpy(&driver.getDocument(), &Document::editRejected);
        driver.directory.writeFile("art.png", redPng.first(redPng.size() / 2));
        QVERIFY(warningSpy.wait());
        QVERIFY(warningSpy.first().first().toString().contains("was not reloaded"));
        QCOMPARE(getRoadColor(), QColor(Qt::darkYellow));
        driver.directory.writeFile("art.png", redPng);
        QTRY_COMPARE(getRoadColor(), QColor(Qt::red));

        // Deletes the file, then replaces it by renaming an image that has one more column.
        QVERIFY(QFile::remove(driver.directory.getPath("art.png")));
        const TimeoutSpy debounceSpy(std::chrono::milliseconds(200));
        QTRY_VERIFY(debounceSpy.getTimeoutCount() > 0);
        QVERIFY(QImage::fromData(makeRoadSheetPng(Qt::blue))
                    .copy(0, 0, 120, 96)
                    .save(driver.directory.getPath("new.png")));
        QVERIFY(QFile::rename(driver.directory.getPath("new.png"),
                              driver.directory.getPath("art.png")));
        QTRY_COMPARE(getRoadColor(), QColor(Qt::blue));
        QCOMPARE(driver.getTileId({12, 10}), 12);
        driver.dragThroughCells({{10, 14}, {14, 14}});
        QCOMPARE(driver.getTileId({12, 14}), 12);
    }

    void stampsAndReloadsCollectionAndShowsMissingTileset()
    {
        TilesetDriver driver;
        driver.directory.writeFile("a.png", makeRoadSheetPng());
        driver.directory.writeFile(
            "map.tmx",
            "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' name='things' tilewidth='96' tileheight='96'>"
            "<tile id='7'><image source='a.png'/></tile><tile id='40'><image "
            "source='gone.png'/></tile>"
            "</tileset><tileset firstgid='100' source='gone.tsx'/>"
            "<imagelayer name='Sky'><image source='a.png'/></imagelayer>"
            "<layer name='Ground' width='4' height='4'><data/></layer></map>");
        driver.dropFile(driver.directory.getPath("map.tmx"));
        driver.window.getWorkbench().raisePanel("tiles");
        auto *stampPicker = driver.findVisibleWidget<StampPicker>();
        driver.click(stampPicker, stampPicker->getSlotRect({0, 0}).center().toPoint());
        driver.dragThroughCells({{2, 1}, {4, 1}});
        QCOMPARE((QList{driver.getTileId({3, 1}), driver.getTileId({4, 1})}), (QList{7, -1}));

        auto *tilesetComboBox = driver.findVisibleWidget<QComboBox>("Tileset");
        QTest::keyClick(tilesetComboBox, Qt::Key_Down);
        QVERIFY(stampPicker->getTileset().isMissing);
        driver.click(stampPicker);
        QCOMPARE(driver.window.getToolbox().getOptions().getFirstTile(), Tile(0, 7));

        const QByteArray redPng = makeRoadSheetPng(Qt::red);
        driver.directory.writeFile("a.png", redPng);
        QTRY_COMPARE(driver.getDocument().getProject().tilesets.first().getImageAsset(7).bytes,
                     redPng);
        QCOMPARE(findBy(driver.getLevel().layers, &Layer::name, "Sky")->image.bytes, redPng);
    }

    void openedMapPaintsItsOwnTerrain()
    {
        SKIP_WITHOUT_CORPUS();
        TilesetDriver driver;
        driver.dropFile(getCorpusPath("tiled/examples/desert.tmx"));
        const Grid<Tile> tilesBefore = driver.getDocument().getCurrentLayer().paint.tiles;
        QCOMPARE(driver.window.getToolbox().getOptions().terrain->label, 1);
        driver.pressKeys("B");
        driver.clickRow(driver.findVisibleWidget<QListWidget>("Materials"), "Brick");
        driver.dragThroughCells({{3, 3}});
        QCOMPARE(getBoundingRect(driver.getDocument().getCurrentLayer().paint.tiles.findDifferences(
                     tilesBefore)),
                 QRect(2, 2, 3, 3));

        driver.clickRow(driver.findVisibleWidget<QListWidget>("Materials"), "Dirt");
        QTest::mouseClick(driver.window.windowHandle(), Qt::RightButton, {},
                          driver.getCellPosition({3, 3}));
        QCOMPARE(
            driver.findVisibleWidget<QListWidget>("Materials")->selectedItems().first()->text(),
            "Brick");
    }
};

QTEST_MAIN(TilesetDialogsTest)
#include "TilesetDialogsTest.moc"
