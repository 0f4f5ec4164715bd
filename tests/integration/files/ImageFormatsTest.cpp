#include "tests/support/ForestFixture.h"
#include "tests/support/TiledHelpers.h"

#include <QBuffer>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Returns a red 64x64 image file.
QByteArray encodeRedImage(const QByteArray &format)
{
    // Qt has no TGA writer. This is version 1, without a footer.
    if (format == "tga") {
        return QByteArray::fromHex("000002000000000000000000400040001800")
               + QByteArray::fromHex("0000ff").repeated(64 * 64);
    }
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray encodeBlankPng(QSize size)
{
    QImage image(size, QImage::Format_Mono);
    image.fill(0);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

class ImageFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void imageLoadsFromMapAndProject_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("format");
        for (const auto &[name, format] : {std::pair("a.webp", "webp"),
                                           {"a.tga", "tga"},
                                           {"b.TGA", "tga"},
                                           {"a.tif", "tiff"},
                                           {"a.png", "jpeg"},
                                           {"a.tga.jpg", "png"},
                                           {"png.tga", "png"},
                                           {"a", "webp"}})
            QTest::newRow(name) << QString(name) << QByteArray(format);
    }

    void imageLoadsFromMapAndProject()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, format);
        const ForestFixture fixture;
        fixture.writeFile(name, encodeRedImage(format));
        fixture.replaceText("forest.tmx", "forest.png", name.toUtf8());
        // Standard error is not compared: Qt's TGA plugin logs that png.tga is not a TGA file.
        QCOMPARE(fixture.runKeepsmith("convert forest.tmx p.keepsmith").exitCode, 0);
        const QImage pixels =
            openMapOrAbort(fixture.getPath("p.keepsmith")).tilesets.first().image.pixels;
        QCOMPARE(pixels.size(), QSize(64, 64));
        QCOMPARE_GT(pixels.pixelColor(0, 0).red(), 240);
        QCOMPARE_LT(pixels.pixelColor(0, 0).blue(), 16);
    }

    void imageOfMaximumSizeLoads()
    {
        const ForestFixture fixture;
        fixture.writeFile("forest.png", encodeBlankPng({8192, 8192}));
        QCOMPARE(openMapOrAbort(fixture.getPath("forest.tmx")).tilesets.first().image.pixels.size(),
                 QSize(8192, 8192));
    }

    void reportsCauseOfImageLoadFailure()
    {
        const ForestFixture fixture;
        const auto runCheck = [&](int expectedExitCode) {
            return fixture.runKeepsmith("check forest.tmx")
                .expectExitCode(expectedExitCode)
                .standardError;
        };
        fixture.writeFile("forest.png", fixture.readFile("forest.png").first(100));
        QVERIFY(runCheck(0).contains("cannot be decoded"));
        QVERIFY(!runCheck(0).contains("missing"));
        fixture.writeFile("forest.png", encodeBlankPng({8193, 8192}));
        QVERIFY(runCheck(1).contains("too large: 8193×8192"));
        QVERIFY(QFile::remove(fixture.getPath("forest.png")));
        QVERIFY(runCheck(0).contains("is missing"));
        QVERIFY(QDir().mkpath(fixture.getPath("forest.png")));
        QVERIFY(runCheck(0).contains("not a readable file"));
    }
};

QTEST_GUILESS_MAIN(ImageFormatsTest)
#include "ImageFormatsTest.moc"
