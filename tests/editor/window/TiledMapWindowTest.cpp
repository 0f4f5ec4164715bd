#include "model/validation/MissingFiles.h"
#include "tests/editor/window/MainWindowDriver.h"
#include "tests/support/SampleMap.h"
#include "tests/support/TemporaryDirectory.h"

using namespace keepsmith;
using namespace keepsmith::test;

class TiledMapWindowTest : public QObject {
    Q_OBJECT

    const TemporaryDirectory m_directory;
    const QString m_mapPath = writeSampleMap(m_directory.getPath({}));

    static void openFile(MainWindowDriver &driver, const QString &path)
    {
        driver.window.getProjectController().openFile(path);
        QTRY_COMPARE(driver.window.getWorkspace().getProjectCount(), 1);
    }

    static QRgb grabPixel(MainWindowDriver &driver, QPoint position)
    {
        return driver.window.grab(makeCellRect(position)).toImage().pixel(0, 0);
    }

public:
    static void initMain() { MainWindowDriver::initializeEnvironment(); }

private slots:
    void listsOnlyMapLayersAndEditsProperties()
    {
        MainWindowDriver driver({1366, 980});
        openFile(driver, m_mapPath);
        auto *layerTree = driver.findVisibleWidget<QTreeWidget>("Layers");
        QCOMPARE(layerTree->topLevelItemCount(), 2);
        QCOMPARE(driver.getDocument().getCurrentLayer().name, "Tiles");

        driver.fillField("Offset across", "12");
        QCOMPARE(driver.getDocument().getCurrentLayer().renderSettings.offset, QPointF(12, 0));
        QWidget *speedField = driver.findVisibleWidget("  speed");
        driver.findVisibleWidget<QScrollArea>()->ensureWidgetVisible(speedField);
        speedField->setFocus();
        driver.typeText("3.5");
        const QJsonValue stats = std::get<TypedValue>(driver.getLevel().properties["stats"]).value;
        QCOMPARE(stats[0]["value"], QJsonValue(3.5));
        QCOMPARE(stats[1]["value"][1]["value"][0]["value"], QJsonValue(true));
    }

    void locatesMissingFileFromProblemsPanel()
    {
        MainWindowDriver driver;
        openFile(driver, m_mapPath);
        driver.window.getWorkbench().raisePanel("problems");
        QTRY_VERIFY(driver.findVisibleWidget<QPushButton>("Locate…"));
        driver.findVisibleWidget<QPushButton>("Locate…")->setShortcut(Qt::Key_F12);
        driver.pressAndHandleDialogs(
            "F12", {MainWindowDriver::makeFileHandler(m_directory.getPath("art/big.png"))});
        QTRY_COMPARE(
            findMissingFilePaths(driver.getDocument().getProject(), driver.getLevel()).size(), 2);
    }

    void brushPaintsUnderPointerInEveryProjection_data()
    {
        QTest::addColumn<QString>("orientation");
        for (const QString &name : projectionKindNames.getNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void brushPaintsUnderPointerInEveryProjection()
    {
        QFETCH(const QString, orientation);
        m_directory.writeFile(
            "art/grid.tmx",
            ("<map orientation='" + orientation
             + "' width='9' height='9' tilewidth='16' tileheight='16' skewx='3' "
               "hexsidelength='8'><tileset firstgid='1' name='s' tilewidth='16' "
               "tileheight='16'><image source='sheet.png'/></tileset>"
               "<layer name='Moved' offsetx='40' offsety='-9' parallaxx='0.5'/></map>")
                .toUtf8());
        MainWindowDriver driver;
        openFile(driver, m_directory.getPath("art/grid.tmx"));
        Patch<Tile> stamp(makeCellRect({}));
        stamp[{}] = Tile(0, 3);
        driver.window.getToolbox().selectStamp(stamp);

        // Inside the layer despite its offset.
        const QPoint position = driver.getCellPosition({7, 4});
        const QRgb pixelBefore = grabPixel(driver, position);
        driver.click(&driver.window, position);
        driver.pressKeys("S");
        QCOMPARE(driver.getDocument().getCurrentLayer().paint.getBounds().size(), QSize(1, 1));
        QCOMPARE(qGreen(grabPixel(driver, position)), 3 * 53);
        driver.pressKeys("Ctrl+Z");
        QCOMPARE(grabPixel(driver, position), pixelBefore);
    }

    void animatedTileCyclesFrames()
    {
        m_directory.writeFile("art/lava.tmx",
                              "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                              "tileheight='16'><tileset firstgid='1' source='sheet.tsx'/>"
                              "<layer><data encoding='csv'>2</data></layer></map>");
        MainWindowDriver driver;
        openFile(driver, m_directory.getPath("art/lava.tmx"));
        for (const int tileId : {1, 2, 1})
            QTRY_COMPARE(qGreen(grabPixel(driver, driver.getCellPosition({0, 0}))), tileId * 53);
    }
};

QTEST_MAIN(TiledMapWindowTest)
#include "TiledMapWindowTest.moc"
