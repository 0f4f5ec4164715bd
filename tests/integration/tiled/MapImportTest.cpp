#include "editor/files/ImageReloading.h"
#include "tests/support/CaseDirectory.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

class MapCaseDirectory : public CaseDirectory {
public:
    using CaseDirectory::CaseDirectory;

    Project openMap(const QString &name) const { return openMapOrAbort(getPath(name)); }

    // Saves `project` as saved.tmx, and returns the start tags of its `elementName` elements.
    QStringList saveAndFindTags(const Project &project, const QString &elementName) const
    {
        writeMap(project, getPath("saved.tmx"), {.keepsLinks = true});
        return QString::fromUtf8(readFile("saved.tmx"))
            .split('\n')
            .replaceInStrings(QRegularExpression("^ +"), "")
            .filter('<' + elementName + ' ');
    }
};

QByteArray makeMapXml(const QByteArray &content, const QByteArray &attributes = {})
{
    return "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16' "
           + attributes + '>' + content + "</map>";
}

QByteArray makeDeclaration(const QByteArray &encoding)
{
    return "<?xml version='1.0' encoding='" + encoding + "'?>\n";
}

} // namespace

class MapImportTest : public QObject {
    Q_OBJECT

private slots:
    void opensMapsWithDeclaredEncoding()
    {
        const MapCaseDirectory directory("tiled-semantics");
        for (const auto &[fileName, layerName] :
             {std::pair{"encoding-utf8.tmx", "L1"}, std::pair{"encoding-cp1252.tmx", "Café"}}) {
            const Layer layer = directory.openMap(fileName).levels.first().layers.first();
            QCOMPARE(layer.name, layerName);
            for (int x = 0; x < 4; ++x)
                QVERIFY(layer.paint.tiles.at({x, 0}) == Tile(0, x));
        }
    }

