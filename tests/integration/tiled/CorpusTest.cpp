#include "tests/support/Corpus.h"
#include "editor/rendering/LevelImage.h"
#include "model/formats/project/ProjectFile.h"
#include "model/validation/MissingFiles.h"
#include "tests/support/ProjectHelpers.h"
#include "tests/support/TextImages.h"
#include "tests/support/TiledHelpers.h"

#include <QGuiApplication>
#include <QLoggingCategory>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Returns `value` with every image, tileset and template path replaced by true, because exporting
// copies those files and changes their paths.
QJsonValue maskAssetPaths(const QJsonValue &value)
{
    if (value.isArray())
        return toJsonArray(value.toArray(), maskAssetPaths);
    QJsonObject json = value.toObject();
    for (const QString &key : json.keys()) {
        const bool isAssetPath = key == "image" || key == "source" || key == "template";
        json[key] = isAssetPath ? QJsonValue(true) : maskAssetPaths(json[key]);
    }
    return value.isObject() ? json : value;
}

// Exports `project` to `directory` as one JSON map and returns it with its asset paths masked.
QJsonValue exportAsJson(const Project &project, const TemporaryDirectory &directory)
{
    writeMap(project, directory.getPath("content.tmj"),
             {.encoding = tiled::Encoding::Csv, .tilesets = TilesetStorage::Embedded});
    return maskAssetPaths(readJsonFile(directory.getPath("content.tmj")));
}

QString findSymmetricDifference(const QJsonValue &lhs, const QJsonValue &rhs, double tolerance = 0)
{
    return findJsonDifference(lhs, rhs, tolerance) + findJsonDifference(rhs, lhs, tolerance);
}

QImage renderMap(const QString &path)
{
    const Project project = openMapOrAbort(path);
    Progress progress;
    return unwrapOrAbort(renderLevelImage({project, project.levels.first()}, {}, progress));
}

