// node phaser.js MAP: parses the JSON map MAP with Phaser and writes the result to read.json, for
// EnginesTest.

require('./browser');
const fs = require('fs');
const { ParseJSONTiled } = require('phaser').Tilemaps.Parsers.Tiled;

const map = ParseJSONTiled('map', JSON.parse(fs.readFileSync(process.argv[2], 'utf8')), false);

// Phaser represents Tiled's three flip flags as a rotation in quarter turns and flipX.
const flagsByQuarterTurns = [[0, 4], [5, 7], [6, 2], [3, 1]];
function computeGid(tile) {
    const quarterTurnCount = Math.round(tile.rotation / (Math.PI / 2)) % 4;
    return tile.index < 0 ? 0 : tile.index + flagsByQuarterTurns[quarterTurnCount][+tile.flipX] * 2 ** 29;
}

function convertObject(object) {
    const flags = 4 * object.flippedHorizontal + 2 * object.flippedVertical;
    return { ...object, gid: object.gid && object.gid + flags * 2 ** 29 };
}

// Phaser prefixes a layer's name with the names of its groups.
const indexByName = (layers, convert) =>
    Object.fromEntries(layers.map(layer => [layer.name.split('/').pop(), convert(layer)]));

function convertTileset(tileset) {
    const ids = [...Array(tileset.total).keys()];
    return {
        firstgid: tileset.firstgid,
        corners: ids.map(id => tileset.getTileTextureCoordinates(tileset.firstgid + id)),
        materials: ids.map(id => tileset.tileProperties[id]?.material ?? ''),
    };
}

fs.writeFileSync('read.json', JSON.stringify({
    width: map.width,
    height: map.height,
    properties: map.properties,
    cells: indexByName(map.layers, layer => layer.data.flat().map(computeGid)),
    objects: indexByName(map.objects, layer => layer.objects.map(convertObject)),
    tilesets: map.tilesets.map(convertTileset),
}));
process.exit(0);
