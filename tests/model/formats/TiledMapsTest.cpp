#include "editor/rendering/LevelImage.h"
#include "generators/api/Random.h"
#include "model/edits/LevelEdits.h"
#include "model/formats/project/ProjectFile.h"
#include "model/formats/tiled/import/FileRelinking.h"
#include "model/formats/tiled/import/TiledImport.h"
#include "model/validation/MissingFiles.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/SampleMap.h"
#include "tests/support/TiledHelpers.h"

#include <QDir>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

const ExportOptions linkPreservingOptions{.keepsLinks = true};

QByteArray makeSmallMapXml(const QByteArray &content,
                           const QByteArray &attributes = "orientation='orthogonal'")
{
    return "<map width='2' height='1' tilewidth='16' tileheight='16' " + attributes
           + ">\n<tileset firstgid='1' source='gone.tsx'/>\n" + content + "\n</map>";
}

QImage renderFirstLevel(const Project &project)
{
    Progress progress;
    return unwrapOrAbort(renderLevelImage({project, project.levels.first()}, {}, progress));
}

QStringList getMissingFileNames(const Project &project)
{
    QStringList names;
    for (const QString &path : findMissingFilePaths(project, project.levels.first()))
        names.append(QFileInfo(path).fileName());
    return names;
}

} // namespace

class TiledMapsTest : public QObject {
    Q_OBJECT

    const TemporaryDirectory m_directory;
    const QString m_path = writeSampleMap(m_directory.getPath({}));
    const Project m_map = openMapOrAbort(m_path);
    const Level &m_level = m_map.levels.first();

    QByteArray saveAsTmx(const Project &project) const
    {
        writeMap(project, m_directory.getPath("maps/again.tmx"), linkPreservingOptions);
        return m_directory.readFile("maps/again.tmx");
    }

private slots:
    void readsAllValues()
    {
        QVERIFY((m_level.projection
                 == GridProjection{.kind = GridProjection::Kind::Oblique,
                                   .renderOrder = GridProjection::RenderOrder::LeftUp,
                                   .skew = {4, -2}}));
        QCOMPARE(formatProperty(m_level.properties["Ж \"<b>"]), "one\n  two ");
        QCOMPARE(getMissingFileNames(m_map), (QStringList{"gone.png", "gone.tsx", "gone.tx"}));
        QCOMPARE(joinNames(m_map.tilesets, &Tileset::name), "Sheet, Sheet 2, gone, dungeon");
        QCOMPARE(m_map.tilesets[0].getTileCount(), 8);
        QCOMPARE(m_map.tilesets[0].getAnimationFrame(1, 480), 2);
        QCOMPARE(m_map.tilesets[1].getTileSize(7), QSize(12, 40));

        const Layer &imageLayer = m_level.getLayer(LayerKind::Image);
        QVERIFY(imageLayer.image.getSize() == QSize(16, 4)
                && imageLayer.renderSettings.blendMode == BlendMode::ColorDodge);
        QCOMPARE(m_level.getEffectiveRenderSettings(imageLayer).parallax, QPointF(0.5, 1));
        const Grid<Tile> tiles = m_level.getLayer(LayerKind::Tiles).paint.tiles;
        QVERIFY(tiles.at({1, 0}) == Tile(0, 0, flipHorizontal) && tiles.at({0, 1}) == Tile(0, 59));
        QVERIFY(tiles.at({1, 1}) == Tile(2, 5).copyWithFlags(Tile::flagBits));

        const Object &chest = m_level.objects[{8}];
        QVERIFY(chest.tile == Tile(0, 3) && chest.type == "loot");
        QCOMPARE(chest.area, QRectF(0.75, 0.75, 1, 1));
        QCOMPARE(formatProperty(chest.properties["gold"])
                     + formatProperty(chest.properties["sound"]),
                 "9../art/open.ogg");
        QVERIFY(m_level.objects[{31}].shape == Shape::Capsule && !m_level.objects[{2}].isVisible);
        // The object of type "door" is not a Keepsmith door, so it adds no footing. The only
        // problems are the three missing files and a tile ID beyond its tileset.
        QVERIFY(Scene(m_map, m_level).getFooting().isEmpty());
        QCOMPARE(collectProblems(m_map).size(), 4);
        QCOMPARE(collectProblems(m_map).last().kind, Problem::Kind::MissingTile);
    }

