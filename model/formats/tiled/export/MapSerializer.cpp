#include "model/formats/tiled/export/MapSerializer.h"

#include "model/edits/layers/LayerEdits.h"
#include "model/formats/common/ThemeJson.h"
#include "model/formats/tiled/elements/ObjectJson.h"
#include "model/formats/tiled/elements/ReservedNames.h"
#include "model/formats/tiled/elements/RoomObjects.h"
#include "model/formats/tiled/elements/TilesetJson.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/export/CollisionLayers.h"
#include "model/formats/tiled/export/MapTilesets.h"
#include "model/formats/tiled/syntax/XmlSchema.h"
#include "model/simulation/Spawner.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace keepsmith::model::tiled {

namespace {

// Returns true if `layer` is one of the six default layers, which every level starts with and which
// are recreated when its map is opened.
bool isDefaultLayer(const Layer &layer)
{
    const QList<Layer> defaultLayers = Level::makeBlank({}, {}).layers;
    const Layer *defaultLayer = findBy(defaultLayers, &Layer::name, layer.name);
    return defaultLayer && defaultLayer->kind == layer.kind;
}

// Returns the kind of collision shapes to write. A saved map keeps the kind that it was exported
// with, unless `options` specifies one.
CollisionShapes resolveCollisionShapes(const Level &level, const ExportOptions &options)
{
    if (!options.keepsLinks || options.collision != CollisionShapes::None)
        return options.collision;
    return collisionShapeNames
        .findValue(getPropertyOr(level.properties, collisionShapesProperty, QString()))
        .value_or(CollisionShapes::None);
}

// Returns true if the importer would infer the wrong kind from the name of `layer`.
bool needsKindProperty(const Layer &layer)
{
    const QList<Layer> defaultLayers = Level::makeBlank({}, {}).layers;
    const Layer *defaultLayer = findBy(defaultLayers, &Layer::name, layer.name);
    if (isMaterialLayer(layer.kind))
        return !defaultLayer || defaultLayer->kind != layer.kind;
    if (layer.kind == LayerKind::Tiles)
        return layer.name == reserved::collision
               || (defaultLayer && isMaterialLayer(defaultLayer->kind));
    return layer.kind == LayerKind::Objects && layer.name == reserved::rooms;
}

class MapSerializer {
public:
    MapSerializer(const Project &project, const Scene &scene, const ExportOptions &options,
                  ExportAssetCollector &assets)
        : m_project(project)
        , m_scene(scene)
        , m_level(scene.getLevel())
        , m_source(m_level.source)
        , m_options(options)
        , m_assets(assets)
        , m_usesMaterials(usesMaterials(m_level))
        , m_isInfinite(m_source.tiled["infinite"].toBool())
        , m_collisionShapes(resolveCollisionShapes(m_level, options))
        , m_mapArea(getMapArea(m_level))
        , m_tilesetIndices(assignFirstGids(scene, options.format == TiledFormat::Lua
                                                      ? GidNumbering::Contiguous
                                                      : GidNumbering::Preserved))
        , m_objectContext{scene.getProjection(), m_mapArea.topLeft(), scene.getTilesets(),
                          GidMapper(m_tilesetIndices)}
        , m_nextLayerId(std::max(1, m_source.tiled["nextlayerid"].toInt()))
        , m_freeLayerId(m_nextLayerId)
        , m_nextObjectId(std::max(1, m_source.tiled["nextobjectid"].toInt()))
    {
        for (const Layer &layer : m_level.layers)
            m_freeLayerId = std::max<qint64>(m_freeLayerId, layer.tiled["id"].toInt() + qint64(1));
        for (const Object *object : m_level.objects.getAll())
            m_objectsByLayer[object->layer].push_back(object);
    }

