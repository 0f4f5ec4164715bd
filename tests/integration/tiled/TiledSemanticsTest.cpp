#include "editor/rendering/LevelImage.h"
#include "editor/rendering/MapPainter.h"
#include "editor/tools/selection/HitTesting.h"
#include "tests/support/CaseDirectory.h"
#include "tests/support/TiledHelpers.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QStandardPaths>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

#define SKIP_WITHOUT_LUA()                                                                         \
    if (QStandardPaths::findExecutable("lua5.1").isEmpty())                                        \
    QSKIP("Lua 5.1 is not installed.")

namespace {

// A temporary copy of tests/data/cases/tiled-semantics, with the map `mapName` also as map.tmx.
class CaseFixture : public CaseDirectory {
public:
    explicit CaseFixture(const QString &mapName) : CaseDirectory("tiled-semantics")
    {
        writeFile("map.tmx", readFile(mapName));
    }

    void replaceInMap(const QByteArray &oldText, const QByteArray &newText) const
    {
        QByteArray tmx = readFile("map.tmx");
        QVERIFY2(tmx.contains(oldText), oldText);
        writeFile("map.tmx", tmx.replace(oldText, newText));
    }

    Scene openScene() const
    {
        const Project project = openMapOrAbort(getPath("map.tmx"));
        return {project, project.levels.first()};
    }

    QImage renderImage() const
    {
        Progress progress;
        return unwrapOrAbort(renderLevelImage(openScene(), {}, progress));
    }

    // Returns the Lua export as Lua 5.1 evaluates it.
    QJsonValue exportAsLua() const
    {
        runKeepsmith("convert map.tmx map.lua").expectExitCode(0);
        const ProcessResult result = runProgram(
            "lua5.1", {getSourcePath("tests/integration/engines/lua-to-json.lua"), "map.lua"});
        return QJsonDocument::fromJson(result.expectExitCode(0).standardOutput.toUtf8()).object();
    }
};

} // namespace

class TiledSemanticsTest : public QObject {
    Q_OBJECT

private slots:
    void luaExportRemovesGidGaps()
    {
        SKIP_WITHOUT_LUA();
        const CaseFixture fixture("gid-gap.tmx");
        // The object is tile 1 of the second tileset, flipped horizontally.
        fixture.replaceInMap("</map>", "<objectgroup><object id='1' gid='2147483656' x='0' y='16'/>"
                                       "</objectgroup></map>");
        const QJsonValue lua = fixture.exportAsLua();
        QCOMPARE(lua["tilesets"][1]["firstgid"], 5);
        QCOMPARE(lua["layers"][0]["data"].toArray(), QJsonArray({1, 2, 5, 6}));
        QCOMPARE(lua["layers"][1]["objects"][0]["gid"].toInteger(), 0x80000006);

        fixture.runKeepsmith("convert map.tmx map.tmj").expectExitCode(0);
        const QJsonValue json = readJsonFile(fixture.getPath("map.tmj"));
        QCOMPARE(json["layers"][0]["data"].toArray(), QJsonArray({1, 2, 7, 8}));
    }

    void luaExportWritesNestedReferencesAsNumbers()
    {
        SKIP_WITHOUT_LUA();
        QCOMPARE(CaseFixture("nested-references.tmx").exportAsLua()["properties"].toObject(),
                 QJsonObject({{"top", QJsonObject{{"id", 1}}},
                              {"cls", QJsonObject{{"target", 1}}},
                              {"lst", QJsonArray{1}}}));
    }

    void luaExportWritesDefaultValues()
    {
        SKIP_WITHOUT_LUA();
        const CaseFixture fixture("nested-references.tmx");
        fixture.replaceInMap("name=\"O\">",
                             "name='O' class='Props'><object id='2' x='0' y='0' opacity='0.5'/>");
        fixture.replaceInMap("</tileset>", "<wangsets><wangset name='w' type='corner' tile='-1'>"
                                           "<wangcolor name='c' color='#ff0000' tile='-1'/>"
                                           "</wangset></wangsets></tileset>");
        const QJsonValue lua = fixture.exportAsLua();
        const QJsonValue tileset = lua["tilesets"][0];
        for (const QJsonValue &owner : {lua, lua["layers"][0], tileset, tileset["wangsets"][0],
                                        tileset["wangsets"][0]["colors"][0]})
            QCOMPARE(owner["class"], "");
        QCOMPARE(tileset["tilerendersize"], "tile");
        QCOMPARE(tileset["fillmode"], "stretch");
        QCOMPARE(lua["layers"][1]["class"], "Props");
        QCOMPARE(lua["layers"][1]["objects"][0]["opacity"], 0.5);
        QCOMPARE(lua["layers"][1]["objects"][1]["opacity"], 1);
    }

