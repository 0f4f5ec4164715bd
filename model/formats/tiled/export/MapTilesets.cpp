#include "model/formats/tiled/export/MapTilesets.h"

#include "model/formats/common/Extrusion.h"

#include <QFileInfo>

namespace keepsmith::model::tiled {

namespace {

// Not every engine supports a color key, so the exported image gets an alpha channel instead.
Tileset convertColorKeyToAlpha(Tileset tileset)
{
    if (tileset.hasSheetImage() && tileset.image.transparentColor.isValid()) {
        tileset.image = {.fileName = QFileInfo(tileset.image.fileName).completeBaseName() + ".png",
                         .pixels = tileset.image.pixels};
        tileset.isExternal = false;
    }
    return tileset;
}

} // namespace

bool usesMaterials(const Level &level)
{
    return std::ranges::any_of(level.layers, [&](const Layer &layer) {
        return isMaterialLayer(layer.kind) && !level.isUnusedDefaultLayer(layer);
    });
}

QRect getMapArea(const Level &level)
{
    const QJsonObject &map = level.source.tiled;
    return map["infinite"].toBool() ? QRect(0, 0, map["width"].toInt(), map["height"].toInt())
                                    : level.bounds;
}

QMap<quint32, int> assignFirstGids(const Scene &scene, GidNumbering numbering)
{
    const Level &level = scene.getLevel();
    const QList<Tileset> &tilesets = scene.getTilesets();
    // The number of gids that each tileset needs. A map can contain tile ids beyond the end of the
    // sheet.
    std::vector<int> gidCounts(tilesets.size());
    const auto registerTile = [&](Tile tile) {
        gidCounts[tile.getTilesetIndex()] =
            std::max(gidCounts[tile.getTilesetIndex()], tile.getId() + 1);
    };
    for (const Layer &layer : level.layers) {
        if (tilesets.size() > 1 || (!usesMaterials(level) && level.source.tilesets.isEmpty()))
            scene.getTiles(layer.id).forEach([&](QPoint, Tile tile) { registerTile(tile); });
    }
    for (const Object *object : level.objects.getAll()) {
        if (object->tile)
            registerTile(object->tile);
    }
    // Always include the theme's tilesets, so that Tiled's terrain brush can use them.
    for (const QString &name : usesMaterials(level) ? scene.getTheme().tilesets : QStringList())
        registerTile({findTilesetIndex(tilesets, name), 0});

    QMap<quint32, int> tilesetIndices;
    quint32 nextGid = 1;
    const auto addTileset = [&](int index, quint32 preferredFirstGid) {
        const Tileset &tileset = tilesets[index];
        const int tileIdCount = tileset.isCollection() && !tileset.tiles.isEmpty()
                                    ? tileset.tiles.lastKey() + 1
                                    : tileset.getTileCount();
        const quint32 firstGid = std::max(nextGid, preferredFirstGid);
        tilesetIndices[firstGid] = index;
        nextGid = firstGid + std::max({tileIdCount, std::exchange(gidCounts[index], 0), 1});
        return tileIdCount;
    };
    const bool allowsGaps = numbering == GidNumbering::Preserved;
    int lastTileIdCount = 1;
    for (const auto [firstGid, index] : level.source.tilesets.asKeyValueRange())
        lastTileIdCount = addTileset(index, allowsGaps ? firstGid : 0);
    // A missing tileset has an unknown size. Reserve a gid range, so that its tiles do not overlap
    // the next tileset's after it is relinked.
    if (allowsGaps && lastTileIdCount == 0)
        nextGid += 1 << 14;
    for (int index = 0; index < tilesets.size(); ++index) {
        if (gidCounts[index] > 0)
            addTileset(index, 0);
    }
    return tilesetIndices;
}

Tileset makeExportedTileset(const Scene &scene, int index, int extrusion)
{
    const MapSource &source = scene.getLevel().source;
    const Tileset tileset = extrudeTileset(scene.getTilesets()[index], extrusion);
    return source.isForeign || source.tilesets.key(index) != 0 ? tileset
                                                               : convertColorKeyToAlpha(tileset);
}

} // namespace keepsmith::model::tiled
