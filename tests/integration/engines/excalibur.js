// node excalibur.js MAP: loads MAP with Excalibur and writes the result to read.json, for EnginesTest.

require('./browser');
const fs = require('fs');
const { createRequire } = require('module');

// The plugin exports only an ES module, and the resolution of ES modules ignores NODE_PATH.
const manifestPath = require.resolve('@excaliburjs/plugin-tiled/package.json');
const { TiledResource } = createRequire(manifestPath)(require(manifestPath).exports['.'].import);

const path = process.argv[2];
const resource = new TiledResource(path, {
    headless: true,
    strict: true,
    mapFormatOverride: path.endsWith('.tmx') ? 'TMX' : 'TMJ',
    fileLoader: async (file, kind) => {
        const text = fs.readFileSync(file, 'utf8');
        return kind === 'json' ? JSON.parse(text) : text;
    },
});

const indexByName = (layers, convert) =>
    Object.fromEntries(layers.map(layer => [layer.name, convert(layer)]));

function convertTileset({ firstGid, tiledTileset, tiles }) {
    const { tilecount, columns, margin, spacing, tilewidth, tileheight } = tiledTileset;
    const ids = [...Array(tilecount).keys()];
    return {
        firstgid: firstGid,
        corners: ids.map(id => ({
            x: margin + (id % columns) * (tilewidth + spacing),
            y: margin + Math.floor(id / columns) * (tileheight + spacing),
        })),
        materials: ids.map(id => tiles.find(t => t.id === id)?.properties.get('material') ?? ''),
    };
}

resource.load().then(() => {
    fs.writeFileSync('read.json', JSON.stringify({
        width: resource.map.width,
        height: resource.map.height,
        properties: resource.map.properties,
        cells: indexByName(resource.getTileLayers(), layer => Array.from(layer.data, gid => gid >>> 0)),
        objects: indexByName(resource.getObjectLayers(), layer => layer.objects.map(o => o.tiledObject)),
        tilesets: resource.tilesets.map(convertTileset),
    }));
    process.exit(0);
});
