#include "model/formats/tiled/import/Templates.h"

#include "model/edits/ProjectEdits.h"
#include "model/formats/tiled/elements/ObjectJson.h"
#include "model/formats/tiled/elements/ValueJson.h"

namespace keepsmith::model::tiled {

namespace {

// Returns a first gid above all gids of the map's last tileset. If that tileset has no known tiles,
// it is assumed to have the maximum count.
quint32 getNextFirstGid(const MapSource &map, const QList<Tileset> &tilesets)
{
    if (map.tilesets.isEmpty())
        return 1;
    const QList<int> ids = tilesets[map.tilesets.last()].getTileIds();
    return map.tilesets.lastKey() + (ids.isEmpty() ? Tile::maxTiles : ids.last() + 1);
}

} // namespace

Result<int> findOrAddMapTileset(Project &project, Tileset tileset)
{
    const int existingIndex = findTilesetIndex(project.tilesets, tileset.name);
    if (tileset.name.isEmpty()
        || (existingIndex >= 0 && project.tilesets.at(existingIndex) != tileset))
        tileset.tiled["nameinmaps"] = tileset.name;
    if (tileset.name.isEmpty())
        tileset.name = "tileset";
    return findOrAddTileset(project, tileset);
}

Result<QJsonValue> readTemplate(const QString &path, Project &project, MapSource &map,
                                AssetLoader &assetLoader)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return QJsonValue();
    QJsonObject templateObject;
    const Status status =
        readTiledFile(*bytes, path, "template", [&](const JsonReader &json, auto &) {
            ObjectContext context;
            if (const JsonReader entry = json["tileset"]; entry.isPresent()) {
                const Result<Tileset> tileset = assetLoader.loadTileset(
                    resolveAbsolutePath(path, entry["source"].readString()));
                const Result<int> index =
                    tileset ? findOrAddMapTileset(project, *tileset) : tileset.error();
                if (!index)
                    return entry.reportError(index.error().message);
                if (!map.tilesets.values().contains(*index))
                    map.tilesets[getNextFirstGid(map, project.tilesets)] = *index;
                context.gidMapper = GidMapper(
                    {{quint32(entry["firstgid"].readInteger(1, ~Tile::flagBits, 1)), *index}});
            }
            context.tilesets = project.tilesets;
            const Object object = deserializeObject(json["object"], context);
            context.gidMapper = GidMapper(map.tilesets);
            if (!json.hasFailed())
                templateObject =
                    removeKeys(detachFromTemplate(serializeObject(object, context)), "id x y");
        });
    if (!status)
        return status.error();
    return QJsonValue(rebaseFileProperties(templateObject, path, map.file));
}

} // namespace keepsmith::model::tiled