    void decodesTilesetsAndTemplates_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("encodedName");
        QTest::addColumn<QString>("expectedName");
        const auto addRow = [](const char *encoding, const char *bytes, const char *name) {
            QTest::newRow(encoding) << QByteArray(encoding) << QByteArray(bytes) << name;
        };
        addRow("utf8", "\xf0\x9f\x97\x9d", "🗝");
        addRow("windows-1252", "\x80\xe9", "€é");
        addRow("windows-1251", "\xc6", "Ж");
        addRow("Shift_JIS", "\x95\x5c", "表");
    }

    void decodesTilesetsAndTemplates()
    {
        QFETCH(const QByteArray, encoding);
        QFETCH(const QByteArray, encodedName);
        QFETCH(const QString, expectedName);
        const TemporaryDirectory directory;
        directory.writeFile("t.tsx", makeDeclaration(encoding) + "<tileset name='" + encodedName
                                         + "' tilewidth='16' tileheight='16'/>");
        directory.writeFile("t.tx", makeDeclaration(encoding) + "<template><object name='"
                                        + encodedName + "'/></template>");
        directory.writeFile("map.tmx",
                            makeMapXml("<tileset firstgid='1' source='t.tsx'/><objectgroup><object "
                                       "id='1' template='t.tx'/></objectgroup>"));
        const Project project = openMapOrAbort(directory.getPath("map.tmx"));
        QCOMPARE(project.tilesets.first().name, expectedName);
        QCOMPARE(project.levels.first().objects[{1}].name, expectedName);
    }

    void rejectsMapsThatTiledRejects_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("unknown encoding") << makeDeclaration("unknown") + makeMapXml("")
                                          << "Line 1: The file is not valid XML: unknown encoding.";
        QTest::newRow("invalid UTF-8")
            << makeDeclaration("utf8") + makeMapXml("<layer name='\xff'/>")
            << "Line 1: The file is not valid XML: encoding specified in XML declaration is "
               "incorrect.";
        QTest::newRow("damaged tile image") << makeMapXml(
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><image "
            "format='png'><data encoding='base64'>AAAA</data></image></tile></tileset>")
                                            << "Line 1: The embedded image is damaged.";
    }

    void rejectsMapsThatTiledRejects()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expectedMessage);
        const TemporaryDirectory directory;
        directory.writeFile("map.tmx", text);
        QCOMPARE(getErrorMessage(tryOpenMap(directory.getPath("map.tmx"))).section("”: ", 1),
                 expectedMessage);
    }

    void readsEmptyEmbeddedImageAsNoImage()
    {
        const MapCaseDirectory directory("tiled-semantics");
        const Project project = directory.openMap("empty-embedded-image.tmx");
        QCOMPARE(project.tilesets.first().getTileIds(), (QList{0, 1}));
        QVERIFY(project.tilesets.first().getImageAsset(1).isNull());
        QCOMPARE(directory.saveAndFindTags(project, "image"),
                 QStringList{R"(<image source="a.png" width="32" height="32"/>)"});
        directory.runKeepsmith("convert empty-embedded-image.tmx map.keepsmith").expectExitCode(0);
        QCOMPARE(directory.openMap("map.keepsmith").tilesets.first().getTileIds(), (QList{0, 1}));
    }

    void preservesResourcePaths_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("path") << ":/automap-tiles.tsx";
        QTest::newRow("URL") << "qrc:/automap-tiles.tsx";
    }

    void preservesResourcePaths()
    {
        QFETCH(const QString, path);
        const MapCaseDirectory directory("automap-tileset-path");
        directory.writeFile(
            "map.tmx", directory.readFile("map.tmx").replace(":/automap-tiles.tsx", path.toUtf8()));
        const ProcessResult result = directory.runKeepsmith("check map.tmx");
        QCOMPARE(result.standardError, "");
        QCOMPARE(result.standardOutput, "No problems.\n");
        directory.runKeepsmith("convert map.tmx map.keepsmith").expectExitCode(0);
        for (const char *fileName : {"map.tmx", "map.keepsmith"}) {
            QCOMPARE(directory.saveAndFindTags(directory.openMap(fileName), "tileset").last(),
                     R"(<tileset firstgid="17" source=")" + path + R"("/>)");
            QVERIFY(directory.readFile("saved.tmx").contains("\n1,17,18,0,\n"));
        }
    }

    void reloadKeepsValidTilesetLink_data()
    {
        QTest::addColumn<int>("imageWidth");
        QTest::addColumn<QByteArray>("tileXml");
        QTest::addColumn<QByteArray>("expectedRow");
        QTest::addColumn<bool>("staysExternal");
        QTest::newRow("wider") << 96 << QByteArray() << QByteArray("\n7,8,9,10,\n") << true;
        QTest::newRow("narrower") << 48 << QByteArray() << QByteArray("\n4,5,6,0,\n") << true;
        QTest::newRow("data for an unchanged id")
            << 96 << QByteArray("<tile id='3' type='a'/>") << QByteArray("\n7,8,9,10,\n") << true;
        QTest::newRow("data for a changed id")
            << 96 << QByteArray("<tile id='4' type='a'/>") << QByteArray("\n7,8,9,10,\n") << false;
    }

    void reloadKeepsValidTilesetLink()
    {
        QFETCH(const int, imageWidth);
        QFETCH(const QByteArray, tileXml);
        QFETCH(const QByteArray, expectedRow);
        QFETCH(const bool, staysExternal);
        const MapCaseDirectory directory("reload-embeds-tileset");
        directory.writeFile(
            "t.tsx", directory.readFile("t.tsx").replace("</tileset>", tileXml + "</tileset>"));
        const Project project = directory.openMap("map.tmx");
        QVERIFY(QImage(directory.getPath("tiles-wide.png"))
                    .copy(0, 0, imageWidth, 64)
                    .save(directory.getPath("tiles.png")));
        const editor::ImageReload reload =
            editor::reloadImages(project, editor::findImagePaths(project));
        const QStringList tags = directory.saveAndFindTags(reload.project, "tileset");
        QVERIFY2(directory.readFile("saved.tmx").contains(expectedRow),
                 directory.readFile("saved.tmx").constData());
        if (staysExternal) {
            QCOMPARE(tags, QStringList{R"(<tileset firstgid="1" source="t.tsx"/>)"});
            QCOMPARE(reload.warnings, QStringList());
        } else {
            QCOMPARE(directory.openMap("saved.tmx").tilesets.first().tiles.keys(), QList{6});
            QCOMPARE(reload.warnings,
                     QStringList{"The tileset “tiles” is now embedded in the map, because its tile "
                                 "ids changed and “t.tsx” has data for the old ids."});
        }
    }

    void emptyInstanceValuesInheritFromTemplate()
    {
        const MapCaseDirectory directory("tiled-semantics");
        directory.writeFile("zero-height.tmx", directory.readFile("instance-empty-values.tmx")
                                                   .replace(R"(width="0")", R"(width="8")"));
        for (const char *fileName : {"instance-empty-values.tmx", "zero-height.tmx"}) {
            const Project project = directory.openMap(fileName);
            const Object &chest = project.levels.first().objects[{1}];
            QCOMPARE(chest.name, "chest");
            QCOMPARE(chest.type, "treasure");
            QCOMPARE(chest.area, QRectF(0, 0, 2, 1));
            QCOMPARE(directory.saveAndFindTags(project, "object"),
                     QStringList{R"(<object id="1" template="chest.tx" x="0" y="0"/>)"});
        }
    }

    void clearingSizeDetachesInstance()
    {
        const MapCaseDirectory directory("tiled-semantics");
        Project project = directory.openMap("instance.tmx");
        Object chest = project.levels.first().objects[{1}];
        chest.area.setHeight(0);
        project.levels.first().objects.insertOrReplace(chest);
        QCOMPARE(
            directory.saveAndFindTags(project, "object"),
            QStringList{R"(<object id="1" name="chest" type="treasure" x="0" y="0" width="32"/>)"});
    }

    void clearingNameAndTypeDetachesInstance()
    {
        const MapCaseDirectory directory("tiled-semantics");
        directory.runKeepsmith("script instance.tmx clear-instance.js -o instance.tmx")
            .expectExitCode(0);
        QCOMPARE(directory.saveAndFindTags(directory.openMap("instance.tmx"), "object"),
                 QStringList{R"(<object id="1" x="0" y="0" width="32" height="16"/>)"});
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        const QJsonValue object =
            convertWithTiled(directory, "instance.tmx")["layers"][0]["objects"][0];
        QCOMPARE(
            findJsonDifference(
                QJsonObject{{"name", ""}, {"type", ""}, {"width", 32}, {"height", 16}}, object),
            "");
    }
};

QTEST_GUILESS_MAIN(MapImportTest)
#include "MapImportTest.moc"
