#include "editor/files/DataLossReport.h"
#include "model/formats/common/CollisionShapes.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

#include <QJsonArray>
#include <QRandomGenerator>

#include <set>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// Writes maps/m.tmx, which references the external tileset art/t.tsx. `properties` is XML that is
// inserted into the <map> element.
void writeLinkedMap(const TemporaryDirectory &directory, const QByteArray &properties = {})
{
    QDir(directory.getPath({})).mkdir("art");
    QDir(directory.getPath({})).mkdir("maps");
    QImage sheet(32, 16, QImage::Format_RGB32);
    sheet.fill(Qt::red);
    sheet.save(directory.getPath("art/t.png"));
    directory.writeFile("art/t.tsx", R"(<tileset name="t" tilewidth="16" tileheight="16">
        <image source="t.png"/></tileset>)");
    directory.writeFile("maps/m.tmx",
                        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16"
        tileheight="16">)" + properties
                            + R"(<tileset firstgid="1" source="../art/t.tsx"/>
        <layer name="L" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)");
}

QStringList listDataLosses(const Project &project, TiledFormat format = TiledFormat::Tmx)
{
    return findDataLosses(project, {project, project.levels.first()}, format);
}

} // namespace

class ExportOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void collisionShapesCoverExactlySolidCells()
    {
        QRandomGenerator random(6);
        const QRect area(-20, -14, 44, 30);
        for (int roundIndex = 0; roundIndex < 60; ++roundIndex) {
            Grid<Footing> footing;
            forEachCell(area, [&](QPoint cell) {
                footing.set(cell,
                            random.bounded(60) <= roundIndex ? Footing::Solid : Footing::Walkable);
            });
            Progress progress;
            const QList<QPolygon> polygons = mergeCollisionPolygons(footing, progress);
            const QList<QRect> rectangles = mergeCollisionRectangles(footing);
            Grid<int> coverageCounts;
            for (const QPolygon &polygon : polygons) {
                std::set<std::pair<int, int>> corners;
                for (const QPoint corner : polygon)
                    QVERIFY(corners.emplace(corner.x(), corner.y()).second);
                const QPolygonF outline(polygon);
                forEachCell(polygon.boundingRect(), [&](QPoint cell) {
                    coverageCounts.set(cell, coverageCounts.at(cell)
                                                 + outline.containsPoint(cell + QPointF(0.5, 0.5),
                                                                         Qt::OddEvenFill));
                });
            }
            forEachCell(expandRect(area, 1), [&](QPoint cell) {
                const int expectedCount = footing.at(cell) == Footing::Solid;
                QCOMPARE(coverageCounts.at(cell), expectedCount);
                QCOMPARE(std::ranges::count_if(
                             rectangles, [&](QRect rectangle) { return rectangle.contains(cell); }),
                         expectedCount);
            });
        }
    }

    void roomWallIsTwoPolygonsOrFourRectangles()
    {
        ProjectBuilder builder;
        builder.addRoom({2, 2, 8, 6});
        Progress progress;
        QCOMPARE(mergeCollisionPolygons(builder.makeScene().getFooting(), progress).size(), 2);
        QCOMPARE(mergeCollisionRectangles(builder.makeScene().getFooting()).size(), 4);
    }

    void saveRegeneratesCollisionShapes()
    {
        const TemporaryDirectory directory;
        QCOMPARE(
            directory
                .runKeepsmith("generate rooms --seed 1 --collision polygons --extrude 1 -o m.tmx")
                .exitCode,
            0);
        const Project project = openMapOrAbort(directory.getPath("m.tmx"));
        QVERIFY(!project.levels.first().rooms.isEmpty()
                && project.levels.first().objects.size() < 5);
        const qsizetype shapeCount = directory.readFile("m.tmx").count(R"(type="collision")");
        QVERIFY(shapeCount > 0);
        QCOMPARE(directory.runKeepsmith("convert m.tmx m.tmx").exitCode, 0);
        QCOMPARE(directory.readFile("m.tmx").count(R"(type="collision")"), shapeCount);
        QCOMPARE(directory.runKeepsmith("convert m.tmx copy.tmx").exitCode, 0);
        QCOMPARE(directory.readFile("copy.tmx").count(R"(type="collision")"), shapeCount);
        QCOMPARE(directory.runKeepsmith("convert m.tmx plain.tmx --collision none").exitCode, 0);
        QVERIFY(!directory.readFile("plain.tmx").contains("collisionShapes"));
    }

    void extrusionRepeatsEdgePixels()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("new --extrude 2 -o m.tmx").exitCode, 0);
        const Tileset tileset = openMapOrAbort(directory.getPath("m.tmx")).tilesets.first();
        QCOMPARE(QPoint(tileset.margin, tileset.spacing), QPoint(2, 4));
        QCOMPARE(tileset.getTileCount(), makeBlankProject().tilesets.first().getTileCount());
        QCOMPARE_GT(tileset.getTileCount(), 0);
        for (const int tileId : tileset.getTileIds()) {
            const QRect area = tileset.getSourceRect(tileId);
            forEachCell(expandRect(area, 2), [&](QPoint pixel) {
                QCOMPARE(tileset.image.pixels.pixel(pixel),
                         tileset.image.pixels.pixel(clampToRect(pixel, area)));
            });
        }
    }

    void worldUsesUniqueSanitizedFileNames()
    {
        ProjectBuilder builder;
        builder.applyEdit(renameLevel(builder.project, builder.currentLevel, "../a"));
        for (const QString &name : QStringList{"..\\A", "mine", QString(300, u'ж')}) {
            builder.addLevel(name);
            builder.addRoom({2, 2, 4, 4});
        }
        const TemporaryDirectory directory;
        directory.writeFile("p.keepsmith", unwrapOrAbort(serializeProject(builder.project)));
        directory.writeFile("w-mine.tmj", "the designer's own");
        const QStringList expectedFileNames{"w-.._a.tmj", "w-.._A-2.tmj", "w-mine-2.tmj",
                                            "w-" + QString(48, u'ж') + ".tmj"};
        for (int exportIndex = 0; exportIndex < 2; ++exportIndex) {
            QCOMPARE(directory.runKeepsmith("convert p.keepsmith w.world --maps tmj").exitCode, 0);
            const QJsonValue world = readJsonFile(directory.getPath("w.world"));
            for (int i = 0; i < expectedFileNames.size(); ++i) {
                QCOMPARE(world["maps"][i]["fileName"].toString(), expectedFileNames[i]);
                QCOMPARE(
                    openMapOrAbort(directory.getPath(expectedFileNames[i])).levels.first().name,
                    builder.project.levels[i].name);
            }
            QCOMPARE(directory.listFiles().filter(".png"), QStringList{"dungeon.png"});
            QCOMPARE(directory.listFiles().size(), 8);
        }
        QCOMPARE(directory.readFile("w-mine.tmj"), "the designer's own");
    }

    void tiledRendersWorldMapsSideBySide()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        const TemporaryDirectory directory;
        directory.writeFile("p.keepsmith", unwrapOrAbort(serializeProject(makeSampleProject())));
        QCOMPARE(directory.runKeepsmith("convert p.keepsmith w.world").exitCode, 0);
        const QStringList tilesOnlyOptions{"--hide-layer", "Objects"};
        const QImage worldImage = rasterizeWithTiled(directory, "w.world", tilesOnlyOptions);
        const QJsonArray maps =
            readJsonFile(directory.getPath("w.world")).toObject().value("maps").toArray();
        QCOMPARE(maps.size(), 2);
        for (const QJsonValue map : maps) {
            const QRect area(map["x"].toInt(), map["y"].toInt(), map["width"].toInt(),
                             map["height"].toInt());
            QCOMPARE(countDifferentPixels(worldImage.copy(area),
                                          rasterizeWithTiled(directory, map["fileName"].toString(),
                                                             tilesOnlyOptions)),
                     0);
        }
    }

    void failedWorldExportChangesNoFile()
    {
        const TemporaryDirectory directory;
        directory.writeFile("p.keepsmith", unwrapOrAbort(serializeProject(makeSampleProject())));
        QCOMPARE(directory.runKeepsmith("convert p.keepsmith w.world").exitCode, 0);
        const QByteArray originalBytes = directory.readFile("w-Keep.tmx");
        QVERIFY(QFile::remove(directory.getPath("w-Caves.tmx"))
                && QDir().mkdir(directory.getPath("w-Caves.tmx")));
        const QStringList fileNames = directory.listFiles();
        QCOMPARE(directory.runKeepsmith("convert p.keepsmith w.world --extrude 1").exitCode, 1);
        QCOMPARE(directory.readFile("w-Keep.tmx"), originalBytes);
        QCOMPARE(directory.listFiles(), fileNames);
    }

    void keepsLinksOnlyInPlaceOrOnRequest()
    {
        const TemporaryDirectory directory;
        writeLinkedMap(directory);
        directory.writeFile("s.js", "level.addObject({type: 'start', x: 0, y: 0})");
        for (const char *command :
             {"convert maps/m.tmx ./maps/m.tmx", "script maps/m.tmx s.js -o maps/m.tmx",
              "convert maps/m.tmx maps/linked.tmj --keep-links"}) {
            const ProcessResult result = directory.runKeepsmith(command);
            QCOMPARE(result.standardError, "");
            QCOMPARE(result.exitCode, 0);
        }
        QCOMPARE(QDir(directory.getPath("maps")).entryList(QDir::Files),
                 (QStringList{"linked.tmj", "m.tmx"}));
        QVERIFY(directory.readFile("maps/m.tmx").contains("../art/t.tsx"));
        QCOMPARE(directory.runKeepsmith("convert maps/m.tmx maps/whole.tmx").exitCode, 0);
        QVERIFY(!directory.readFile("maps/whole.tmx").contains("../"));

        const ProcessResult rerunResult =
            directory.runKeepsmith("generate rooms --seed 1 --from maps/m.tmx -o maps/m.tmx");
        QVERIFY2(rerunResult.exitCode == 0 && rerunResult.standardError.contains("history"),
                 qPrintable(rerunResult.standardError));
        QVERIFY(directory.readFile("maps/m.tmx").contains("../art/t.tsx"));
    }

    void luaExportReplacesZstdWithZlib()
    {
        const TemporaryDirectory directory;
        QCOMPARE(
            directory.runKeepsmith("generate rooms --seed 1 --encoding zstd -o m.tmx").exitCode, 0);
        QCOMPARE(directory.runKeepsmith("convert m.tmx m.lua").exitCode, 0);
        QVERIFY(directory.readFile("m.lua").contains("zlib")
                && !directory.readFile("m.lua").contains("zstd"));
    }

    void inapplicableOptionsAreUsageErrors()
    {
        const TemporaryDirectory directory;
        for (const char *flags :
             {"m.tmx --encoding rot13", "m.tmx --extrude 17", "m.tmx --maps lua",
              "m.png --extrude 1", "m.keepsmith --keep-links", "m.tmj --encoding xml",
              "m.lua --tilesets external", "m.world --maps lua --encoding zstd"})
            QVERIFY2(directory.runKeepsmith(QString("new -o ") + flags).exitCode == 2, flags);
        QCOMPARE(directory.listFiles(), QStringList());
    }

    void dataLossesListProjectOnlyContent()
    {
        QCOMPARE(listDataLosses(unwrapOrAbort(switchTheme(makeBlankProject(), {1}, "overworld"))),
                 QStringList());
        Project project = makeSampleProject();
        project.themes.last().background = Qt::red;
        project.tilesets.append(project.tilesets.first());
        project.tilesets.last().name = "spare";
        const QStringList losses = listDataLosses(project);
        QCOMPARE(losses.size(), 5);
        for (const char *keyword : {"Caves", "portals", "Tower", "blueprint", "spare"})
            QVERIFY2(losses.filter(keyword).size() == 1, keyword);

        for (const auto &[type, expectedCount] :
             {std::pair("int", 0), {"object", 1}, {"float", 1}}) {
            const TemporaryDirectory directory;
            writeLinkedMap(directory, QByteArray(R"(<properties><property name="p" type="class">
                <properties><property name="m" value="2" type="TYPE"/></properties></property>
                </properties>)")
                                          .replace("TYPE", type));
            QCOMPARE(listDataLosses(openMapOrAbort(directory.getPath("maps/m.tmx"))),
                     QStringList());
            QCOMPARE(
                listDataLosses(openMapOrAbort(directory.getPath("maps/m.tmx")), TiledFormat::Tmj)
                    .size(),
                expectedCount);
        }
    }
};

QTEST_GUILESS_MAIN(ExportOptionsTest)
#include "ExportOptionsTest.moc"
