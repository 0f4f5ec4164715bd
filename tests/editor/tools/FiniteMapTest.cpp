#include "editor/document/SelectionCommands.h"
#include "model/edits/LevelEdits.h"
#include "tests/editor/EditorFixture.h"
#include "tests/support/ScriptHelpers.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

const QRect mapBounds(0, 0, 12, 12);

Project openEmptyMap()
{
    return openMapOrAbort(getSourcePath("tests/data/cases/terrain-click-order/map.tmx"));
}

// Returns the bounding rectangle of the painted cells and tiles of all layers.
QRect getPaintBounds(const Level &level)
{
    QRect bounds;
    for (const Layer &layer : level.layers)
        bounds |= layer.paint.getBounds() | layer.terrain.getBounds();
    return bounds;
}

} // namespace

class FiniteMapTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void commandLineKeepsSizeAndWarns()
    {
        const TemporaryDirectory outputDirectory;
        const QString caseDirectory = getSourcePath("tests/data/cases/finite-map/");
        const ProcessResult result =
            outputDirectory.runProgram(QCoreApplication::applicationDirPath() + "/keepsmith",
                                       {"script", caseDirectory + "forest.tmx",
                                        caseDirectory + "paint-past-edge.js", "-o", "out.tmx"});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardOutput, QString(R"({"height":3,"width":4,"x":0,"y":0})"
                                                "\n")
                                            .repeated(2));
        QCOMPARE(result.standardError.count("outside the map's 4 × 3 cells"), 2);
        QVERIFY(outputDirectory.readFile("out.tmx").contains(R"(x="16.5" y="8")"));
    }

    void scriptKeepsSize_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QRect>("paintBounds");
        QTest::addColumn<int>("warningCount");
        const QString area = "{x: -2, y: 10, width: 5, height: 5}";
        const QRect clippedArea(0, 10, 3, 2);
        QTest::newRow("tiles") << "level.paintTiles('Ground', " + area + ", {id: 1})" << clippedArea
                               << 1;
        QTest::newRow("material") << "level.paint('floor', " + area + ")" << clippedArea << 1;
        QTest::newRow("terrain") << "level.paint('Pond', " + area + ")" << clippedArea << 1;
        QTest::newRow("loop") << "for (let x = 11; x < 20; ++x) level.paint('road', [[x, 0]])"
                              << QRect(11, 0, 1, 1) << 1;
        QTest::newRow("route") << "level.routeRoad('road', [9, 1], [15, 1])" << QRect(9, 1, 3, 1)
                               << 1;
        QTest::newRow("fill inside") << "level.fill('floor', [1, 1])" << mapBounds << 0;
        QTest::newRow("fill outside") << "level.fill('floor', [-1, 1])" << QRect() << 1;
        QTest::newRow("copy")
            << "const area = {x: 0, y: 0, width: 3, height: 1}; level.paint('floor', area);"
               "level.paintTiles('Ground', area, {id: 1}); level.copyCells(area, 10, 0)"
            << QRect(0, 0, 12, 1) << 1;
        QTest::newRow("theme") << "level.paint('floor', [[0, 0]]); level.useTheme('blueprint')"
                               << QRect(0, 0, 1, 1) << 0;
        QTest::newRow("object") << "level.moveObject(level.addObject({x: 1, y: 1}), -5, 0)"
                                << QRect() << 1;
        QTest::newRow("door")
            << "level.addObject({type: 'door', x: -4, y: 0, properties: {state: 'open'}})"
            << QRect() << 1;
        QTest::newRow("wide corridor") << "const add = x => level.addRoom({x, y: 1, width: 2, "
                                          "height: 2}); level.connect(add(1), add(9), {width: 9})"
                                       << QRect() << 0;
    }

    void scriptKeepsSize()
    {
        QFETCH(const QString, source);
        QStringList warnings;
        const Project editedProject =
            unwrapOrAbort(evaluateScript(source, openEmptyMap(), &warnings)).project;
        QCOMPARE(editedProject.levels.first().bounds, mapBounds);
        QTEST(getPaintBounds(editedProject.levels.first()), "paintBounds");
        QTEST(int(warnings.size()), "warningCount");

        const TemporaryDirectory directory;
        writeMap(editedProject, directory.getPath("saved.tmx"));
        QCOMPARE(openMapOrAbort(directory.getPath("saved.tmx")).levels.first().bounds, mapBounds);
        QCOMPARE(unwrapOrAbort(resizeLevel(editedProject.levels.first(), {12, 14})).bounds,
                 QRect(0, 0, 12, 14));
    }

    void roomsAndCorridorsMustFit()
    {
        for (const QString source :
             {"add(0)", "level.moveRoom(first, -1, 0)", "level.duplicateRoom(first, 0, 20)",
              "level.resizeRoom(first, {x: 1, y: 1, width: 2, height: 11})",
              "level.savePrefab('p', [first]); level.placePrefab('p', -9, 0)",
              "level.connect(first, add(9), {waypoints: [[6, 20]]})"}) {
            const QString error = getScriptValue(
                "const add = (x, y = 6) => level.addRoom({x, y, width: 2, height: 2});"
                "const first = add(1, 1);"
                    + source,
                openEmptyMap());
            QVERIFY2(error.contains("must fit in the map's 12 × 12 cells"), qPrintable(error));
        }
    }

    void infiniteMapGrows()
    {
        Project map = openEmptyMap();
        map.levels.first().source.tiled["infinite"] = true;
        QStringList warnings;
        const ScriptOutput output = unwrapOrAbort(
            evaluateScript("level.paintTiles('Ground', [[-1, 20]], {id: 1})", map, &warnings));
        QCOMPARE(output.project.levels.first().bounds, QRect(-1, 0, 13, 21));
        QCOMPARE(warnings, QStringList());
    }

    void paintToolsClipAndWarn()
    {
        for (const ToolId tool : {ToolId::Brush, ToolId::Shape}) {
            EditorFixture editor(openEmptyMap());
            editor.toolbox.selectStamp(makeStamp(1, {7}));
            editor.toolbox.selectTool(tool);
            editor.drag({9, 1}, {11, 1});
            QCOMPARE(editor.lastRejection, "");
            editor.drag({9, 2}, {15, 2});
            QVERIFY(editor.lastRejection.contains("outside the map's 12 × 12 cells"));
            QCOMPARE(editor.getLevel().bounds, mapBounds);
            QCOMPARE(getPaintBounds(editor.getLevel()), QRect(9, 1, 3, 2));
        }
    }

    void pasteClipsAndWarns()
    {
        EditorFixture editor(
            unwrapOrAbort(
                evaluateScript(
                    "level.paintTiles('Ground', {x: 0, y: 0, width: 3, height: 3}, {id: 1})",
                    openEmptyMap()))
                .project);
        editor.getDocument().setSelectedCells(CellSet(QRect(0, 0, 3, 3)));
        editor.toolbox.beginPasting(*makeClipboardData(editor.getDocument()));
        editor.click({11, 1});
        QVERIFY(editor.lastRejection.contains("outside the map's 12 × 12 cells"));
        QCOMPARE(editor.getLevel().bounds, mapBounds);
        QCOMPARE(getPaintBounds(editor.getLevel()), QRect(0, 0, 12, 3));
    }

    void objectMovedOutsideIsKeptWithWarning()
    {
        EditorFixture editor(
            unwrapOrAbort(evaluateScript("level.addObject({x: 0, y: 0})", openEmptyMap())).project);
        const ObjectId id{editor.getLevel().lastId};
        editor.getDocument().setSelection({.objects = {id}});
        nudgeSelection(editor.getDocument(), {-1, 0});
        QTRY_VERIFY(editor.lastRejection.contains("outside the map's 12 × 12 cells"));
        QCOMPARE(editor.getLevel().objects[id].getCellBounds(), QRect(-1, 0, 1, 1));
        QCOMPARE(editor.getLevel().bounds, mapBounds);
    }
};

QTEST_MAIN(FiniteMapTest)
#include "FiniteMapTest.moc"