    void savingPreservesAllValues()
    {
        const QByteArray text = saveAsTmx(m_map);
        for (const char *fragment : {
                 R"(class="Cave")",
                 R"(backgroundcolor="#80102030" compressionlevel="3" nextlayerid="9")",
                 R"(<chunksize width="8" height="8"/>)",
                 R"(name="big" type="int" value="4000000000")",
                 "value=\"https://example.org/a\"",
                 R"(name="mood" propertytype="Mood" value="grim")",
                 R"(name="speed" type="float" value="2")",
                 R"(<item type="bool" value="true"/>)",
                 R"(<tileset firstgid="1" source="../art/sheet.tsx"/>)",
                 R"(<tileset firstgid="100" name="Sheet")",
                 R"(<image source="../art/gone.png" width="9" height="11"/>)",
                 R"(<tileset firstgid="200" source="../art/gone.tsx"/>)",
                 "2,2147483649,107,\n60,4026532045,0",
                 R"(type="boss" x="0.1" y="1000" width="7.123456789012" height="3" opacity="0.5")",
                 R"(<polyline points="1,1 -7.5,3"/>)",
                 R"(kerning="0" pixelsize="9" wrap="1"> a &amp; b </text>)",
                 R"(<object id="8" template="../art/chest.tx" x="20" y="20">)",
                 R"(<object id="9" template="../art/gone.tx" name="Lost" x="7" y="8"/>)",
             })
            QVERIFY2(text.contains(fragment), fragment + ('\n' + text));
        QVERIFY(text.indexOf("<tile id=\"7\"") < text.indexOf("<tile id=\"2\""));
        QVERIFY(text.indexOf("id=\"31\"") < text.indexOf("<object id=\"2\""));
        QVERIFY(!text.contains("sound") && !text.contains("Floor") && !text.contains("originX"));
        QCOMPARE(saveAsTmx(openMapOrAbort(m_directory.getPath("maps/again.tmx"))), text);
    }

    void projectRetainsMapAfterSourceFilesAreDeleted()
    {
        const TemporaryDirectory destinationDirectory;
        const TemporaryDirectory expectedDirectory;
        writeMap(m_map, expectedDirectory.getPath("all.tmx"));
        {
            const TemporaryDirectory sourceDirectory;
            Progress progress;
            unwrapOrAbort(saveProject(openMapOrAbort(writeSampleMap(sourceDirectory.getPath({}))),
                                      sourceDirectory.getPath("a.keepsmith"), progress));
            destinationDirectory.writeFile("a.keepsmith", sourceDirectory.readFile("a.keepsmith"));
        }
        writeMap(openMapOrAbort(destinationDirectory.getPath("a.keepsmith")),
                 destinationDirectory.getPath("all.tmx"));
        QCOMPARE(destinationDirectory.listFiles(),
                 QStringList{"a.keepsmith"} + expectedDirectory.listFiles());
        for (const QString &name : expectedDirectory.listFiles()) {
            const QByteArray sourcePathPrefix =
                ("../" + m_directory.getPath("").section('/', -1, -1, QString::SectionSkipEmpty)
                 + '/')
                    .toUtf8();
            QCOMPARE(destinationDirectory.readFile(name),
                     expectedDirectory.readFile(name).replace(sourcePathPrefix, ""));
        }
    }

    void savingChangesOnlyEditedValues()
    {
        ProjectBuilder builder{m_map};
        Object chest = m_level.objects[{8}];
        chest.name = "Coffer";
        chest.area.translate(1, 0);
        builder.applyEdit(updateObject(builder.getLevel(), chest));
        QByteArray expected = saveAsTmx(m_map);
        expected.replace(R"(chest.tx" x="20")", R"(chest.tx" name="Coffer" x="36")");
        QCOMPARE(saveAsTmx(builder.project), expected);

        // An instance cannot omit a property of its template, so it is detached from the template.
        chest.properties.remove("sound");
        builder.applyEdit(updateObject(builder.getLevel(), chest));
        QVERIFY(saveAsTmx(builder.project).contains(R"(id="8" name="Coffer" type="loot" gid="4")"));
    }