    OutputDocument serialize(Progress &progress)
    {
        QJsonArray layers = serializeLayers({});
        if (const Grid<Tile> collisionTiles = makeCollisionTiles(m_scene);
            !collisionTiles.isEmpty())
            layers.append(serializeTileLayer({.name = reserved::collision, .isVisible = false},
                                             collisionTiles));
        // The Rooms layer is hidden, because Tiled would draw a gray box over every room.
        if (const QList<Object> objects = makeRoomObjects(m_level, m_objectContext.origin);
            !objects.isEmpty())
            layers.append(
                serializeObjectLayer({.name = reserved::rooms, .isVisible = false}, objects));
        if (const QList<Object> shapes = makeCollisionObjects(
                m_scene, m_collisionShapes, std::max(m_nextObjectId, m_level.lastId + 1), progress);
            !shapes.isEmpty()) {
            layers.append(
                serializeObjectLayer({.name = collisionShapesLayer,
                                      .isVisible = false,
                                      .properties = {{reserved::kind, reserved::derived}}},
                                     shapes));
        }

        QJsonObject json = serializeHeader();
        json["layers"] = layers;
        json = rebaseFileProperties(json, m_source.file, m_assets.getMapPath());
        json["tilesets"] = serializeTilesets();
        return {json, m_blocks, m_objectContext.gidMapper};
    }

private:
    QJsonObject serializeHeader() const
    {
        // Adjust the stagger index, so that the same rows stay shifted after the origin has moved.
        GridProjection projection = m_objectContext.projection;
        if (projection.isStaggered())
            projection.staggersEven = projection.isShifted(m_objectContext.origin);
        QJsonObject json =
            mergeObjects(m_source.file.isEmpty() ? compatibleVersion : latestVersion,
                         mergeObjects(m_source.tiled, serializeProjection(projection)));
        json =
            mergeObjects(applyAttributeDefaults(json, "map"), {{"type", "map"},
                                                               {"width", m_mapArea.width()},
                                                               {"height", m_mapArea.height()},
                                                               {"infinite", m_isInfinite},
                                                               {"nextlayerid", m_nextLayerId},
                                                               {"nextobjectid", m_nextObjectId}});
        Properties properties = m_level.properties;
        if (m_usesMaterials) {
            properties.insert({{reserved::originX, m_objectContext.origin.x()},
                               {reserved::originY, m_objectContext.origin.y()},
                               {reserved::level, m_level.name},
                               {reserved::seed, int(m_level.seed)}});
            if (m_collisionShapes != CollisionShapes::None)
                properties[collisionShapesProperty] =
                    collisionShapeNames.getName(m_collisionShapes);
            else if (collisionShapeNames.findValue(
                         formatProperty(properties.value(collisionShapesProperty))))
                properties.remove(collisionShapesProperty);
            const Theme &theme = m_scene.getTheme();
            if (loadBuiltInThemeDefinition(m_scene.getTilesets()[m_tilesetIndices.first()].name)
                != theme)
                properties[reserved::theme] = QString::fromUtf8(
                    QJsonDocument(serializeTheme(theme)).toJson(QJsonDocument::Compact));
        }
        if (!m_source.isForeign && !json.contains("backgroundcolor"))
            json["backgroundcolor"] = m_scene.getBackground().name();
        writeProperties(json, properties);
        return json;
    }

    QJsonArray serializeTilesets()
    {
        QJsonArray array;
        for (const auto [firstGid, index] : std::as_const(m_tilesetIndices).asKeyValueRange()) {
            const Tileset tileset = makeExportedTileset(m_scene, index, m_options.extrusion);
            const bool wasExternal = m_objectContext.tilesets[index].isExternal
                                     && (m_source.isForeign || m_source.tilesets.key(index) != 0);
            const bool isExternal =
                tileset.isMissing || m_options.tilesets == TilesetStorage::External
                || (m_options.tilesets == TilesetStorage::AsOpened && wasExternal);
            QJsonObject json = isExternal ? QJsonObject{{"source", m_assets.addAsset(tileset)}}
                                          : m_assets.serializeEmbedded(tileset);
            json["firstgid"] = qint64(firstGid);
            array.append(json);
        }
        return array;
    }

    QJsonArray serializeLayers(LayerId group)
    {
        QJsonArray array;
        for (const LayerId id : getChildLayers(m_level, group)) {
            Layer layer = *m_level.findLayer(id);
            // Some engines fail on empty layers, so those are omitted, unless they came from the
            // opened map or have properties.
            const bool keepsIfEmpty = !layer.tiled.isEmpty() || !layer.properties.isEmpty()
                                      || (m_source.isForeign && layer.kind > LayerKind::Plants
                                          && !m_level.isUnusedDefaultLayer(layer))
                                      || (m_options.keepsLinks && !isDefaultLayer(layer)
                                          && !m_level.isUnusedDefaultLayer(layer));
            if (m_usesMaterials && needsKindProperty(layer))
                layer.properties[reserved::kind] = layerKindNames.getName(layer.kind);

            if (layer.kind == LayerKind::Group) {
                if (const QJsonArray childLayers = serializeLayers(id);
                    keepsIfEmpty || !childLayers.isEmpty())
                    array.append(mergeObjects(serializeCommonKeys(layer, "group"),
                                              {{"layers", childLayers}}));
            } else if (layer.kind == LayerKind::Image) {
                array.append(serializeImageLayer(layer));
            } else if (layer.kind == LayerKind::Objects) {
                if (keepsIfEmpty || m_objectsByLayer.contains(id))
                    array.append(serializeObjectLayer(layer, getExportedObjects(id)));
            } else if (const Grid<Tile> tiles = m_scene.getTiles(id);
                       keepsIfEmpty || !tiles.isEmpty()) {
                array.append(serializeTileLayer(layer, tiles));
            }
        }
        return array;
    }

