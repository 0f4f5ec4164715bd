#include "tests/support/ForestFixture.h"

using namespace keepsmith;
using namespace keepsmith::test;

class WriteFailuresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("The tests use ulimit, /dev/full and Linux's error messages.");
#endif
    }

    void failedRenameRollsBackEarlierRenames()
    {
        const TemporaryDirectory directory;
        const QStringList names{"map", "replaced"};
        for (const QString &name : names)
            directory.writeFile(name, "old");
        // A time in the past distinguishes the original file from a rewritten copy.
        const QDateTime modificationTime = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile originalFile(directory.getPath("replaced"));
        QVERIFY(originalFile.open(QIODevice::ReadWrite));
        QVERIFY(originalFile.setFileTime(modificationTime, QFileDevice::FileModificationTime));
        originalFile.close();
        // Files are renamed in reverse order, and only the rename uses the name that is too long.
        const QString error =
            getErrorMessage(writeFiles({{directory.getPath("map"), "new"},
                                        {directory.getPath(QString(300, 'x')), "new"},
                                        {directory.getPath("replaced"), "new"},
                                        {directory.getPath("created"), "new"}}));
        QVERIFY2(error.contains("File name too long"), qPrintable(error));
        QCOMPARE(directory.listFiles(), names);
        for (const QString &name : names)
            QCOMPARE(directory.readFile(name), "old");
        QCOMPARE(QFileInfo(directory.getPath("replaced")).lastModified(), modificationTime);
    }

    void stagedFileKeepsLinkAndPermissions()
    {
        const TemporaryDirectory directory;
        directory.writeFile("real", "old");
        QFile::setPermissions(directory.getPath("real"), QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions permissions = QFile::permissions(directory.getPath("real"));
        QVERIFY(QFile::link("real", directory.getPath("link")));
        unwrapOrAbort(
            writeFiles({{directory.getPath("map"), "new"}, {directory.getPath("link"), "new"}}));
        QCOMPARE(directory.listFiles(), (QStringList{"link", "map", "real"}));
        QCOMPARE(directory.readFile("real"), "new");
        QCOMPARE(QFile::permissions(directory.getPath("real")), permissions);
    }

    void exportsMoreImagesThanFileDescriptorLimit()
    {
        constexpr int imageCount = 1100;
        const ForestFixture fixture;
        QByteArray tilesXml;
        for (int index = 0; index < imageCount; ++index)
            tilesXml +=
                QString("<tile id='%1'><image source='%1.png'/></tile>").arg(index).toUtf8();
        fixture.replaceText("forest.tmx", "</tileset>",
                            "</tileset><tileset firstgid='17' name='many' tilewidth='1' "
                            "tileheight='1'>"
                                + tilesXml + "</tileset>");
        // The second export replaces every image.
        for (const int blue : {0, 1}) {
            for (int index = 0; index < imageCount; ++index) {
                QImage image(1, 1, QImage::Format_RGB32);
                image.fill(qRgb(index / 256, index % 256, blue));
                QVERIFY(image.save(fixture.getPath(QString::number(index) + ".png")));
            }
            const ProcessResult result =
                fixture.runInShell("ulimit -n 256; \"$0\" convert forest.tmx out/a.tmx");
            QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
            QCOMPARE(fixture.listOutputs().size(), imageCount + 2);
            QCOMPARE(fixture.readFirstPixel("out/1099.png"), QColor(4, 75, blue));
        }
    }

    void errorNamesItsCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expectedCause");
        const auto addRow = [](const char *command, const char *expectedCause) {
            QTest::newRow(command) << command << expectedCause;
        };
        addRow("ulimit -f 1; \"$0\" convert forest.tmx out/a.keepsmith", "File too large");
        addRow("ulimit -f 4; \"$0\" convert forest.tmx out/a.tmx", "File too large");
        addRow("mkdir a.tmx; \"$0\" convert forest.tmx a.tmx", "not a regular file");
        addRow("mkfifo a.tmx; \"$0\" convert forest.tmx a.tmx", "not a regular file");
        addRow("ln -s a.tmx a.tmx; \"$0\" convert forest.tmx a.tmx", "symbolic links");
        addRow("\"$0\" check forest.tmx --json > /dev/full", "standard output: No space left");
        addRow("\"$0\" --version > /dev/full", "standard output: No space left");
    }

    void errorNamesItsCause()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, expectedCause);
        const ForestFixture fixture;
        const ProcessResult result = fixture.runInShell(command);
        QVERIFY2(result.standardError.contains(expectedCause), qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(fixture.listOutputs(), QStringList());
    }
};

QTEST_GUILESS_MAIN(WriteFailuresTest)
#include "WriteFailuresTest.moc"
