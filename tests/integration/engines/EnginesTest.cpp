#include "model/formats/project/ProjectFile.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

bool isInstalled(const QString &program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

// Adds the tile data and the objects of each layer of `parent`, a map or group in Tiled's JSON
// format, to `cells` and `objects`, keyed by layer name.
void collectLayers(const QJsonValue &parent, bool includesGroups, QJsonObject &cells,
                   QJsonObject &objects)
{
    for (const QJsonValue layer : parent["layers"].toArray()) {
        if (includesGroups)
            collectLayers(layer, true, cells, objects);
        cells.insert(layer["name"].toString(), layer["data"]);
        objects.insert(layer["name"].toString(), layer["objects"]);
    }
}

// Returns the output that the scripts in tests/integration/engines must produce for `map`, whose
// tile data must be unencoded arrays.
QJsonObject extractContent(const QJsonValue &map, bool includesGroups = true)
{
    QJsonObject cells;
    QJsonObject objects;
    collectLayers(map, includesGroups, cells, objects);
    return {{"width", map["width"]},
            {"height", map["height"]},
            {"properties", map["properties"]},
            {"cells", cells},
            {"objects", objects}};
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

    const Project m_sampleProject = makeSampleProject();
    const TemporaryDirectory m_directory;

    // Exports the sample project to `name`. Returns the same map as JSON with unencoded tile data
    // and embedded tilesets, for comparison.
    QJsonValue exportSample(const QString &name, const QString &flags) const
    {
        const QString commandPrefix = "convert sample.keepsmith ";
        if (m_directory.runKeepsmith(commandPrefix + name + ' ' + flags).exitCode != 0
            || m_directory
                       .runKeepsmith(commandPrefix + "plain.tmj " + flags
                                     + " --encoding csv --tilesets embedded")
                       .exitCode
                   != 0)
            qFatal("Exporting %s with options \"%s\" failed.", qPrintable(name), qPrintable(flags));
        return readJsonFile(m_directory.getPath("plain.tmj"));
    }

    // Returns the map `name` as Lua 5.1 evaluates it, or the interpreter's error output as a
    // string.
    QJsonValue readLuaMap(const QString &name) const
    {
        const ProcessResult result = m_directory.runProgram(
            "lua5.1", {getSourcePath("tests/integration/engines/lua-to-json.lua"), name});
        return result.exitCode == 0
                   ? QJsonDocument::fromJson(result.standardOutput.toUtf8()).object()
                   : QJsonValue(result.standardError);
    }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("sample.keepsmith", unwrapOrAbort(serializeProject(m_sampleProject)));
        qputenv("NODE_PATH", IMPORTERS_DIRECTORY "/node_modules");
    }

    void engineReadsCellsObjectsAndProperties_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("flags");
        const auto addRow = [](const QString &engine, const QString &name, const QString &flags) {
            QTest::newRow(qPrintable(engine + ' ' + name + ' ' + flags)) << engine << name << flags;
        };
        addRow("phaser", "map.tmj", "");
        addRow("phaser", "map.json", "--encoding base64 --extrude 2 --collision polygons");
        addRow("phaser", "map.tmj", "--level Caves --collision rectangles");
        addRow("excalibur", "map.tmx", "");
        addRow("excalibur", "map.tmj", "");
        addRow("excalibur", "map.tmx", "--encoding zlib --tilesets external --collision polygons");
        addRow("excalibur", "map.tmj", "--encoding gzip --tilesets external --extrude 1");
        addRow("excalibur", "map.tmx", "--level Caves --encoding zstd --collision rectangles");
    }

    void engineReadsCellsObjectsAndProperties()
    {
        if (!isInstalled("node") || !QFile::exists(IMPORTERS_DIRECTORY "/installed.json"))
            QSKIP("Node or the engines' importers are not installed. tests/run installs them.");
        QFETCH(QString, engine);
        QFETCH(QString, name);
        QFETCH(QString, flags);
        const QJsonValue referenceMap = exportSample(name, flags);
        const bool readsGroups = engine != "excalibur" || name.endsWith(".tmx");
        const ProcessResult result = m_directory.runProgram(
            "node", {getSourcePath("tests/integration/engines/" + engine + ".js"), name});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        QByteArray bytes = m_directory.readFile("read.json");
        // Excalibur does not decode XML entities in multiline TMX properties, regardless of the
        // writer.
        if (name.endsWith(".tmx"))
            bytes.replace("&lt;b&gt;&amp;amp;]]&gt;", "<b>&amp;]]>");
        const QJsonValue actual = QJsonDocument::fromJson(bytes).object();
        QCOMPARE(findJsonDifference(extractContent(referenceMap, readsGroups), actual, 1e-6), "");

        // Compares with the level itself: each floor tile must have the expected gid, and the
        // expected pixels at the position that the engine computes.
        const Level &level = flags.contains("Caves") ? m_sampleProject.levels.last()
                                                     : m_sampleProject.levels.first();
        const Scene scene(m_sampleProject, level);
        const QJsonValue tileset = actual["tilesets"][0];
        const QImage sheet(m_directory.getPath(referenceMap["tilesets"][0]["image"].toString()));
        const QJsonArray floorGids = actual["cells"]["Floor"].toArray();
        const Grid<Tile> tiles = scene.getTiles(level.getLayer(LayerKind::Floor).id);
        qsizetype index = 0;
        forEachCell(level.bounds, [&](QPoint cell) {
            const Tile tile = tiles.at(cell);
            QCOMPARE(quint32(floorGids[index++].toInteger()),
                     tile ? (tile.getId() + 1) | tile.getFlags() : 0);
            if (!tile)
                return;
            const QJsonValue corner = tileset["corners"][tile.getId()];
            QCOMPARE(countDifferentPixels(
                         sheet.copy(corner["x"].toInt(), corner["y"].toInt(), 16, 16),
                         scene.getTilesets()[tile.getTilesetIndex()].getTileImage(tile.getId())),
                     0);
        });
        QCOMPARE(tileset["materials"][0].toString(), "floor");
    }

    void tiledReadsEveryExportOption_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("flags");
        QTest::newRow("xml") << "map.tmx"
                             << "--encoding xml --collision rectangles";
        QTest::newRow("base64") << "map.tmj"
                                << "--encoding base64 --tilesets external";
        QTest::newRow("zlib") << "map.tmx"
                              << "--encoding zlib --extrude 1";
        QTest::newRow("gzip") << "map.tmj"
                              << "--encoding gzip --collision polygons --extrude 16";
        QTest::newRow("zstd")
            << "map.tmx"
            << "--encoding zstd --tilesets external --extrude 3 --collision polygons";
    }

    void tiledReadsEveryExportOption()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QFETCH(QString, name);
        QFETCH(QString, flags);
        exportSample("usual.tmx", {});
        const QJsonObject expected = extractContent(exportSample(name, flags));
        QCOMPARE(countDifferentPixels(rasterizeWithTiled(m_directory, "usual.tmx"),
                                      rasterizeWithTiled(m_directory, name)),
                 0);
        const QJsonObject actual = extractContent(convertWithTiled(m_directory, name));
        for (const char *key : {"width", "height", "properties", "objects"})
            QCOMPARE(findJsonDifference(expected[key], actual[key], 1e-6, key), "");

        // Tiled preserves the encoding, so Keepsmith's reader decodes the cells for the comparison.
        writeMap(openMapOrAbort(m_directory.getPath("by-tiled.json")),
                 m_directory.getPath("back.tmj"), {.encoding = tiled::Encoding::Csv});
        QCOMPARE(findJsonDifference(
                     expected["cells"],
                     extractContent(readJsonFile(m_directory.getPath("back.tmj")))["cells"]),
                 "");
    }

    void luaExportMatchesTiled()
    {
        if (!hasTiled() || !isInstalled("lua5.1"))
            QSKIP("Tiled or Lua 5.1 is not installed.");
        for (const QString flags : {"", "--encoding base64 --extrude 1 --collision polygons"}) {
            exportSample("map.tmx", flags);
            exportSample("ours.lua", flags);
            QCOMPARE(
                m_directory.runProgram("tiled", {"--export-map", "lua", "map.tmx", "theirs.lua"})
                    .exitCode,
                0);
            QJsonObject expected = readLuaMap("theirs.lua").toObject();
            QVERIFY(expected.take("version").isString());
            QCOMPARE(findJsonDifference(expected, readLuaMap("ours.lua"), 1e-6), "");
        }
    }

    void luaExportEscapesStrings()
    {
        if (!isInstalled("lua5.1"))
            QSKIP("Lua 5.1 is not installed.");
        const QStringList texts{specialCharacterText,
                                "end",
                                "data",
                                "1st",
                                "name\n",
                                R"(" .. error() .. "\)",
                                "]]--[[",
                                QString("a\r") + QChar(0) + "12\x1b" + "7"};
        Project project = makeBlankProject();
        for (const QString &text : texts)
            project.levels.first().properties[text] = text;
        m_directory.writeFile("texts.keepsmith", unwrapOrAbort(serializeProject(project)));
        QCOMPARE(m_directory.runKeepsmith("convert texts.keepsmith texts.lua").exitCode, 0);
        const QJsonValue map = readLuaMap("texts.lua");
        for (const QString &text : texts)
            QCOMPARE(map["properties"][text].toString(), text);
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "EnginesTest.moc"