    void relinkingMissingFileAlsoRelinksSiblings()
    {
        const TemporaryDirectory replacementDirectory;
        replacementDirectory.writeFile("gone.png", makeSheetPng({4, 4}, 4));
        replacementDirectory.writeFile("sheet.png", makeSheetPng({16, 16}, 8));
        replacementDirectory.writeFile(
            "gone.tsx", m_directory.readFile("art/sheet.tsx").replace("\"Sheet\"", "\"Found\""));
        replacementDirectory.writeFile(
            "gone.tx", "<template><object type='ghost' width='32' height='16'/></template>");
        const QString missingPath = m_directory.getPath("art/gone.png");
        QVERIFY(getErrorMessage(
                    relinkMissingFile(m_map, missingPath, replacementDirectory.getPath("gone.tx")))
                    .contains("gone.tx"));

        const Project relinkedProject = unwrapOrAbort(
            relinkMissingFile(m_map, missingPath, replacementDirectory.getPath("gone.png")));
        QCOMPARE(getMissingFileNames(relinkedProject), QStringList());
        QCOMPARE(relinkedProject.tilesets[2].name, "Found");
        const Object &ghost = relinkedProject.levels.first().objects[{9}];
        QCOMPARE(ghost.name + ghost.type + QString::number(ghost.area.width()), "Lostghost2");
        saveAsTmx(relinkedProject);
        QCOMPARE(getMissingFileNames(openMapOrAbort(m_directory.getPath("maps/again.tmx"))),
                 QStringList());
    }

    void readsLegacyTiledJson()
    {
        m_directory.writeFile("art/old.json", legacyJsonMap);
        const Project legacyProject = openMapOrAbort(m_directory.getPath("art/old.json"));
        const Properties expected{
            {"lit", true}, {"fog", QColor(255, 255, 255, 128)}, {"data", QString("text")}};
        QVERIFY(legacyProject.levels.first().properties == expected);
        QCOMPARE(legacyProject.levels.first().layers.first().renderSettings.offset, QPointF(3, 4));
        const Tileset &tileset = legacyProject.tilesets.first();
        QVERIFY(tileset.tiles[5].properties["cost"] == Property(2.0)
                && tileset.tiles[3].probability == 0.5);
        QVERIFY((tileset.wangSets[0].tiles == QList<WangTile>{{3, {0, 2, 0, 1, 0, 0, 0, 1}}}));
        QVERIFY((tileset.wangSets[1].tiles == QList<WangTile>{{0, {1, 2, 0, 0, 0, 0, 0, 2}}}));
    }