    void blendModeAppliesOnlyToTileObjects()
    {
        const CaseFixture fixture("blend-shapes.tmx");
        // Multiplying green by the red tile layer gives black.
        fixture.replaceInMap("</objectgroup>",
                             "<object id='2' x='28' y='0' width='20' height='16'>"
                             "<text color='#00ff00'>W</text></object>"
                             "<object id='3' gid='2' x='48' y='16'/></objectgroup>");
        const QImage multipliedImage = fixture.renderImage();
        QCOMPARE(multipliedImage.pixelColor(10, 4), QColor(Qt::green));
        QCOMPARE(multipliedImage.pixelColor(56, 8), QColor(Qt::black));

        fixture.replaceInMap("mode=\"multiply\"", "");
        const QImage normalImage = fixture.renderImage();
        QCOMPARE(normalImage.pixelColor(56, 8), QColor(Qt::green));
        const QRect shapeAndTextArea(0, 0, 48, 16);
        QCOMPARE(countDifferentPixels(multipliedImage.copy(shapeAndTextArea),
                                      normalImage.copy(shapeAndTextArea)),
                 0);
    }

    void topmostObjectIsDrawnLastAndPicked_data()
    {
        QTest::addColumn<QByteArray>("oldText");
        QTest::addColumn<QByteArray>("newText");
        QTest::addColumn<QPoint>("pixel"); // In level pixels, inside both objects.
        QTest::addColumn<QColor>("expectedColor");
        QTest::addColumn<int>("expectedId");
        const auto addRow = [](const char *name, const QByteArray &oldText,
                               const QByteArray &newText, QPoint pixel, QColor color, int id) {
            QTest::newRow(name) << oldText << newText << pixel << color << id;
        };
        addRow("isometric", "", "", {12, 50}, Qt::red, 1);
        addRow("oblique", "\"isometric\"", "'oblique' skewy='64'", {104, 130}, Qt::red, 1);
        addRow("orthogonal", "isometric", "orthogonal", {104, 50}, Qt::blue, 2);
        addRow("index order", "name=\"O\"", "draworder='index'", {12, 50}, Qt::blue, 2);
        addRow("higher layer", "<object id=\"2\"", "</objectgroup><objectgroup><object id='2'",
               {12, 50}, Qt::blue, 2);
    }

    void topmostObjectIsDrawnLastAndPicked()
    {
        QFETCH(const QByteArray, oldText);
        QFETCH(const QByteArray, newText);
        QFETCH(const QPoint, pixel);
        QFETCH(const QColor, expectedColor);
        QFETCH(const int, expectedId);
        const CaseFixture fixture("isometric-order.tmx");
        fixture.replaceInMap(oldText, newText);
        const Scene scene = fixture.openScene();
        QCOMPARE(fixture.renderImage().pixelColor(pixel - getPixelExtent(scene).topLeft()),
                 expectedColor);

        // The canvas renders its pages in this mode.
        const RenderContext renderContext = RenderContext::fromScene(scene);
        QImage page(256, 256, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        MapPainter().paint(painter, scene, renderContext, page.rect(), MapPainter::ObjectMode::Art);
        QCOMPARE(page.pixelColor(pixel), expectedColor);

        const QPointF position =
            scene.getProjection().getPixelTransform().inverted().map(QPointF(pixel));
        const EntitySelection selection =
            findEntityAt(scene.getLevel(), {.position = position, .renderContext = renderContext});
        QCOMPARE(selection.objects.size(), 1);
        QCOMPARE(selection.objects.begin()->value, expectedId);
    }

    void jsonExportWarnsAboutMemberTypes_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<bool>("expectsWarning");
        for (const char *arguments :
             {"map.tmx a.tmj", "map.tmx a.json", "map.tmx a.world --maps tmj",
              "linked.tmx a.tmj --tilesets embedded", "linked.tmx a.tmj --extrude 1",
              "linked.tmx out/a.tmj"})
            QTest::newRow(arguments) << arguments << true;
        for (const char *arguments : {"map.tmx a.tmx", "map.tmx a.lua", "map.tmx a.png",
                                      "map.tmx a.world --maps tmx", "linked.tmx a.tmj"})
            QTest::newRow(arguments) << arguments << false;
    }

    void jsonExportWarnsAboutMemberTypes()
    {
        QFETCH(const QString, arguments);
        QFETCH(const bool, expectsWarning);
        const CaseFixture fixture("class-members.tmx");
        QVERIFY(QDir(fixture.getPath({})).mkdir("out"));
        fixture.writeFile("t.tsx", R"(<tileset name="t" tilewidth="16" tileheight="16"><properties>
            <property name="cfg" type="class" propertytype="Cfg"><properties>
            <property name="s" type="float" value="2"/></properties></property></properties>
            <image source="a.png"/></tileset>)");
        fixture.writeFile("linked.tmx", R"(<map orientation="orthogonal" width="1" height="1"
            tilewidth="16" tileheight="16"><tileset firstgid="1" source="t.tsx"/></map>)");
        const QString warning = "Warning: JSON does not store the types of class members, such as "
                                "file, color or float. Export as TMX to keep them.\n";
        const ProcessResult result = fixture.runKeepsmith("convert " + arguments);
        QCOMPARE(result.expectExitCode(0).standardError.count(warning), expectsWarning ? 1 : 0);
    }
};

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // Text objects need a font database.
    const QGuiApplication application(argc, argv);
    TiledSemanticsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "TiledSemanticsTest.moc"
