#include "tests/support/ForestFixture.h"

using namespace keepsmith;
using namespace keepsmith::test;

class RepeatedExportTest : public QObject {
    Q_OBJECT

private slots:
    void projectExportsCurrentImage()
    {
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx p.keepsmith"));
        fixture.writeSolidImage("forest.png", Qt::red);
        VERIFY_SUCCESS(fixture.runKeepsmith("convert p.keepsmith out/a.tmx"));
        QVERIFY(fixture.readFile("out/forest.png") == fixture.readFile("forest.png"));
        VERIFY_SUCCESS(fixture.runKeepsmith("convert p.keepsmith out/a.png"));
        QCOMPARE(fixture.readFirstPixel("out/a.png").green(), 0);

        // With six columns instead of four, the second row of tiles starts at gid 7.
        fixture.writeSolidImage("forest.png", Qt::red, {96, 64});
        VERIFY_SUCCESS(fixture.runKeepsmith("convert p.keepsmith out/a.tmx"));
        QVERIFY(fixture.readFile("out/a.tmx").contains("7,8,9,10,"));
    }

    void projectKeepsItsCopyOfUnusableImage()
    {
        const ForestFixture fixture;
        const QByteArray originalImage = fixture.readFile("forest.png");
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx p.keepsmith"));
        fixture.writeFile("forest.png", originalImage.first(100));
        const ProcessResult result = fixture.runKeepsmith("convert p.keepsmith out/a.tmx");
        QVERIFY2(result.standardError.contains("“forest.png” was not reloaded"),
                 qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 0);
        QVERIFY(fixture.readFile("out/forest.png") == originalImage);

        QVERIFY(QFile::remove(fixture.getPath("forest.png")));
        VERIFY_SUCCESS(fixture.runKeepsmith("convert p.keepsmith out/a.tmx"));
        QVERIFY(fixture.readFile("out/forest.png") == originalImage);
    }

    void exportReplacesItsOwnFiles_data()
    {
        QTest::addColumn<QStringList>("conversions");
        QTest::addColumn<QString>("imageName");
        const auto addRow = [](const char *name, const QStringList &conversions,
                               const QString &imageName = "forest.png") {
            QTest::newRow(name) << conversions << imageName;
        };
        addRow("project", {"p.keepsmith out/a.tmx"});
        addRow("map", {"forest.tmx out/a.lua"});
        addRow("named like the image", {"p.keepsmith out/forest.tmx"}, "forest-tiles.png");
        addRow("world", {"p.keepsmith out/a.world --tilesets external"});
        addRow("shared", {"p.keepsmith out/a.tmx", "forest.tmx out/b.tmj"});
        addRow("shared and extruded",
               {"p.keepsmith out/a.tmx --extrude 1", "forest.tmx out/b.tmx --extrude 1"},
               "forest-extruded.png");
    }

    void exportReplacesItsOwnFiles()
    {
        QFETCH(QStringList, conversions);
        QFETCH(const QString, imageName);
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx p.keepsmith"));
        for (const QString &conversion : conversions)
            VERIFY_SUCCESS(fixture.runKeepsmith("convert " + conversion));
        const QStringList expectedNames = fixture.listOutputs();

        // The new height also changes an external tileset.
        for (const auto &[color, height] :
             {std::pair(Qt::red, 64), {Qt::green, 64}, {Qt::blue, 80}}) {
            fixture.writeSolidImage("forest.png", color, {64, height});
            std::ranges::reverse(conversions);
            for (const QString &conversion : conversions)
                VERIFY_SUCCESS(fixture.runKeepsmith("convert " + conversion));
            QCOMPARE(fixture.listOutputs(), expectedNames);
            QCOMPARE(fixture.readFirstPixel("out/" + imageName), QColor(color));
        }
    }

    void exportKeepsFileThatItDidNotWrite_data()
    {
        QTest::addColumn<bool>("isIdentical");
        QTest::newRow("different") << false;
        QTest::newRow("identical at the first export") << true;
    }

    void exportKeepsFileThatItDidNotWrite()
    {
        QFETCH(const bool, isIdentical);
        const ForestFixture fixture;
        const QByteArray foreignBytes =
            isIdentical ? fixture.readFile("forest.png") : "another file";
        fixture.writeFile("out/forest.png", foreignBytes);
        for (const QColor color : {Qt::red, Qt::blue}) {
            VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
            fixture.writeSolidImage("forest.png", color);
        }
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
        QCOMPARE(fixture.listOutputs(), (QStringList{"a.tmx", "forest-2.png", "forest.png"}));
        QCOMPARE(fixture.readFirstPixel("out/forest-2.png"), QColor(Qt::blue));
        QVERIFY(fixture.readFile("out/forest.png") == foreignBytes);
    }

    void exportKeepsExternallyEditedImage()
    {
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
        fixture.writeSolidImage("out/forest.png", Qt::red);
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
        QCOMPARE(fixture.readFirstPixel("out/forest.png"), QColor(Qt::red));
        QVERIFY(fixture.readFile("out/a.tmx").contains("forest-2.png"));
    }

    void exportKeepsImageThatAnotherExportNeeds()
    {
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx --extrude 1"));
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/b.tmx --extrude 1"));
        const QByteArray sharedImage = fixture.readFile("out/forest-extruded.png");
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx --extrude 2"));
        QVERIFY(fixture.readFile("out/forest-extruded.png") == sharedImage);
        QVERIFY(fixture.readFile("out/a.tmx").contains("forest-extruded-2.png"));
    }

    void exportKeepsImageReferencedBySourceMap()
    {
        const ForestFixture fixture;
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
        const QByteArray originalImage = fixture.readFile("forest.png");
        fixture.replaceText("forest.tmx", "value=\"Green wood\"",
                            "type='file' value='out/forest.png'");
        fixture.writeSolidImage("forest.png", Qt::red);
        VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
        QVERIFY(fixture.readFile("out/forest.png") == originalImage);
    }

    void imagesWithSameNameStayDistinct()
    {
        const ForestFixture fixture;
        QDir().mkpath(fixture.getPath("sky"));
        fixture.replaceText("forest.tmx", "</map>",
                            "<imagelayer><image source='sky/forest.png'/></imagelayer></map>");
        for (const auto &[skyColor, tileColor] :
             {std::pair(Qt::red, Qt::blue), {Qt::red, Qt::green}, {Qt::yellow, Qt::green}}) {
            fixture.writeSolidImage("sky/forest.png", skyColor);
            fixture.writeSolidImage("forest.png", tileColor);
            VERIFY_SUCCESS(fixture.runKeepsmith("convert forest.tmx out/a.tmx"));
            QCOMPARE(fixture.readFirstPixel("out/forest.png"), QColor(skyColor));
            QCOMPARE(fixture.readFirstPixel("out/forest-2.png"), QColor(tileColor));
        }
    }
};

QTEST_GUILESS_MAIN(RepeatedExportTest)
#include "RepeatedExportTest.moc"
