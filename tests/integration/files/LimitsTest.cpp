#include "model/io/Limits.h"
#include "model/edits/ProjectEdits.h"
#include "model/formats/project/ProjectFile.h"
#include "model/io/ZipArchive.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleMap.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

#include <QDir>
#include <QtEndian>

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Runs keepsmith with its address space limited to 1 GB. The limit applies only on Linux and
// without sanitizers, which reserve far more address space than they use.
ProcessResult runWithMemoryLimit(const TemporaryDirectory &directory, const QString &arguments)
{
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    return directory.runProgram("sh", {"-c", "ulimit -v 1048576; exec \"$0\" " + arguments,
                                       QCoreApplication::applicationDirPath() + "/keepsmith"});
#else
    return directory.runKeepsmith(arguments);
#endif
}

QByteArray makeMapXml(int sideLength, const QByteArray &content)
{
    const QByteArray sizeText = QByteArray::number(sideLength);
    return "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" + sizeText
           + "' height='" + sizeText + "'>" + content + "</map>";
}

// Returns a small PNG file whose header declares a width and height of `sideLength` pixels.
QByteArray makePngWithDeclaredSize(quint32 sideLength)
{
    QByteArray png = makeSheetPng({4, 4}, 4);
    qToBigEndian(sideLength, png.data() + 16);
    qToBigEndian(sideLength, png.data() + 20);
    quint32 crc = ~0U;
    for (const char byte : png.sliced(12, 17)) {
        crc ^= uchar(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    qToBigEndian(~crc, png.data() + 29);
    return png;
}

// Returns a blank project file with `searchText` replaced by `replacement` in its level's JSON.
QByteArray makePatchedProject(const QByteArray &searchText, const QByteArray &replacement)
{
    Archive archive =
        unwrapOrAbort(unzipArchive(unwrapOrAbort(serializeProject(makeBlankProject()))));
    archive["levels/1.json"].replace(searchText, replacement);
    return unwrapOrAbort(zipArchive(archive));
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void rejectsOversizedInputWithinMemoryLimit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expectedCause");
        const auto addRow = [](const char *name, const QByteArray &bytes,
                               const char *expectedCause) {
            QTest::newRow(name) << name << bytes << expectedCause;
        };
        addRow("wide.tmx", makeMapXml(2'000'000'000, ""), "at most 16384 cells a side");
        addRow("layers.tmx",
               makeMapXml(16384,
                          QByteArray("<layer><data encoding='csv'>1</data></layer>").repeated(5)),
               "million cells");
        addRow("deep.tmx", makeMapXml(1, QByteArray("<group>").repeated(100'000)), "Nesting depth");
        addRow("deep.tmj", "{\"layers\":" + QByteArray(100'000, '['), "Nesting depth");
        addRow("crowd.tmx", makeMapXml(1, QByteArray("<object x='1'/>").repeated(maxObjects + 1)),
               "objects");
        const QByteArray objects = QByteArray("{\"x\":1},").repeated(maxObjects) + "{}";
        addRow("crowd.tmj", "{\"layers\":[{\"objects\":[" + objects + "]}]}", "objects");
        addRow("crowd.keepsmith",
               makePatchedProject("\"objects\": []", "\"objects\": [" + objects + ']'), "objects");
        addRow("entities.tmx",
               "<!DOCTYPE map [<!ENTITY a 'aaaaaaaaaa'><!ENTITY b '&a;&a;&a;'>]>"
                   + makeMapXml(1, "&b;"),
               "entities");
        addRow("image.tmx",
               makeMapXml(1, "<imagelayer><image format='png'><data>"
                                 + makePngWithDeclaredSize(30000).toBase64()
                                 + "</data></image></imagelayer>"),
               "million pixels");

        QByteArrayList rows;
        for (int y = 0; y < 20000; ++y)
            rows.append("[-30000," + QByteArray::number(y) + ",60000,1]");
        addRow("cells.keepsmith",
               makePatchedProject(
                   "\"kind\":\"floor\"",
                   "\"kind\":\"floor\",\"paint\":{\"cells\":{\"values\":[[2,0]],\"rows\":["
                       + rows.join(',') + "]}}"),
               "million cells");
        QByteArray zipBomb = unwrapOrAbort(serializeProject(makeBlankProject()));
        qToLittleEndian<quint32>(0xf0000000, zipBomb.data() + zipBomb.lastIndexOf("PK\1\2") + 24);
        addRow("bomb.keepsmith", zipBomb, "maximum size of 1024 MB");
    }

    void rejectsOversizedInputWithinMemoryLimit()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expectedCause);
        const TemporaryDirectory directory;
        directory.writeFile(name, bytes);
        const ProcessResult result =
            runWithMemoryLimit(directory, "convert " + name + " out.keepsmith");
        QVERIFY2(result.standardError.contains(name)
                     && result.standardError.contains(expectedCause),
                 qPrintable(result.standardError));
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(directory.listFiles(), QStringList{name});
    }

    void hugeEmptyMapFitsMemoryLimit()
    {
        const TemporaryDirectory directory;
        // One row of empty tiles, encoded as a Zstandard frame of run-length blocks.
        const QByteArray row = QByteArray::fromHex("28b52ffda00000010003000800");
        directory.writeFile("empty.tmx",
                            makeMapXml(16384, "<layer><data encoding='base64' compression='zstd'>"
                                                  + row.repeated(16384).toBase64()
                                                  + "</data></layer>"));
        for (const QString command :
             {"convert empty.tmx a.keepsmith", "new --size 16384x16384 -o b.keepsmith",
              "convert a.keepsmith a.png --max-size 256", "check b.keepsmith"}) {
            const ProcessResult result = runWithMemoryLimit(directory, command);
            QVERIFY2(result.exitCode == 0, qPrintable(command + result.standardError));
        }
        QCOMPARE_LT(directory.readFile("a.keepsmith").size(), 100'000);
    }

    void pathsNeverEscapeDirectoryOrEmbedOtherFiles()
    {
        const TemporaryDirectory directory;
        QDir().mkpath(directory.getPath("in/out"));
        directory.writeFile("secret.txt", "the secret");
        directory.writeFile(
            "in/map.tmx",
            makeMapXml(
                1, "<properties><property name='f' type='file' value='../secret.txt'/></properties>"
                   "<imagelayer><image source='../secret.txt'/></imagelayer>"));
        QCOMPARE(directory.runKeepsmith("convert in/map.tmx in/a.keepsmith").exitCode, 0);
        for (const QByteArray &content :
             unwrapOrAbort(unzipArchive(directory.readFile("in/a.keepsmith"))))
            QVERIFY(!content.contains("the secret"));

        Archive archive =
            unwrapOrAbort(unzipArchive(unwrapOrAbort(serializeProject(makeBlankProject()))));
        archive["manifest.json"].replace("\"name\":\"dungeon.png\"", "\"name\":\"../../out.png\"");
        archive["tilesets/1.json"].replace("\"name\": \"dungeon\"",
                                           "\"name\": \"dungeon\", \"source\": \"../../x.tsx\"");
        archive["levels/1.json"].replace("Level 1", "../../up");
        archive["../../entry.png"] = "x";
        directory.writeFile("in/b.keepsmith", unwrapOrAbort(zipArchive(archive)));
        const QStringList fileNamesBefore =
            directory.listFiles() + QDir(directory.getPath("in")).entryList();
        for (const QString output : {"in/out/a.tmx", "in/out/a.world --tilesets external"})
            QCOMPARE(directory.runKeepsmith("convert in/b.keepsmith " + output).exitCode, 0);
        QCOMPARE(directory.listFiles() + QDir(directory.getPath("in")).entryList(),
                 fileNamesBefore);
    }

    void specialCharactersRoundTripThroughEveryFormat()
    {
        const QString specialName = specialCharacterText + "\r\n";
        ProjectBuilder builder;
        const LayerId layer = builder.addLayer(LayerKind::Objects, specialName);
        builder.addObject({.layer = layer,
                           .type = specialName,
                           .name = specialName,
                           .shape = Shape::Text,
                           .area = {1, 1, 4, 1},
                           .text = specialName,
                           .properties = {{specialName, specialName}}});
        builder.applyEdit(renameLevel(builder.project, {1}, specialName));
        const TemporaryDirectory directory;
        directory.writeFile("0.keepsmith", unwrapOrAbort(serializeProject(builder.project)));
        for (const QString conversion : {"0.keepsmith 1.tmx", "1.tmx 2.tmj", "2.tmj 3.keepsmith"})
            QCOMPARE(directory.runKeepsmith("convert " + conversion).exitCode, 0);
        const Level level = openMapOrAbort(directory.getPath("3.keepsmith")).levels.first();
        const Object &object = *level.objects.getAll().front();
        QCOMPARE(
            (QStringList{level.name, level.findLayer(object.layer)->name, object.type, object.name,
                         object.text, formatProperty(object.properties[specialName])}),
            QStringList(6, specialName));
    }

    void outputIsIndependentOfDecimalSeparator()
    {
        const TemporaryDirectory directory;
        // Compiles the C library's locale if its source is installed. Qt needs only the locale
        // name.
        if (QFile::exists("/usr/share/i18n/locales/de_DE"))
            directory
                .runProgram("localedef",
                            {"-i", "de_DE", "-f", "UTF-8", directory.getPath("de_DE.UTF-8")})
                .expectExitCode(0);
        writeSampleMap(directory.getPath({}));
        directory.writeFile("keep.keepsmith", unwrapOrAbort(serializeProject(makeSampleProject())));
        const auto runInLocale = [&](const QString &locale, const QString &command) {
            const ProcessResult result = directory.runProgram(
                "env",
                QStringList{"LOCPATH=" + directory.getPath({}), "LC_ALL=" + locale, "LANGUAGE=en",
                            QCoreApplication::applicationDirPath() + "/keepsmith"}
                    + command.split(' '));
            const QString lastArgument = command.section(' ', -1);
            return QString::number(result.exitCode) + result.standardOutput
                   + (lastArgument.startsWith("out.") ? directory.readFile(lastArgument).toBase64()
                                                      : "");
        };
        for (const QString command :
             {"convert maps/all.tmx out.tmx", "convert maps/all.tmx out.tmj",
              "convert maps/all.tmx out.lua", "convert maps/all.tmx out.keepsmith",
              "convert keep.keepsmith out.tmx",
              "generate rooms --seed 3 --set loops=0.25 -o out.tmj", "generate rooms --seeds 1..2",
              "generators rooms", "check keep.keepsmith --json",
              "simulate keep.keepsmith --seconds 0.5 --trace out.jsonl"}) {
            const QString expectedOutput = runInLocale("C.UTF-8", command);
            QVERIFY2(expectedOutput.startsWith('0')
                         && runInLocale("de_DE.UTF-8", command) == expectedOutput,
                     qPrintable(command));
        }
    }

    void fuzzerFindingsDoNotRegress()
    {
        const TemporaryDirectory directory;
        const QString path = writeSampleMap(directory.getPath({}));
        const QFileInfoList findings =
            QDir(getSourcePath("tests/fuzz/findings")).entryInfoList(QDir::Files);
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo &file : findings) {
            const QByteArray bytes = unwrapOrAbort(readFile(file.filePath()));
            const QString error =
                file.suffix() == "project" ? checkProjectInput(bytes) : checkMapInput(bytes, path);
            QVERIFY2(error.isEmpty(), qPrintable(file.fileName() + ": " + error));
        }
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