// Returns a TMX map with one text object, whose <text> element has `attributes`.
QByteArray makeTextMap(const QByteArray &attributes)
{
    return "<map orientation='orthogonal' width='20' height='6' tilewidth='16' tileheight='16'>"
           "<objectgroup><object id='1' x='48' y='8' width='132' height='80'><text "
           + attributes + ">AVAVA To a wide world</text></object></objectgroup></map>";
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT

    enum Column { Path, Orientation, Infinite, Verdict, Features };

    static void addMapRows(const std::function<bool(const QStringList &)> &filter)
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("features");
        int rowCount = 0;
        for (const QStringList &row : readCorpusIndex("maps.tsv")) {
            if (!row[Features].contains("unknown-layer-type") && filter(row)) {
                QTest::newRow(qPrintable(row[Path])) << getCorpusPath(row[Path]) << row[Features];
                ++rowCount;
            }
        }
        QCOMPARE_GT(rowCount, 0);
    }

    static bool isRenderableByTiled(const QStringList &row)
    {
        // Tiled 1.8.2 reads an image layer's repeat flags only from XML.
        return row[Verdict] == "ok" && !row[Features].contains("newer-than-1.8")
               && !(row[Features].startsWith("json") && row[Features].contains("repeat"));
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_CORPUS();
        QLoggingCategory::setFilterRules("qt.gui.imageio.info=false");
    }

    void roundTripsThroughXmlJsonAndProject_data()
    {
        addMapRows([](const QStringList &) { return true; });
    }

    void roundTripsThroughXmlJsonAndProject()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, features);
        const Result<Project> project = tryOpenMap(path);
        QCOMPARE(getErrorMessage(project), "");
        const QStringList missingPaths = findMissingFilePaths(*project, project->levels.first());
        QCOMPARE(missingPaths.size(), features.count("missing="));

        const TemporaryDirectory directory;
        const QString projectPath = directory.getPath("map.keepsmith");
        QVERIFY(unwrapOrAbort(deserializeProject(
                    unwrapOrAbort(serializeProject(*project, projectPath)), projectPath))
                == *project);
        const QJsonValue content = exportAsJson(*project, directory);
        for (const QString name : {"copy.tmx", "copy.tmj"}) {
            const TemporaryDirectory copyDirectory;
            writeMap(*project, copyDirectory.getPath(name));
            const Project copy = openMapOrAbort(copyDirectory.getPath(name));
            QCOMPARE(findMissingFilePaths(copy, copy.levels.first()), missingPaths);
            QCOMPARE(copy.levels.first().source.templates.size(),
                     project->levels.first().source.templates.size());
            QCOMPARE(findSymmetricDifference(content, exportAsJson(copy, directory)), "");
        }
    }

    void renderingMatchesTiledBeforeAndAfterExport_data() { addMapRows(isRenderableByTiled); }

    void renderingMatchesTiledBeforeAndAfterExport()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QFETCH(const QString, path);
        const TemporaryDirectory directory;
        const QImage expected = rasterizeWithTiled(directory, path);
        // tmxrasterizer does not load XML templates, so the reference image needs them detached.
        QFETCH(const QString, features);
        const bool hasTemplates = features.contains("template");
        if (hasTemplates)
            directory
                .runProgram("tiled",
                            {"--detach-templates", "--export-map", "tmx", path, "whole.tmx"})
                .expectExitCode(0);
        const QImage detachedImage =
            hasTemplates ? rasterizeWithTiled(directory, "whole.tmx") : expected;
        const Project project = openMapOrAbort(path);
        Progress progress;
        const QImage actual =
            unwrapOrAbort(renderLevelImage({project, project.levels.first()}, {}, progress));
        QCOMPARE(actual.size(), detachedImage.size());
        // The edges of outlines and of rotated or scaled images are rounded differently from
        // Tiled's, increasingly so from Qt 6.5.
        const bool hasInexactEdges = features.contains("objects") || features.contains("hex-120");
        const int pixelsPerDifference = QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? 500 : 333;
        const int maxDifferenceCount =
            hasInexactEdges ? actual.width() * actual.height() / pixelsPerDifference : 0;
        if (features.contains(", text"))
            QCOMPARE(compareTextCoverage(actual, detachedImage), "");
        else
            QCOMPARE_LE(countDifferentPixels(actual, detachedImage, 4), maxDifferenceCount);

        // Exports to the other syntax, which exercises every step of an export to the same syntax.
        const bool convertsToJson = path.endsWith(".tmx") && !features.contains("repeat");
        const QString copyPath = directory.getPath(convertsToJson ? "copy.tmj" : "copy.tmx");
        writeMap(project, copyPath);
        QCOMPARE(countDifferentPixels(rasterizeWithTiled(directory, copyPath), expected), 0);
    }

    void textMatchesTiled_data()
    {
        QTest::addColumn<QByteArray>("tmx");
        QTest::addColumn<QColor>("expectedColor");
        QTest::newRow("defaults") << makeTextMap("") << QColor(Qt::black);
        QTest::newRow("color") << makeTextMap("color='#c04020'") << QColor(0xc0, 0x40, 0x20);
        for (const char *attributes :
             {"wrap='1'", "bold='1'", "italic='1'", "underline='1'", "strikeout='1'", "kerning='0'",
              "pixelsize='20'", "fontfamily='Serif'", "halign='center' wrap='1'",
              "halign='right' wrap='1'", "halign='justify' wrap='1'", "valign='center'",
              "valign='bottom'"})
            QTest::newRow(attributes) << makeTextMap(attributes) << QColor(Qt::black);

        // The corpus map is one cell, which clips most of its text. Enlarge the map and move the
        // text inside it.
        QByteArray corpusMap =
            unwrapOrAbort(readFile(getCorpusPath("rs-tiled/assets/tiled_text_object.tmx")));
        corpusMap.replace(R"(width="1" height="1")", R"(width="8" height="4")");
        corpusMap.replace(R"(x="-24.1094" y="-2.39844")", R"(x="7.8906" y="13.60156")");
        QTest::newRow("corpus") << corpusMap << QColor(0x55, 0xff, 0x7f, 0x64);
    }

    void textMatchesTiled()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QFETCH(const QByteArray, tmx);
        QFETCH(const QColor, expectedColor);
        const TemporaryDirectory directory;
        directory.writeFile("text.tmx", tmx);
        const QImage actual = renderMap(directory.getPath("text.tmx"));
        QCOMPARE(compareTextCoverage(actual, rasterizeWithTiled(directory, "text.tmx")), "");
        // Tiled darkens translucent pixels under Qt 5, so the map itself is the color reference.
        QCOMPARE(findDominantPixel(actual), qPremultiply(expectedColor.rgba()));
    }

    void tiledReadsCopyLikeOriginal_data() { addMapRows(isRenderableByTiled); }

    void tiledReadsCopyLikeOriginal()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QFETCH(const QString, path);
        const TemporaryDirectory directory;
        const QString copyPath = directory.getPath("copy." + QFileInfo(path).suffix());
        writeMap(openMapOrAbort(path), copyPath, {.keepsLinks = true});
        QCOMPARE(directory.listFiles(), QStringList{QFileInfo(copyPath).fileName()});
        const QJsonValue original = convertWithTiled(directory, path);
        QVERIFY2(original.isObject(), qPrintable(original.toString()));
        QCOMPARE(findJsonDifference(original, convertWithTiled(directory, copyPath)), "");
    }

    void equivalentXmlAndJsonMapsLoadEqually_data()
    {
        addMapRows([](const QStringList &row) {
            return !row[Path].endsWith(".tmx")
                   && QFileInfo::exists(getCorpusPath(row[Path]).section('.', 0, -2) + ".tmx");
        });
    }

    void equivalentXmlAndJsonMapsLoadEqually()
    {
        QFETCH(const QString, path);
        const QString xmlPath = path.section('.', 0, -2) + ".tmx";
        const TemporaryDirectory directory;
        // Tiled writes numbers to XML with six significant digits.
        QCOMPARE(findSymmetricDifference(exportAsJson(openMapOrAbort(path), directory),
                                         exportAsJson(openMapOrAbort(xmlPath), directory), 0.001),
                 "");
    }

    void rejectsUnknownLayerTypeWithLineNumber()
    {
        const QString error = getErrorMessage(tryOpenMap(
            getCorpusPath("pytiled_parser/tests/test_data/layer_tests/unknown_type/map.json")));
        QVERIFY2(error.contains(QRegularExpression(
                     R"(map\.json”: Line \d\d: layers\[0\]\.type must be tilelayer \| )")),
                 qPrintable(error));
    }
};

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // Text objects need a font database.
    const QGuiApplication application(argc, argv);
    CorpusTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "CorpusTest.moc"
