#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TiledHelpers.h"

using namespace keepsmith;
using namespace keepsmith::test;

namespace {

// Exports `project` to map.tmx, map.tmj and map.png with the keepsmith executable. Returns whether
// all three exports succeeded.
bool exportAllFormats(const TemporaryDirectory &directory, const Project &project)
{
    directory.writeFile("map.keepsmith", unwrapOrAbort(serializeProject(project)));
    return std::ranges::all_of(QStringList{"tmx", "tmj", "png"}, [&](const QString &suffix) {
        return directory.runKeepsmith("convert map.keepsmith map." + suffix).exitCode == 0;
    });
}

QList<QJsonValue> filterByValue(const QJsonValue &list, const char *key, const QJsonValue &value)
{
    QList<QJsonValue> matches;
    for (const QJsonValue item : list.toArray()) {
        if (item[key] == value)
            matches.append(item);
    }
    return matches;
}

QJsonValue findByName(const QJsonValue &list, const QString &name)
{
    return filterByValue(list, "name", name).value(0);
}

QJsonValue getPropertyValue(const QJsonValue &owner, const QString &name)
{
    const QJsonValue property = findByName(owner["properties"], name);
    return property["value"];
}

} // namespace

class TiledExportTest : public QObject {
    Q_OBJECT

    const Project m_sampleProject = makeSampleProject();
    const TemporaryDirectory m_directory;
    QJsonValue m_map;

    QJsonValue getLayerObjects(const QString &layerName) const
    {
        const QJsonValue layer = findByName(m_map["layers"], layerName);
        return layer["objects"];
    }

private slots:
    void initTestCase()
    {
        QVERIFY(exportAllFormats(m_directory, m_sampleProject));
        m_map = readJsonFile(m_directory.getPath("map.tmj"));
    }