    QJsonObject serializeCommonKeys(const Layer &layer, const char *type)
    {
        QJsonObject json =
            mergeObjects(mergeObjects(layer.tiled, serializeRenderSettings(layer.renderSettings)),
                         {{"type", type},
                          {"name", layer.name},
                          {"x", 0},
                          {"y", 0},
                          {"opacity", layer.opacity},
                          {"visible", layer.isVisible}});
        if (json.value("id").toInt() <= 0) {
            json["id"] = m_freeLayerId;
            m_nextLayerId = ++m_freeLayerId;
        }
        insertUnlessDefault(json, "locked", layer.isLocked, false);
        writeProperties(json, layer.properties);
        return json;
    }

    QJsonObject serializeTileLayer(const Layer &layer, const Grid<Tile> &tiles)
    {
        QJsonObject json = serializeCommonKeys(layer, "tilelayer");
        Encoding encoding =
            m_options.encoding.value_or(readEncoding(JsonReader::fromObject(json, {})));
        if (m_options.format == TiledFormat::Lua && encoding == Encoding::Zstd)
            encoding = Encoding::Zlib; // LÖVE does not support Zstandard.
        writeEncoding(json, encoding);
        const auto addBlock = [&](QRect area) {
            m_blocks.append({tiles, area, encoding});
            return QJsonObject{
                {"width", area.width()}, {"height", area.height()}, {"data", m_blocks.size() - 1}};
        };
        if (!m_isInfinite)
            return mergeObjects(json, addBlock(m_mapArea));

        QJsonArray chunks;
        QRect bounds;
        for (const QRect area : findChunkAreas(tiles)) {
            chunks.append(mergeObjects(addBlock(area), {{"x", area.x()}, {"y", area.y()}}));
            bounds |= area;
        }
        return mergeObjects(json, {{"chunks", chunks},
                                   {"startx", bounds.x()},
                                   {"starty", bounds.y()},
                                   {"width", bounds.width()},
                                   {"height", bounds.height()}});
    }

    QList<QRect> findChunkAreas(const Grid<Tile> &tiles) const
    {
        const QJsonValue chunkSizeSetting = m_source.tiled["editorsettings"]["chunksize"];
        const auto readChunkLength = [&](const char *key) {
            return std::clamp(chunkSizeSetting[key].toInt(16), 4, 1024);
        };
        const QSize size(readChunkLength("width"), readChunkLength("height"));
        const auto alignDown = [](int coordinate, int length) {
            return coordinate - (coordinate % length + length) % length;
        };
        std::set<std::pair<int, int>> chunkOrigins;
        QRect lastChunk;
        tiles.forEach([&](QPoint cell, Tile) {
            if (lastChunk.contains(cell))
                return;
            lastChunk = {
                QPoint(alignDown(cell.x(), size.width()), alignDown(cell.y(), size.height())),
                size};
            chunkOrigins.emplace(lastChunk.y(), lastChunk.x());
        });
        QList<QRect> areas;
        for (const auto &[y, x] : chunkOrigins)
            areas.append({QPoint(x, y), size});
        return areas;
    }

    QJsonObject serializeImageLayer(Layer layer)
    {
        const QPointF origin = getImageOrigin(m_objectContext.projection, m_mapArea);
        layer.renderSettings.offset -= origin;
        QJsonObject json = mergeObjects(serializeCommonKeys(layer, "imagelayer"), {{"image", ""}});
        for (const char *key : {"offsetx", "offsety"}) {
            if (!origin.isNull() && json.contains(key))
                writeNumberIfChanged(json, key, json.take(key).toDouble());
        }
        writeImageKeys(json, layer.image,
                       [this](const ImageAsset &image) { return m_assets.addAsset(image); });
        return json;
    }

