#include "model/formats/project/LevelJson.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/project/PaintJson.h"
#include "model/formats/tiled/elements/ValueJson.h"

// Each serializer is adjacent to its deserializer, so that a key is not added to only one of them.

namespace keepsmith::model {

namespace {

constexpr int maxId = 1 << 30;

template <typename Entity>
Id<Entity> deserializeId(const JsonReader &json)
{
    return {int(json.readInteger(0, maxId, 0))};
}

quint32 deserializeSeed(const JsonReader &json)
{
    return quint32(json.readInteger(0, UINT32_MAX));
}

QJsonArray serializeCells(const QList<QPoint> &cells)
{
    return toJsonArray(cells, qOverload<QPoint>(toJson));
}

QList<QPoint> deserializeCells(const JsonReader &json)
{
    QList<QPoint> cells;
    for (const JsonReader &cell : json.readItems())
        cells.append(cell.readPoint());
    return cells;
}

QJsonObject serializeLayerPaint(LayerId layer, const Paint &paint, const ArchiveContext &context)
{
    QJsonObject json = serializePaint(paint, context);
    json["layer"] = layer.value;
    return json;
}

QJsonObject serializeLayer(const Layer &layer, const ArchiveContext &context)
{
    QJsonObject json{
        {"id", layer.id.value}, {"kind", layerKindNames.getName(layer.kind)}, {"name", layer.name}};
    insertUnlessDefault(json, "group", layer.group.value, 0);
    insertUnlessDefault(json, "visible", layer.isVisible, true);
    insertUnlessDefault(json, "locked", layer.isLocked, false);
    insertUnlessDefault(json, "opacity", layer.opacity, 1);
    insertUnlessDefault(json, "paint", serializePaint(layer.paint, context), QJsonObject());
    insertUnlessDefault(json, "terrain", serializePaint({layer.terrain}, context), QJsonObject());
    insertUnlessDefault(json, "looks", tiled::serializeRenderSettings(layer.renderSettings),
                        QJsonObject());
    insertUnlessDefault(json, "tiled", layer.tiled, QJsonObject());
    tiled::writeProperties(json, layer.properties);
    tiled::writeImageKeys(json, layer.image, context.nameImage);
    return json;
}

Layer deserializeLayer(const JsonReader &json, const ArchiveContext &context)
{
    return {.id = deserializeId<Layer>(json["id"]),
            .kind = json["kind"].readEnum(layerKindNames),
            .name = json["name"].readString(),
            .group = deserializeId<Layer>(json["group"]),
            .isVisible = json["visible"].readBool(true),
            .isLocked = json["locked"].readBool(),
            .opacity = json["opacity"].readNumber(1),
            .paint = deserializePaint(json["paint"], context),
            .terrain = deserializePaint(json["terrain"], context).cells,
            .renderSettings = tiled::deserializeRenderSettings(json["looks"]),
            .image = tiled::deserializeImage(json, context.loadImage),
            .properties = deserializeProperties(json["properties"]),
            .tiled = json["tiled"].readObject()};
}

QJsonObject serializeMapSource(const MapSource &source, const ArchiveContext &context)
{
    QJsonArray tilesets;
    for (const auto [firstGid, tilesetIndex] : source.tilesets.asKeyValueRange())
        tilesets.append(QJsonArray{qint64(firstGid), tilesetIndex});
    QJsonObject json;
    insertUnlessDefault(json, "file", makeRelativePath(context.projectPath, source.file), "");
    insertUnlessDefault(json, "foreign", source.isForeign, false);
    insertUnlessDefault(json, "tilesets", tilesets, QJsonArray());
    insertUnlessDefault(json, "templates", source.templates, QJsonObject());
    insertUnlessDefault(json, "tiled", source.tiled, QJsonObject());
    return json;
}

MapSource deserializeMapSource(const JsonReader &json, const ArchiveContext &context)
{
    MapSource source{.file = resolveAbsolutePath(context.projectPath, json["file"].readString("")),
                     .isForeign = json["foreign"].readBool(),
                     .templates = json["templates"].readObject(),
                     .tiled = json["tiled"].readObject()};
    for (const JsonReader &entry : json["tilesets"].readItems()) {
        const std::vector<int> numbers = entry.readIntegers(2);
        source.tilesets[quint32(numbers[0])] = numbers[1];
    }
    return source;
}

QJsonObject serializeRun(const GeneratorRun &run, const ArchiveContext &context)
{
    QJsonObject json{{"id", run.id.value},
                     {"generator", run.generator},
                     {"seed", qint64(run.seed)},
                     {"parameters", run.parameters}};
    const auto writePaint = [&](LayerId layer) {
        return serializeLayerPaint(layer, {run.cells[layer]}, context);
    };
    insertUnlessDefault(json, "paint", toJsonArray(run.cells.keys(), writePaint), QJsonArray());
    return json;
}

GeneratorRun deserializeRun(const JsonReader &json, const ArchiveContext &context)
{
    GeneratorRun run{deserializeId<GeneratorRun>(json["id"]), json["generator"].readString(),
                     deserializeSeed(json["seed"]), json["parameters"].readObject()};
    for (const JsonReader &paint : json["paint"].readItems())
        run.cells[deserializeId<Layer>(paint["layer"])] = deserializePaint(paint, context).cells;
    return run;
}

QJsonObject serializeRoom(const Room *room, const ArchiveContext &context)
{
    QJsonObject json{{"id", room->id.value},
                     {"position", toJson(room->position)},
                     {"shape", toJsonArray(room->shape, qOverload<QRect>(toJson))},
                     {"role", roomRoleNames.getName(room->role)},
                     {"seed", qint64(room->seed)}};
    insertUnlessDefault(json, "name", room->name, "");
    insertUnlessDefault(json, "tags", QJsonArray::fromStringList(room->tags), QJsonArray());
    insertUnlessDefault(json, "locked", room->isLocked, false);
    insertUnlessDefault(json, "origin", room->origin.value, 0);
    const auto writePaint = [&](LayerId layer) {
        return serializeLayerPaint(layer, room->paint[layer], context);
    };
    insertUnlessDefault(json, "paint", toJsonArray(room->paint.keys(), writePaint), QJsonArray());
    return json;
}

Room deserializeRoom(const JsonReader &json, const ArchiveContext &context)
{
    Room room{.id = deserializeId<Room>(json["id"]),
              .position = json["position"].readPoint(),
              .role = json["role"].readEnum(roomRoleNames),
              .name = json["name"].readString(""),
              .tags = json["tags"].readStrings(),
              .isLocked = json["locked"].readBool(),
              .origin = deserializeId<GeneratorRun>(json["origin"]),
              .seed = deserializeSeed(json["seed"])};
    for (const JsonReader &floorRect : json["shape"].readItems())
        room.shape.append(floorRect.readRect());
    for (const JsonReader &paint : json["paint"].readItems())
        room.paint[deserializeId<Layer>(paint["layer"])] = deserializePaint(paint, context);
    return room;
}

QJsonObject serializeCorridorEnd(const CorridorEnd &end)
{
    QJsonObject json{{"room", end.room.value}, {"door", doorStateNames.getName(end.door.state)}};
    insertUnlessDefault(json, "key", end.door.key, "");
    insertUnlessDefault(json, "width", end.door.width, 1);
    insertUnlessDefault(json, "origin", end.door.origin.value, 0);
    return json;
}

CorridorEnd deserializeCorridorEnd(const JsonReader &json)
{
    return {deserializeId<Room>(json["room"]),
            {json["door"].readEnum(doorStateNames), json["key"].readString(""),
             int(json["width"].readInteger(1, maxCorridorWidth, 1)),
             deserializeId<GeneratorRun>(json["origin"])}};
}

QJsonObject serializeCorridor(const Corridor *corridor)
{
    QJsonObject json{{"id", corridor->id.value},
                     {"from", serializeCorridorEnd(corridor->from)},
                     {"to", serializeCorridorEnd(corridor->to)},
                     {"width", corridor->width},
                     {"route", serializeCells(corridor->route)}};
    insertUnlessDefault(json, "waypoints", serializeCells(corridor->waypoints), QJsonArray());
    insertUnlessDefault(json, "origin", corridor->origin.value, 0);
    return json;
}

Corridor deserializeCorridor(const JsonReader &json)
{
    return {.id = deserializeId<Corridor>(json["id"]),
            .from = deserializeCorridorEnd(json["from"]),
            .to = deserializeCorridorEnd(json["to"]),
            .width = int(json["width"].readInteger(1, maxCorridorWidth)),
            .waypoints = deserializeCells(json["waypoints"]),
            .route = deserializeCells(json["route"]),
            .origin = deserializeId<GeneratorRun>(json["origin"])};
}

QJsonObject serializeLevelObject(const Object *object)
{
    QJsonObject json{{"id", object->id.value},
                     {"layer", object->layer.value},
                     {"shape", shapeNames.getName(object->shape)},
                     {"position", toJson(object->area.topLeft())},
                     {"size", QJsonArray{object->area.width(), object->area.height()}}};
    insertUnlessDefault(json, "type", object->type, "");
    insertUnlessDefault(json, "name", object->name, "");
    insertUnlessDefault(json, "rotation", object->rotation, 0);
    insertUnlessDefault(json, "points", toJsonArray(object->points, qOverload<QPointF>(toJson)),
                        QJsonArray());
    insertUnlessDefault(json, "text", object->text, "");
    insertUnlessDefault(json, "tile", serializeTile(object->tile), QJsonArray());
    tiled::writeProperties(json, object->properties);
    insertUnlessDefault(json, "twinLevel", object->linkedPortal.level.value, 0);
    insertUnlessDefault(json, "twin", object->linkedPortal.object.value, 0);
    insertUnlessDefault(json, "room", object->room.value, 0);
    insertUnlessDefault(json, "origin", object->origin.value, 0);
    insertUnlessDefault(json, "visible", object->isVisible, true);
    insertUnlessDefault(json, "opacity", object->opacity, 1);
    insertUnlessDefault(json, "stacking", object->zIndex, 0);
    insertUnlessDefault(json, "tiled", object->tiled, QJsonObject());
    return json;
}

Object deserializeLevelObject(const JsonReader &json)
{
    const QPointF size = json["size"].readPointF();
    Object object{.id = deserializeId<Object>(json["id"]),
                  .layer = deserializeId<Layer>(json["layer"]),
                  .type = json["type"].readString(""),
                  .name = json["name"].readString(""),
                  .shape = json["shape"].readEnum(shapeNames),
                  .area = {json["position"].readPointF(), QSizeF(size.x(), size.y())},
                  .rotation = json["rotation"].readNumber(0),
                  .text = json["text"].readString(""),
                  .tile = deserializeTile(json["tile"]),
                  .properties = deserializeProperties(json["properties"]),
                  .linkedPortal = {deserializeId<Level>(json["twinLevel"]),
                                   deserializeId<Object>(json["twin"])},
                  .room = deserializeId<Room>(json["room"]),
                  .origin = deserializeId<GeneratorRun>(json["origin"]),
                  .isVisible = json["visible"].readBool(true),
                  .opacity = std::clamp(json["opacity"].readNumber(1), 0.0, 1.0),
                  .zIndex = int(json["stacking"].readInteger(0, maxId, 0)),
                  .tiled = json["tiled"].readObject()};
    for (const JsonReader &point : json["points"].readItems())
        object.points.append(point.readPointF());
    return object;
}

template <typename Deserialize, typename T = std::invoke_result_t<Deserialize, JsonReader>>
EntityStore<T> deserializeStore(const JsonReader &json, Deserialize deserializeEntity)
{
    EntityStore<T> store;
    for (const JsonReader &item : json.readItems()) {
        T entity = deserializeEntity(item);
        if (const Status status = checkEntityLimits(entity); !status)
            item.reportInvalid(status.error().message);
        else if (store.find(entity.id))
            item.reportInvalid(
                Tr::tr("id must be unique in the level, got %1 twice.").arg(entity.id.value));
        if (json.hasFailed())
            break;
        store.insertOrReplace(std::move(entity));
    }
    return store;
}

} // namespace

QJsonObject serializeLevel(const Level &level, const ArchiveContext &context)
{
    const auto writeLayer = [&](const Layer &item) { return serializeLayer(item, context); };
    const auto writeRoom = [&](const Room *item) { return serializeRoom(item, context); };
    const auto writeRun = [&](const GeneratorRun &item) { return serializeRun(item, context); };
    QJsonObject json{{"id", level.id.value},
                     {"name", level.name},
                     {"bounds", toJson(level.bounds)},
                     {"theme", level.theme},
                     {"seed", qint64(level.seed)},
                     {"materials", QJsonArray::fromStringList(level.materials.getCustomNames())},
                     {"layers", toJsonArray(level.layers, writeLayer)},
                     {"rooms", toJsonArray(level.rooms.getAll(), writeRoom)},
                     {"corridors", toJsonArray(level.corridors.getAll(), serializeCorridor)},
                     {"objects", toJsonArray(level.objects.getAll(), serializeLevelObject)},
                     {"runs", toJsonArray(level.runs, writeRun)},
                     {"lastId", level.lastId}};
    if (level.projection)
        json["grid"] = tiled::serializeProjection(*level.projection);
    tiled::writeProperties(json, level.properties);
    insertUnlessDefault(json, "map", serializeMapSource(level.source, context), QJsonObject());
    return json;
}

Level deserializeLevel(const JsonReader &json, const ArchiveContext &context)
{
    const auto readRoom = [&](const JsonReader &item) { return deserializeRoom(item, context); };
    Level level;
    level.id = deserializeId<Level>(json["id"]);
    level.name = json["name"].readString();
    level.bounds = json["bounds"].readRect();
    level.theme = json["theme"].readString();
    level.seed = deserializeSeed(json["seed"]);
    level.rooms = deserializeStore(json["rooms"], readRoom);
    level.corridors = deserializeStore(json["corridors"], deserializeCorridor);
    level.objects = deserializeStore(json["objects"], deserializeLevelObject);
    level.lastId = int(json["lastId"].readInteger(0, maxId));
    level.properties = deserializeProperties(json["properties"]);
    level.source = deserializeMapSource(json["map"], context);
    if (json["grid"].isPresent())
        level.projection = tiled::deserializeProjection(json["grid"]);
    const QStringList materials = json["materials"].readStrings();
    for (const QString &name : materials)
        level.materials.add(name);
    if (level.materials.getCustomNames() != materials) {
        json["materials"].reportExpected(
            Tr::tr("a list of at most %1 distinct names that are not built-in materials")
                .arg(maxMaterials - MaterialNames().size()));
    }
    for (const JsonReader &layer : json["layers"].readItems())
        level.layers.append(deserializeLayer(layer, context));
    for (const JsonReader &run : json["runs"].readItems())
        level.runs.append(deserializeRun(run, context));
    return level;
}

} // namespace keepsmith::model
