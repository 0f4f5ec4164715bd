#include "editor/files/ProtectedFiles.h"
#include "editor/files/ProjectIo.h"
#include "tests/support/ForestFixture.h"
#include "tests/support/SampleMap.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

class ProtectedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void outputNeverReplacesAssetOfExport()
    {
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx forest.keepsmith"));
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.keepsmith out/map.tmj"));
        const ProcessResult result =
            fixture.runKeepsmith("convert forest.keepsmith out/forest.png");
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("The export “map.tmj” uses that file."),
                 qPrintable(result.standardError));
        QCOMPARE(fixture.readFile("out/forest.png"), fixture.readFile("forest.png"));
    }

    void outputNeverReplacesUsedFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("protectedName");
        const auto addRow = [](const char *command, const char *protectedName) {
            QTest::newRow(command) << command << protectedName;
        };
        addRow("convert forest.tmx forest.png", "forest.png");
        addRow("convert forest.tmx out/../forest.png", "forest.png");
        addRow("convert forest.keepsmith forest.png", "forest.png");
        addRow("convert forest.tmx tiles.json", "tiles.json");
        addRow("convert forest.tmx chest.json", "chest.json");
        addRow("convert forest.tmx logic.lua", "logic.lua");
        addRow("convert forest.keepsmith next.keepsmith", "next.keepsmith");
        addRow("script forest.tmx edit.js -o forest.png", "forest.png");
        addRow("script forest.tmx edit.js -o sky.png", "sky.png");
        addRow("generate maze --from forest.tmx --replace -o forest.png", "forest.png");
        addRow("simulate forest.tmx --trace forest.png", "forest.png");
        addRow("recover forest.keepsmith -o next.keepsmith", "next.keepsmith");
        addRow("new --theme dungeon.json -o dungeon.json", "dungeon.json");
        addRow("new --theme dungeon.json -o dungeon.png", "dungeon.png");
#ifdef Q_OS_UNIX
        addRow("convert forest.tmx image-link.png", "forest.png");
        addRow("convert forest.tmx directory-link/forest.png", "forest.png");
        addRow("convert forest.keepsmith project-link.tmx", "forest.keepsmith");
#endif
    }

    void outputNeverReplacesUsedFile()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, protectedName);
        const ForestFixture fixture;
        for (const QString name : {"dungeon.json", "dungeon.tsx", "dungeon.png"})
            fixture.writeFile(name, unwrapOrAbort(readFile(":/themes/" + name)));
        fixture.writeFile("tiles.json", R"({"type": "tileset", "name": "more", "tilewidth": 16,
                                        "tileheight": 16, "image": "forest.png"})");
        fixture.writeFile("chest.json", R"({"type": "template", "object": {"name": "Chest"}})");
        fixture.writeFile("logic.lua", "return {}");
        fixture.writeFile("next.keepsmith", "another project");
        fixture.writeFile("edit.js", "level.removeLayer('Sky')");
        fixture.writeSolidImage("sky.png", Qt::blue);
        fixture.replaceText("forest.tmx", "</tileset>",
                            "</tileset><tileset firstgid='17' source='tiles.json'/>"
                            "<imagelayer name='Sky'><image source='sky.png'/></imagelayer>");
        fixture.replaceText("forest.tmx", "</objectgroup>",
                            "<object id='3' template='chest.json' x='0' y='0'><properties>"
                            "<property name='next' type='file' value='next.keepsmith'/>"
                            "<property name='ai' type='class' propertytype='Ai'><properties>"
                            "<property name='script' type='file' value='logic.lua'/>"
                            "</properties></property></properties></object></objectgroup>");
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx forest.keepsmith"));
        QFile::link("forest.png", fixture.getPath("image-link.png"));
        QFile::link(".", fixture.getPath("directory-link"));
        QFile::link("forest.keepsmith", fixture.getPath("project-link.tmx"));
        const QByteArray originalBytes = fixture.readFile(protectedName);

        const ProcessResult result = fixture.runKeepsmith(command);
        QVERIFY2(result.standardError.contains("uses that file"), qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 1);
        QVERIFY(fixture.readFile(protectedName) == originalBytes);
    }

    void usedFilesIncludeTilesetAndTemplateAssets()
    {
        const TemporaryDirectory directory;
        const QString mapPath = writeSampleMap(directory.getPath({}));
        const QStringList paths = findUsedFiles(openMapOrAbort(mapPath), {});
        for (const QString name :
             {"sheet.png", "big.png", "sheet.tsx", "chest.tx", "notes.txt", "open.ogg"})
            QVERIFY2(paths.contains(directory.getPath("art/" + name)), qPrintable(name));
        QVERIFY(!paths.contains(mapPath));
    }

    void selfReferencingMapCanBeSavedInPlace()
    {
        const ForestFixture fixture;
        fixture.replaceText("forest.tmx", "value=\"Green wood\"", "type='file' value='forest.tmx'");
        fixture.writeFile("edit.js", "level.setLayer('Ground', {name: 'Soil'})");
        VERIFY_SUCCESS(fixture.runKeepsmith("script forest.tmx edit.js -o ./forest.tmx"));
        QVERIFY(fixture.readFile("forest.tmx").contains("Soil"));
    }

    void projectWithUnknownSuffixCanBeSavedInPlace()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("a.zip");
        directory.writeFile("a.zip", "old");
        const Project project = makeBlankProject();
        Progress progress;
        const Scene scene(project, project.levels.first());
        QCOMPARE(getErrorMessage(saveByExtension(project, scene, path, path, progress)), "");
        QCOMPARE(openMapOrAbort(path).levels.size(), 1);
    }

    void replacedMapGetsSavedVersion_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("replacedName");
        QTest::addColumn<QString>("copyName");
        QTest::newRow("tmx") << "a.tmx" << "a.tmx" << "copy.keepsmith";
        QTest::newRow("tmj") << "a.tmj" << "a.tmj" << "copy.keepsmith";
        QTest::newRow("lua") << "a.lua" << "a.lua" << "copy.lua";
        QTest::newRow("world") << "a.world" << "a-forest.tmx" << "copy.keepsmith";
    }

    void replacedMapGetsSavedVersion()
    {
        QFETCH(const QString, output);
        QFETCH(const QString, replacedName);
        QFETCH(const QString, copyName);
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx " + output));
        fixture.replaceText("forest.tmx", "Green wood", "Dark wood");
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx " + output));
        QVERIFY(fixture.readFile(replacedName).contains("Dark wood"));

        VERIFY_SUCCESS(
            fixture.runKeepsmith("recover " + replacedName + " --saved 1 -o " + copyName));
        if (copyName != "copy.lua")
            VERIFY_SUCCESS(fixture.runKeepsmith("convert " + copyName + " copy.lua"));
        QVERIFY(fixture.readFile("copy.lua").contains("Green wood"));
    }
};

QTEST_GUILESS_MAIN(ProtectedFilesTest)
#include "ProtectedFilesTest.moc"