    // Returns the objects of `layer` in stacking order, with the derived properties that engines
    // need.
    QList<Object> getExportedObjects(LayerId layer)
    {
        std::ranges::sort(m_objectsByLayer[layer], {}, getStackingKey);
        QList<Object> objects;
        for (const Object *levelObject : m_objectsByLayer[layer]) {
            Object &object = objects.emplaceBack(*levelObject);
            if (object.type == ObjectType::spawner && object.tiled.isEmpty())
                object.properties = simulation::completeProperties(object);
            if (object.shape == Shape::Text)
                object.tiled["text"] = m_scene.getTextStyle(object);
            if (const Object *linkedPortal = m_project.findLinkedPortal(m_level, object)) {
                object.properties["target"] = linkedPortal->id.value;
                if (object.linkedPortal.level != m_level.id)
                    object.properties["level"] =
                        m_project.findLevel(object.linkedPortal.level)->name;
            }
        }
        return objects;
    }

    QJsonObject serializeObjectLayer(const Layer &layer, const QList<Object> &objects)
    {
        QJsonArray array = buildJsonArray(objects.size(), [&](qsizetype i) {
            return serializeObject(objects[i], m_objectContext);
        });
        for (qsizetype i = 0; i < objects.size(); ++i) {
            if (objects[i].tiled.contains(u"template"))
                array[i] = serializeTemplateInstance(array.at(i).toObject());
            m_nextObjectId = std::max(m_nextObjectId, objects[i].id.value + 1);
        }
        return mergeObjects(
            applyAttributeDefaults(serializeCommonKeys(layer, "objectgroup"), "objectgroup"),
            {{"objects", array}});
    }

    // Returns `resolvedObject` as an instance of its template, or detached if that is not possible.
    QJsonObject serializeTemplateInstance(const QJsonObject &resolvedObject)
    {
        const QString name = resolvedObject["template"].toString();
        const QJsonValue storedTemplate = m_source.templates[name];
        const bool isMissing = storedTemplate.isNull();
        if (storedTemplate.isUndefined()
            || (m_options.tilesets == TilesetStorage::Embedded && !isMissing))
            return detachFromTemplate(resolvedObject);

        QJsonObject templateObject = storedTemplate.toObject();
        const Tile tile = GidMapper(m_source.tilesets)
                              .toTile(quint32(templateObject.value("gid").toInteger()))
                              .value_or(Tile());
        insertUnlessDefault(templateObject, "gid", qint64(m_objectContext.gidMapper.toGid(tile)),
                            0);
        std::optional<QJsonObject> instance = toTemplateInstance(resolvedObject, templateObject);
        // A template can only reference an external tileset, and that file is not extruded.
        if (!instance
            || (tile
                && (!m_objectContext.tilesets[tile.getTilesetIndex()].isExternal
                    || m_options.extrusion > 0)))
            return detachFromTemplate(resolvedObject);

        QString &path = m_templatePaths[name];
        const QString originalPath = resolveAbsolutePath(m_source.file, name);
        if (isMissing) {
            path = makeRelativePath(m_assets.getMapPath(), originalPath);
        } else if (path.isEmpty()) {
            insertUnlessDefault(templateObject, "gid",
                                tile ? qint64(tile.getFlags() | (tile.getId() + 1)) : 0, 0);
            path = m_assets.addTemplate(
                originalPath,
                rebaseFileProperties(templateObject, m_source.file, m_assets.getMapPath()),
                tile ? &m_objectContext.tilesets.at(tile.getTilesetIndex()) : nullptr);
        }
        return mergeObjects(*instance, {{"template", path}});
    }

    const Project &m_project;
    const Scene &m_scene;
    const Level &m_level;
    const MapSource &m_source;
    const ExportOptions &m_options;
    ExportAssetCollector &m_assets;
    bool m_usesMaterials;
    bool m_isInfinite;
    CollisionShapes m_collisionShapes;
    QRect m_mapArea;                     // In level cells.
    QMap<quint32, int> m_tilesetIndices; // Tileset indices by first gid.
    ObjectContext m_objectContext;
    qint64 m_nextLayerId; // Keeps the opened map's value until an id is allocated.
    qint64 m_freeLayerId;
    int m_nextObjectId;
    std::map<LayerId, std::vector<const Object *>> m_objectsByLayer;
    QMap<QString, QString> m_templatePaths;
    QList<TileBlock> m_blocks;
};

} // namespace

OutputDocument serializeMap(const Project &project, const Scene &scene,
                            const ExportOptions &options, ExportAssetCollector &assets,
                            Progress &progress)
{
    return MapSerializer(project, scene, options, assets).serialize(progress);
}

} // namespace keepsmith::model::tiled