    void tiledRenderingMatchesExportedImage()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QVERIFY(!getBuiltInThemeNames().isEmpty());
        for (const QString &theme : getBuiltInThemeNames()) {
            for (const Project &project :
                 {m_sampleProject, makeGeneratedProject(7, {{"count", 40}})}) {
                const TemporaryDirectory directory;
                QVERIFY(
                    exportAllFormats(directory, unwrapOrAbort(switchTheme(project, {1}, theme))));
                for (const QString mapName : {"map.tmx", "map.tmj"})
                    QCOMPARE(countDifferentPixels(QImage(directory.getPath("map.png")),
                                                  rasterizeWithTiled(directory, mapName,
                                                                     {"--hide-layer", "Objects"})),
                             0);
            }
        }
    }

    void tiledRendersRotatedTileObjectsLikeRotatedTiles()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        ProjectBuilder tileBuilder{makeBlankProject({16, 1})};
        ProjectBuilder objectBuilder = tileBuilder;
        const LayerId layer = tileBuilder.addLayer(LayerKind::Tiles, "Tiles");
        const int keyTileId = tileBuilder.makeScene().getMarkerTile("key").getId();
        for (int x = 0; x < 16; ++x) {
            const Tile tile(0, keyTileId, {(x & 1) != 0, (x & 2) != 0, (x & 4) != 0});
            const bool isRotated = x >= 8;
            objectBuilder.addObject({.shape = Shape::Tile,
                                     .area = makeCellRect({x, 0}),
                                     .rotation = isRotated ? 90.0 : 0.0,
                                     .tile = tile});
            tileBuilder.applyEdit(paintTiles(
                tileBuilder.getLevel(), layer, CellSet(makeCellRect({x, 0})), [&](QPoint) {
                    return isRotated ? tile.applyOrientation(rotationClockwise) : tile;
                }));
        }
        const TemporaryDirectory referenceDirectory;
        const TemporaryDirectory directory;
        QVERIFY(exportAllFormats(referenceDirectory, tileBuilder.project)
                && exportAllFormats(directory, objectBuilder.project));
        for (const QString mapName : {"map.tmx", "map.tmj"})
            QCOMPARE(countDifferentPixels(QImage(referenceDirectory.getPath("map.png")),
                                          rasterizeWithTiled(directory, mapName)),
                     0);
    }

    void tiledReadsBothFormatsWithoutLoss()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        for (const QString mapName : {"map.tmx", "map.tmj"}) {
            QCOMPARE(m_directory.runProgram("tiled", {"--export-map", "json", mapName, "back.json"})
                         .exitCode,
                     0);
            const QJsonValue reexportedMap = readJsonFile(m_directory.getPath("back.json"));
            for (const char *key : {"width", "height", "properties", "layers", "tilesets"})
                QCOMPARE(
                    findJsonDifference(m_map[key], reexportedMap[key], 1e-6, mapName + ' ' + key),
                    "");
        }
    }

    void mapHasStructureThatImportersExpect()
    {
        QStringList names;
        for (const QJsonValue layer : m_map["layers"].toArray())
            names.append(layer["name"].toString() + (layer["visible"].toBool() ? "" : "?"));
        QCOMPARE(names.join(' '),
                 "Floor Roads Walls Doors Plants Objects Group Draft? Collision? Rooms?");
        QCOMPARE(m_map["infinite"], QJsonValue(false));
        QCOMPARE(getPropertyValue(m_map, "originX").toInt(), -7);
        QCOMPARE(getPropertyValue(m_map, "originY").toInt(), -6);

        const QJsonValue tileset = m_map["tilesets"][0];
        QCOMPARE(m_map["tilesets"].toArray().size(), 1);
        QVERIFY(m_directory.listFiles().contains(tileset["image"].toString()));
        QCOMPARE(getPropertyValue(tileset["tiles"][0], "material").toString(), "floor");
        const QJsonValue roadWangSet = findByName(tileset["wangsets"], "Road");
        QCOMPARE(roadWangSet["type"].toString() + ' ' + roadWangSet["colors"][0]["name"].toString(),
                 "edge road");
        QVERIFY(!m_directory.readFile("map.tmx").contains(" class="));
    }

    void floorAndCollisionLayersEncodeWalkability()
    {
        const Scene scene(m_sampleProject, m_sampleProject.levels.first());
        const QJsonValue floorLayer = findByName(m_map["layers"], "Floor");
        const QJsonValue collisionLayer = findByName(m_map["layers"], "Collision");
        qsizetype index = 0;
        forEachCell(scene.getLevel().bounds, [&](QPoint cell) {
            const bool isWalkable =
                floorLayer["data"][index] != 0 && collisionLayer["data"][index] == 0;
            ++index;
            QCOMPARE(isWalkable, scene.getFooting().at(cell) == Footing::Walkable);
        });
    }

    void exportsRoomGraphAsObjects()
    {
        const QList<QJsonValue> rooms = filterByValue(getLayerObjects("Rooms"), "type", "room");
        QCOMPARE(rooms.size(), 3);
        QCOMPARE(rooms[0]["name"].toString(), specialCharacterText);
        QCOMPARE(getPropertyValue(rooms[0], "rectangles").toString(), "1,2,8,6");
        QCOMPARE(getPropertyValue(rooms[2], "role").toString(), "passage");

        const QJsonValue corridor =
            filterByValue(getLayerObjects("Rooms"), "type", "corridor").first();
        QCOMPARE(getPropertyValue(corridor, "from"), rooms[0]["id"]);
        QCOMPARE(getPropertyValue(corridor, "to"), rooms[1]["id"]);
        QCOMPARE(getPropertyValue(corridor, "length").toInt(), 13);
        QStringList doorStates;
        for (const QJsonValue &door : filterByValue(getLayerObjects("Rooms"), "type", "door"))
            doorStates.append(getPropertyValue(door, "state").toString()
                              + getPropertyValue(door, "key").toString());
        QCOMPARE(doorStates, (QStringList{"closed", "lockedgold", "secret"}));
    }

    void objectsKeepShapesPositionsAndProperties()
    {
        const QJsonValue objects = getLayerObjects("Objects");
        for (const QString shape : {"ellipse", "point", "polygon", "polyline", "text"})
            QVERIFY(findByName(objects, shape).toObject().contains(shape));
        const QJsonValue textObject = findByName(objects, "text");
        QCOMPARE(textObject["text"]["text"].toString(), specialCharacterText);

        // Rotating by 90 degrees about the center moves the top left corner from (2, 6) to (4.5,
        // 5.5).
        const QJsonValue rectangle = findByName(objects, "rectangle");
        QCOMPARE(QPointF(rectangle["x"].toDouble(), rectangle["y"].toDouble()),
                 QPointF(4.5 + 7, 5.5 + 6) * 16);
        QCOMPARE(getPropertyValue(rectangle, specialCharacterText).toString(),
                 specialCharacterText);
        QCOMPARE(getPropertyValue(rectangle, "colour").toString(), "#80102030");
        const QJsonValue portal = filterByValue(objects, "type", "portal").first();
        QCOMPARE(getPropertyValue(portal, "level").toString(), "Caves");
        QCOMPARE(getPropertyValue(portal, "target").toInt(), m_sampleProject.levels.last().lastId);
    }

    void tilesetImageAvoidsNameCollisions()
    {
        const TemporaryDirectory directory;
        QCOMPARE(directory.runKeepsmith("new -o dungeon.tmx").exitCode, 0);
        QCOMPARE(directory.listFiles(), (QStringList{"dungeon-tiles.png", "dungeon.tmx"}));

        directory.writeFile("dungeon.png", "the designer's own");
        QCOMPARE(directory.runKeepsmith("new -o a.tmx").exitCode, 0);
        QCOMPARE(directory.runKeepsmith("new -o b.tmx").exitCode, 0);
        QCOMPARE(directory.readFile("dungeon.png"), "the designer's own");
        QVERIFY(directory.readFile("b.tmx").contains("dungeon-2.png"));
    }
};

QTEST_GUILESS_MAIN(TiledExportTest)
#include "TiledExportTest.moc"