    void errorReportsFileNameLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const QByteArray &text, const char *message) {
            QTest::newRow(message) << text << message;
        };
        const auto makeMapWithLayerData = [](const QByteArray &attributesAndContent) {
            return makeSmallMapXml("<layer>\n<data " + attributesAndContent + "</data></layer>");
        };
        addRow("", "The file is empty.");
        addRow(makeSmallMapXml("<layer>"), "Line 4: The file is not valid XML: mismatched tag.");
        addRow("<tileset/>", "The file is a tileset, not a map.");
        addRow(makeSmallMapXml("", "orientation='round'"),
               "Line 1: orientation must be orthogonal | isometric");
        addRow(makeMapWithLayerData("encoding='csv'>1"),
               "Line 4: Only 1 of the layer's 2 by 1 tiles can be decoded. See row 1, column 2.");
        addRow(makeMapWithLayerData("encoding='csv'>1,2,3"),
               "Line 4: The layer's data does not end after the expected 2 by 1 tiles");
        addRow(makeMapWithLayerData("encoding='csv'>1,999999"),
               "Line 4: The gid 999999 is in none");
        addRow(makeMapWithLayerData("encoding='base64' compression='zlib'>AAAA"),
               "Line 4: Only 0 of the layer's 2 by 1 tiles");
        addRow(makeMapWithLayerData("encoding='base64' compression='lzma'>AAAA"),
               "Line 3: layers[0].compression must be zlib | gzip | zstd, got \"lzma\".");
        addRow(makeSmallMapXml("<objectgroup>\n<object/>\n<object x='left'/></objectgroup>"),
               "Line 5: layers[0].objects[1].x must be a number, got \"left\".");
        addRow(makeSmallMapXml(
                   "<properties>\n<property name='n' type='int' value='many'/></properties>"),
               "Line 4: properties[0].value must be a whole number");
        addRow(makeSmallMapXml(QByteArray("<group>").repeated(300)),
               "Line 3: Nesting depth exceeds the maximum of 256.");
        const QByteArray jsonPrefix =
            R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,)";
        addRow(jsonPrefix + "\n\"layers\": [\n{\"type\": \"tilelayer\",\n\"opacity\": \"x\"}]}",
               "Line 4: layers[0].opacity must be a number, got \"x\".");
        addRow(jsonPrefix + "\n\"layers\": [{\"type\": \"tilelayer\", \"data\":\n[\n-1]}]}",
               "Line 4: A gid must be a whole number");
        addRow(jsonPrefix + "\n\"layers\": [],\n}",
               "Line 3: The file is not valid JSON. Missing a name");
    }

    void errorReportsFileNameLineAndCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        m_directory.writeFile("bad.tmx", text);
        const QString error = getErrorMessage(tryOpenMap(m_directory.getPath("bad.tmx")));
        QVERIFY2(error.contains("bad.tmx”: " + message), qPrintable(error));
    }

    void renderingMatchesTiledForAllProjectionsAndEncodings()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        const TemporaryDirectory directory;
        directory.writeFile("tall.png", makeSheetPng({26, 34}, 8));
        for (int seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const auto kind = GridProjection::Kind(seed % 4);
            QStringList gids;
            for (int i = 0; i < 35; ++i) {
                // Omit the 60-degree rotation flag on hexagonal grids, where it yields aliased
                // edges.
                const quint32 flags =
                    random.between(0, 7) & (kind == GridProjection::Kind::Hexagonal ? 6 : 7);
                const int id = random.between(0, 8);
                gids.append(QString::number(id == 0 ? 0 : flags << 29 | id));
            }
            const QString text =
                "<map orientation='%1' renderorder='%2' staggeraxis='%3' staggerindex='%4' "
                "hexsidelength='6' width='7' height='5' tilewidth='24' tileheight='%5'>"
                "<tileset firstgid='1' tilewidth='26' tileheight='34'><tileoffset x='-2' y='3'/>"
                "<image source='tall.png'/></tileset>"
                "<imagelayer offsetx='5' offsety='7'><image source='tall.png'/></imagelayer>"
                "<layer width='7' height='5' offsetx='%6'><data encoding='csv'>%7</data></layer>"
                "<objectgroup><object gid='3' x='48' y='36' width='26' "
                "height='34'/></objectgroup></map>";
            directory.writeFile(
                "map.tmx",
                text.arg(projectionKindNames.getName(kind),
                         renderOrderNames.getName(GridProjection::RenderOrder(seed / 4 % 4)),
                         seed & 4 ? "x" : "y", seed & 8 ? "even" : "odd", seed < 16 ? "12" : "24",
                         QString::number(seed - 9), gids.join(','))
                    .toUtf8());
            const Project project = openMapOrAbort(directory.getPath("map.tmx"));
            const QImage expected = rasterizeWithTiled(directory, "map.tmx");
            QVERIFY2(countDifferentPixels(renderFirstLevel(project), expected) == 0,
                     qPrintable(QString::number(seed)));
            const auto encoding = tiled::Encoding(seed % 6);
            const QString copyPath = directory.getPath(
                seed % 5 < 3 || encoding == tiled::Encoding::Xml ? "copy.tmx" : "copy.tmj");
            writeMap(project, copyPath, {.encoding = encoding});
            QCOMPARE(countDifferentPixels(rasterizeWithTiled(directory, copyPath), expected), 0);
            QCOMPARE(countDifferentPixels(renderFirstLevel(openMapOrAbort(copyPath)), expected), 0);
        }
    }

    void pointInsideCellOutlineMapsToThatCell()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const GridProjection projection{GridProjection::Kind(seed % 5),
                                            {32, 18},
                                            {},
                                            (seed & 1) != 0,
                                            (seed & 2) != 0,
                                            8,
                                            {5, 3}};
            forEachCell({-3, -3, 6, 6}, [&](QPoint cell) {
                const QPointF center = projection.getCellCenter(cell);
                for (const QPointF corner : projection.getCellOutline(cell))
                    QCOMPARE(projection.getCellAt(center + (corner - center) * 0.95), cell);
            });
        }
    }

    void isometricDungeonAutotilesAndReopens()
    {
        ProjectBuilder builder{makeGeneratedProject(3, {{"count", 20}})};
        const Scene orthogonalScene = builder.makeScene();
        builder.applyEdit(
            setProjectionKind(builder.project, orthogonalScene, GridProjection::Kind::Isometric));
        const Scene isometricScene = builder.makeScene();
        QCOMPARE(isometricScene.getCellSize(), QSize(32, 16));
        QVERIFY(isometricScene.getTiles(builder.getLayerId(LayerKind::Walls))
                == orthogonalScene.getTiles(builder.getLayerId(LayerKind::Walls)));

        const TemporaryDirectory directory;
        writeMap(builder.project, directory.getPath("map.tmx"));
        const Project reopenedProject = openMapOrAbort(directory.getPath("map.tmx"));
        QCOMPARE(reopenedProject.levels.first().rooms.size(), builder.getLevel().rooms.size());
        QCOMPARE(countDifferentPixels(renderFirstLevel(reopenedProject),
                                      renderFirstLevel(builder.project)),
                 0);
        if (!hasTiled())
            QSKIP("Tiled is not installed.");
        QCOMPARE(countDifferentPixels(
                     rasterizeWithTiled(directory, "map.tmx", {"--hide-layer", "Objects"}),
                     renderFirstLevel(reopenedProject)),
                 0);
    }

    void tileEditedInTiledMovesWithRoom()
    {
        ProjectBuilder builder{makeBlankProject({12, 5})};
        const RoomId room = builder.addRoom({1, 1, 3, 3});
        const TemporaryDirectory directory;
        writeMap(builder.project, directory.getPath("map.tmx"));
        const int keyTileId = builder.makeScene().getMarkerTile("key").getId();
        QString text = directory.readFile("map.tmx");
        const qsizetype floorGidOffset = text.indexOf(QRegularExpression("(?<=\n0,)[1-9]\\d*,"));
        text.replace(floorGidOffset, text.indexOf(',', floorGidOffset) - floorGidOffset,
                     QString::number(keyTileId + 1));
        directory.writeFile("map.tmx", text.toUtf8());

        ProjectBuilder reopenedBuilder{openMapOrAbort(directory.getPath("map.tmx"))};
        reopenedBuilder.moveRoom(room, {5, 0});
        QCOMPARE(renderAscii(reopenedBuilder.makeScene(), {0, 1, 11, 1}),
                 joinRows({"-----#...#-"}));
        QVERIFY(reopenedBuilder.makeScene()
                    .getTiles(reopenedBuilder.getLayerId(LayerKind::Floor))
                    .at({6, 1})
                == Tile(0, keyTileId));

        // Invalid room data discards only the rooms. The tiles and objects still load.
        directory.writeFile("map.tmx", text.replace("1,1,3,3", "1,1,3").toUtf8());
        Progress progress;
        const OpenedMap mapWithoutRooms =
            unwrapOrAbort(openMap(directory.getPath("map.tmx"), progress));
        QVERIFY(mapWithoutRooms.notes.join("").contains("plain tiles"));
        QCOMPARE(mapWithoutRooms.project.levels.first().objects.size(), 1);
    }
};

QTEST_GUILESS_MAIN(TiledMapsTest)
#include "TiledMapsTest.moc"
