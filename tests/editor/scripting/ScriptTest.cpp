#include "editor/scripting/Script.h"
#include "editor/scripting/CommandCall.h"
#include "model/formats/project/ProjectFile.h"
#include "tests/support/GeneratorHelpers.h"
#include "tests/support/Invariants.h"
#include "tests/support/ProjectBuilder.h"
#include "tests/support/ScriptHelpers.h"
#include "tests/support/TemporaryDirectory.h"

#include <thread>

using namespace keepsmith;
using namespace keepsmith::editor;
using namespace keepsmith::test;

namespace {

// The prelude has no line breaks, so that the script appended to it keeps its line numbers.
const QString twoRoomsPrelude = "const a = level.addRoom({x: 0, y: 0, width: 4, height: 3});"
                                "const b = level.addRoom({x: 10, y: 0, width: 4, height: 3});"
                                "const c = level.connect(a, b);"
                                "const box = r => [r.x, r.y, r.width, r.height];"
                                "const at = (layer, x, y) => level.materialAt(layer, [x, y]);";

const QString wangTilesDirectory = getSourcePath("../shared/corpus/tiled/tests/wangtiles");

Result<ScriptOutput> runOnBlankProject(const QString &source, const QString &directory = {})
{
    Progress progress;
    return runScript({source, "test.js", directory}, makeBlankProject(), {1}, progress);
}

// Pairs of a script that runs after `twoRoomsPrelude` and its expected value, as JSON with single
// quotes.
const QList<std::pair<QString, QString>> commandExamples{
    {"level.rooms.map(r => [r.id === a, r.role, r.locked])",
     "[[true,'main',true],[false,'main',true]]"},
    {"level.moveRoom(b, 0, 1); level.corridors[0].route", "[[3,1],[10,1]]"},
    {"level.rotateRoom(a, -1); box(level.rooms[0])", "[0,0,3,4]"},
    {"level.paint('fern', [[0, 0]]); level.flipRoom(a, 'vertical'); at('Plants', 0, 2)", "'fern'"},
    {"level.resizeRoom(a, {x: -2, y: 0, width: 6, height: 5}); box(level.rooms[0])", "[-2,0,6,5]"},
    {"level.addToRoom(a, {x: 0, y: 3, width: 1, height: 2}); at('Floor', 0, 4)", "'floor'"},
    {"level.cutFromRoom(a, {x: 0, y: 0, width: 1, height: 1}); at('Floor', 0, 0)", "'wall'"},
    {"level.duplicateRoom(level.rooms[0], 0, 9) === level.rooms[2].id", "true"},
    {"level.unlockRoom(a); level.unlockRoom(b); level.lockRoom(b); level.rooms.map(r => r.locked)",
     "[false,true]"},
    {"level.setRoom(a, {name: 'Hall', tags: ['x'], role: 'passage'}); const r = level.rooms[0]; "
     "[r.name, r.tags, r.role]",
     "['Hall',['x'],'passage']"},
    {"level.removeRoom(a); [level.rooms.length, level.corridors.length]", "[1,0]"},
    {"level.savePrefab('p', [a, b]); level.placePrefab('p', 0, 20); [project.prefabs, "
     "box(level.rooms[3])]",
     "[['p'],[10,20,4,3]]"},
    {"level.savePrefab('p', [a]); project.removePrefab('p'); project.prefabs", "[]"},
    {"level.setCorridor(c, {width: 1, waypoints: [[7, 9]]}); level.isWalkable([7, 9])", "true"},
    {"level.setDoor(c, b, {state: 'locked', key: 'gold'}); at('Doors', 9, 1)", "'locked-door'"},
    {"level.removeCorridor(c); level.isWalkable([7, 1])", "false"},
    {"level.paint('road', {x: 0, y: 0, width: 2, height: 1}); level.erase('road', [[0, 0]]); "
     "level.erase('path', [[1, 0]]); [at('Roads', 0, 0), at('Roads', 1, 0)]",
     "['','road']"},
    {"level.fill('water', [1, 1]); [at('Floor', 3, 2), at('Floor', 10, 0)]", "['water','floor']"},
    {"level.routeRoad('path', [0, 1], [13, 1]); at('Roads', 7, 1)", "'path'"},
    {"level.paint('road', [[0, 0], [1, 0]]); const id = () => level.tileAt('Roads', [0, 0]).id; "
     "const whole = id(); level.cutLink('road', [0, 0], [1, 0]); const cut = id(); "
     "level.joinLink('road', [1, 0], [0, 0]); [cut === whole, id() === whole]",
     "[false,true]"},
    {"const t = level.addLayer('tiles', 'T'); level.paintTiles(t, [[1, 1], [2, 1]], {id: 4, flipX: "
     "true}); level.clear('T', [[2, 1]]); [level.tileAt(t, [1, 1]).flipX, level.tileAt(t, [2, 1])]",
     "[true,null]"},
    {"level.pinTile('Walls', [-1, 0], {id: 3}); level.tileAt('Walls', [-1, 0]).id", "3"},
    {"const o = level.addObject({type: 'spawner', x: 1, y: 1}); level.setObject(o, {properties: "
     "{count: 3, tint: {color: 'red'}}}); level.objects[0].properties",
     "{'count':3,'faction':'red','tint':'#ffff0000'}"},
    {"level.moveObject(level.addObject({shape: 'polygon', points: [[0, 0], [2, 0], [0, 1]]}), "
     "10.5, 1); [box(level.objects[0]), level.objects[0].room === b]",
     "[[10.5,1,2,1],true]"},
    {"level.removeObject(level.addObject({shape: 'point', x: 1, y: 1})); level.objects", "[]"},
    {"const portal = {type: 'portal', x: 1, y: 1}; const cellar = project.addLevel('Cellar'); "
     "const there = cellar.addObject(portal); level.linkPortals(level.addObject(portal), there, "
     "cellar); level.objects[0].twin === there",
     "true"},
    {"level.rename('Top'); project.addLevel(); project.addLevel('Deep', 9, 7); "
     "project.removeLevel('Level 2'); [project.levels.map(l => l.name), "
     "box(project.level('Deep').bounds)]",
     "[['Top','Deep'],[0,0,9,7]]"},
    {"level.setLayer('Roads', {name: 'Ways', opacity: 0.5}); level.moveLayer('Ways', 0); "
     "[level.layers[0].name, level.layers[0].opacity]",
     "['Ways',0.5]"},
    {"level.removeLayer(level.addLayer('group', 'G')); level.layers.length", "6"},
    {"level.useTheme('overworld'); [level.theme, level.materials.includes('tree')]",
     "['overworld',true]"},
    {"level.generate('rooms', 7, {count: 3, loops: 0}); level.corridors.length", "4"},
    {"level.generate('dungeon', 7, {populate: {monsters: 3}}); level.objects.filter(o => o.type "
     "=== 'monster').length",
     "3"},
    {"level.figures", "{'dead-ends':2,'distance':null,'floor':38,'loops':0,'rooms':2}"},
    {"level.paint('water', [[0, 0]]); level.copyCells([[0, 0]], 11, 1); at('Floor', 11, 1)",
     "'water'"},
    {"level.resize(90, 1); const wide = box(level.bounds); level.fitToContents(); [wide, "
     "box(level.bounds)]",
     "[[-1,-1,90,5],[-1,-1,16,5]]"},
    {"const ids = () => [0, 1, 2, 3].map(x => level.tileAt('Floor', [x, 1]).id).join(); const old "
     "= ids(); level.shuffleVariants(); ids() === old",
     "false"},
    {"level.savePrefab('p', [a]); project.renamePrefab('p', 'q'); project.prefabs", "['q']"},
};

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void commandProducesExpectedValue_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expectedValue");
        for (qsizetype i = 0; i < commandExamples.size(); ++i)
            QTest::addRow("%d %s", int(i), qPrintable(commandExamples[i].first.left(30)))
                << commandExamples[i].first << commandExamples[i].second;
    }

    void commandProducesExpectedValue()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, expectedValue);
        Result<ScriptOutput> output = runOnBlankProject(twoRoomsPrelude + source);
        QCOMPARE(getErrorMessage(output), "");
        QCOMPARE(output->value.replace('"', '\''), expectedValue);
        QCOMPARE(findBrokenInvariant(output->project, ProjectBuilder{output->project}.makeScene()),
                 "");
    }

    void everyCommandHasExample()
    {
        // useTerrain and addTileset have separate tests.
        QString coveredSource = twoRoomsPrelude + "level.useTerrain level.addTileset";
        for (const auto &[source, value] : commandExamples)
            coveredSource += '\n' + QString(source);
        for (const ScriptCommand &command : makeRoomCommands() + makePaintCommands()
                                                + makeObjectCommands() + makeLevelCommands()) {
            const QString member = command.name.contains('.') ? command.name : '.' + command.name;
            QVERIFY2(coveredSource.contains(
                         QRegularExpression(QRegularExpression::escape(member) + "\\b")),
                     qPrintable(command.name));
        }
    }

    void arbitraryArgumentsPreserveInvariants()
    {
        const Result<ScriptOutput> output = runOnBlankProject(
            twoRoomsPrelude
            + "const values = [undefined, a, c, -1, 1e12, NaN, '', 'road', 'Floor', [], [1, "
              "1], [[1, 1]], {}, {x: 1, y: 1, width: 2, height: 2}];"
              "let refused = 0;"
              "const attempt = f => { try { f() } catch (error) { ++refused } };"
              "for (const name of Object.keys(level).filter(n => n !== 'id'))"
              "  for (const x of values) for (const y of values)"
              "    attempt(() => level[name](x, y, y));"
              "refused > 5000");
        QCOMPARE(getErrorMessage(output), "");
        QCOMPARE(output->value, "true");
        QCOMPARE(findBrokenInvariant(output->project, ProjectBuilder{output->project}.makeScene()),
                 "");
    }

    void errorNamesLineAndCause_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("expectedLine");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("syntax error") << "\n\nlet = = 3\n\n" << 3 << "SyntaxError";
        QTest::newRow("unknown name") << "\r\nnothing()\r\n" << 2 << "nothing is not defined";
        QTest::newRow("thrown string") << "\n\n\nthrow 'x'\n" << 4 << ": x";
        QTest::newRow("thrown undefined") << "\nthrow undefined\n" << 2 << "undefined";
        QTest::newRow("in a function") << "\nfunction f() {\n  level.moveRoom(99, 1, 1)\n}\nf()"
                                       << 3 << "moveRoom: room must be the id of a room";
        QTest::newRow("in strict mode")
            << "\nfunction f() { 'use strict'\n  level.connect(a, a)\n}\nf()" << 3
            << "two different rooms";
        QTest::newRow("in a callback")
            << "\n[1].forEach(() =>\n  level.paint('lava', []))" << 3 << "It has: floor";
        QTest::newRow("rejected edit") << "\nlevel.moveRoom(a, 9, 0)" << 2 << "would overlap";
        QTest::newRow("missing member") << "\nlevel.addRoom({x: 1, y: 9})" << 2
                                        << "room.width must be a whole number from 1 to 512";
        QTest::newRow("misspelled key")
            << "level.addObject({x: 1, y: 1, tpye: 'key'})" << 1 << "has no key “tpye”";
        QTest::newRow("fractional coordinate")
            << "\nlevel.paint('road', [[1.5, 2]])" << 2 << "cells[0]";
        QTest::newRow("out of range")
            << "level.setLayer('Roads', {opacity: 2})" << 1
            << "setLayer: changes.opacity must be between 0 and 1, got 2.";
        QTest::newRow("not finite") << "level.moveObject(level.addObject({x: 1, y: 1}), NaN, 0)"
                                    << 1 << "moveObject: dx must be a number, got NaN.";
        QTest::newRow("missing coordinate")
            << "level.fill('road', [1])" << 1
            << "fill: cell must be [x, y] with integers between -16384 and 16383, got [1].";
        QTest::newRow("cyclic argument")
            << "const o = {}; o.o = o;\nlevel.addObject(o)" << 2 << "TypeError";
        QTest::newRow("removed level")
            << "const l = project.addLevel(); project.removeLevel(l); l.rooms" << 1
            << "has been removed.";
        QTest::newRow("recursion") << "\nconst f = () => 1 + f()\nf()" << 2 << "RangeError";
        QTest::newRow("missing file") << "\nlevel.addTileset('absent.tsx')" << 2 << "absent.tsx";
    }

    void errorNamesLineAndCause()
    {
        QFETCH(const QString, source);
        QFETCH(const int, expectedLine);
        QFETCH(const QString, expectedMessage);
        const QString error = getErrorMessage(runOnBlankProject(twoRoomsPrelude + source));
        QVERIFY2(error.startsWith(QStringLiteral("test.js, line %1: ").arg(expectedLine))
                     && error.contains(expectedMessage),
                 qPrintable(error));
    }

    void cancelsInfiniteLoop()
    {
        Progress progress;
        const Script script{"print('go'); for (;;) try { for (;;); } catch (error) {}",
                            "test.js",
                            {},
                            [&](const QString &) { progress.cancel(); }};
        QCOMPARE(getErrorMessage(runScript(script, makeBlankProject(), {1}, progress)),
                 "Cancelled.");
    }

    void cancellationInterruptsEngineAtAnyTime()
    {
        for (int delayMicroseconds = 0; delayMicroseconds < 5000; delayMicroseconds += 50) {
            Progress parentProgress;
            Progress progress(&parentProgress);
            const std::jthread cancellingThread([&] {
                std::this_thread::sleep_for(std::chrono::microseconds(delayMicroseconds));
                parentProgress.cancel();
            });
            const Script script{"for (;;) level.isWalkable([level.rooms.length, 0])", "test.js"};
            QCOMPARE(getErrorMessage(runScript(script, makeBlankProject(), {1}, progress)),
                     "Cancelled.");
        }
    }

    void argumentsAcceptListsAndIgnoreExtras()
    {
        QCOMPARE(
            getScriptValue(
                twoRoomsPrelude
                + "level.savePrefab('p', level.rooms); level.setRoom(a, {tags: project.prefabs});"
                  "const tags = level.rooms[0].tags; level.rooms.forEach(level.removeRoom); [tags, "
                  "level.rooms, level]"),
            R"([["p"],[],{"id":1}])");
    }

    void resolvesTilesetPathRelativeToScript()
    {
        const TemporaryDirectory directory;
        QImage image(35, 18, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QVERIFY(image.save(directory.getPath("own.png")));
        directory.writeFile("own.tsx",
                            "<tileset name='Own' tilewidth='16' tileheight='16' margin='1' "
                            "spacing='1'><image source='own.png' trans='ff00ff'/></tileset>");
        const ScriptOutput output = unwrapOrAbort(runOnBlankProject(
            "level.addTileset('own.tsx'); level.addTileset('own.tsx')", directory.getPath(".")));
        QCOMPARE(output.project.tilesets.size(), 2);
        QCOMPARE(output.project.tilesets.last().getTileCount(), 2);
        QCOMPARE(output.project.tilesets.last().image.pixels.pixel(1, 1), QRgb(0));
    }

    void collectionAcceptsOnlyItsTileIds()
    {
        const QString source =
            "const tileset = level.addTileset('collection/c.tsx'); level.addLayer('tiles', 'T');"
            "level.paintTiles('T', [[1, 1]], {id: %1, tileset});"
            "level.addObject({shape: 'tile', x: 1, y: 1, tile: {id: %1, tileset}}); "
            "level.tileAt('T', [1, 1]).id";
        QCOMPARE(getScriptValue(source.arg(7)), "7");
        QVERIFY(getScriptValue(source.arg(1))
                    .endsWith("tile.id must be one of the tile ids of “c”: 0, 7, got 1."));
    }

    void copiesHaveGeneratedPlants()
    {
        const Project dungeon = unwrapOrAbort(generateLevel(makeBlankProject(), "dungeon", 1));
        const QString source = R"js(
            const listPlants = (source, area) => {
                const plants = [];
                for (let y = 0; y < area.height; ++y) for (let x = 0; x < area.width; ++x)
                    plants.push(source.materialAt("Plants", [area.x + x, area.y + y]));
                return plants;
            };
            const countPlants = area => listPlants(level, area).filter(Boolean).length;
            const room = level.rooms.sort((a, b) => countPlants(b) - countPlants(a))[0];
            const erasedIndex = listPlants(level, room).findIndex(Boolean);
            level.clear("Plants", [[room.x + erasedIndex % room.width, room.y + Math.floor(erasedIndex / room.width)]]);
            const isCopyAt = (target, x) => String(listPlants(level, room))
                === String(listPlants(target, Object.assign({}, room, {x})));
            level.duplicateRoom(room, 300, 0);
            level.copyCells(room, 500, 0);
            level.savePrefab("p", [room]);
            const other = project.addLevel();
            other.placePrefab("p", 400, room.y);
            [countPlants(room) > 5, isCopyAt(level, room.x + 300), isCopyAt(level, room.x + 500), isCopyAt(other, 400)]
        )js";
        QCOMPARE(getScriptValue(source, dungeon), "[true,true,true,true]");
    }

    void runsDesignDocumentExample()
    {
        const QString example =
            "const a = level.addRoom({x: 2, y: 2, width: 8, height: 6})\n"
            "const b = level.addRoom({x: 20, y: 2, width: 5, height: 5})\n"
            "level.connect(a, b); level.moveRoom(a, 1, 0); level.lockRoom(a)\n"
            "level.paint('road', [[3, 4], [4, 4]]); level.erase('road', [[4, 4]])\n"
            "level.addObject({type: 'spawner', x: 3, y: 3, width: 4, height: 3,\n"
            "                 properties: {faction: 'red', count: 30}})\n";
        const ProjectBuilder builder{unwrapOrAbort(runOnBlankProject(example)).project};
        QCOMPARE(renderAscii(builder.makeScene(), {2, 4, 24, 1}),
                 joinRows({"#=.......+.......+.....#"}));
        QCOMPARE(builder.getLevel().objects.getAll().front()->area, QRectF(3, 3, 4, 3));
        QVERIFY(collectProblems(builder.project).isEmpty());
    }

    void useTerrainSupportsTiledSampleWangSets_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<QStringList>("terrain");
        // The Wang labels of a tile in the top row of the painted block: 1 where the label is the
        // terrain's color, otherwise 0.
        QTest::addColumn<QString>("expectedLabels");
        QTest::newRow("edge") << "road" << QStringList{"walkways.tsx", "Path and Grass", "Path"}
                              << "00101010";
        QTest::newRow("blob") << "moss" << QStringList{"wangblob.tsx", "Blob", "Yellow"}
                              << "00111110";
        QTest::newRow("corner") << "water"
                                << QStringList{"grassAndWater.tsx", "Grass and Water", "water"}
                                << "01010101";
    }

    void useTerrainSupportsTiledSampleWangSets()
    {
        if (!QFileInfo::exists(wangTilesDirectory))
            QSKIP("Tiled's sample tilesets are not in ../shared/corpus.");
        QFETCH(const QString, material);
        QFETCH(const QStringList, terrain);
        QFETCH(const QString, expectedLabels);
        const QString source =
            "level.useTerrain('%1', '%2'); level.paint('%1', {x: 0, y: 0, width: 3, height: 3})";
        const ProjectBuilder builder{
            unwrapOrAbort(
                runOnBlankProject(source.arg(material, terrain.join("', '")), wangTilesDirectory))
                .project};
        const Scene scene = builder.makeScene();
        const Tile tile =
            scene.getTiles(builder.getLayerId(scene.getTheme().findMaterial(material)->layer))
                .at({1, 0});
        QCOMPARE(tile.getTilesetIndex(), 1);
        const WangSet &wangSet = *scene.getTilesets()[1].findWangSet(terrain[1]);
        QString actualLabels;
        for (const int label : findBy(wangSet.tiles, &WangTile::tile, tile.getId())->labels)
            actualLabels += label == wangSet.findLabel(terrain[2]) ? '1' : '0';
        QCOMPARE(actualLabels, expectedLabels);
        QCOMPARE(scene.getCellSize(), builder.project.tilesets[1].tileSize);
        QVERIFY(unwrapOrAbort(deserializeProject(unwrapOrAbort(serializeProject(builder.project))))
                == builder.project);

        const QString unknownColorSource =
            source.arg(material, terrain.first(2).join("', '") + "', 'Mauve");
        QVERIFY(getErrorMessage(runOnBlankProject(unknownColorSource, wangTilesDirectory))
                    .contains("It has: " + wangSet.colors.first().name));
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "ScriptTest.moc"
