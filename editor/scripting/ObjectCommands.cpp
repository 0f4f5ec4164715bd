#include "editor/scripting/CommandCall.h"
#include "model/base/Tr.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/formats/common/PropertiesJson.h"

namespace keepsmith::editor {

namespace {

QJsonObject describeObject(const Object *object)
{
    QJsonObject properties;
    const QJsonArray serializedProperties = serializeProperties(object->properties);
    for (const QJsonValueConstRef item : serializedProperties) {
        const QJsonObject property = item.toObject();
        properties[property["name"].toString()] = property["value"];
    }
    return generators::serializeObject(*object, object->area,
                                       {{"shape", shapeNames.getName(object->shape)},
                                        {"rotation", object->rotation},
                                        {"text", object->text},
                                        {"properties", properties},
                                        {"layer", object->layer.value},
                                        {"room", object->room.value},
                                        {"twin", object->linkedPortal.object.value}});
}

// Returns `object` with the members of `json` applied. Absent members keep their values.
Object applyObjectChanges(CommandCall &call, Object object, const JsonReader &json)
{
    // `id`, `room` and `twin` are ignored, so that an item of `level.objects` is a valid argument.
    json.rejectUnknownKeys(
        "type name shape x y width height rotation text points tile layer properties id "
        "room twin");
    object.type = json["type"].readString(object.type);
    object.name = json["name"].readString(object.name);
    object.text = json["text"].readString(object.text);
    object.rotation = json["rotation"].readNumber(object.rotation);
    if (json["layer"].isPresent())
        object.layer = call.readLayerId(json["layer"]);
    if (json["tile"].isPresent())
        object.tile = call.readTile(json["tile"]);
    for (const QString &name : json["properties"].readKeys()) {
        if (const JsonReader value = json["properties"][name]; value.isPresent())
            object.properties[name] = inferProperty(value, object.properties.value(name));
        else
            object.properties.remove(name);
    }

    if (json["points"].isPresent()) {
        QPolygonF outline;
        for (const JsonReader &point : json["points"].readItems())
            outline.append(CommandCall::readPoint(point));
        object.setOutline(outline);
    } else {
        const QRectF oldArea = object.area;
        object.resize({json["x"].readNumber(oldArea.x()), json["y"].readNumber(oldArea.y()),
                       json["width"].readNumber(oldArea.width()),
                       json["height"].readNumber(oldArea.height())});
    }
    return object;
}

ScriptResult runAddObject(CommandCall &call)
{
    const JsonReader json = call["object"];
    Object object{.shape = json["shape"].isPresent() ? json["shape"].readEnum(shapeNames)
                                                     : Shape::Rectangle};
    if (!json["points"].isPresent())
        object.area = {json["x"].readNumber(), json["y"].readNumber(), 1, 1};
    object = applyObjectChanges(call, object, json);
    return call.addToLevel([&](const Level &level) { return addObject(level, object); });
}

ScriptResult runSetObject(CommandCall &call)
{
    const ObjectId id = call.readObjectId(call["object"]);
    return call.editLevel([&](const Level &level) {
        return updateObject(level, applyObjectChanges(call, level.objects[id], call["changes"]));
    });
}

ScriptResult runMoveObject(CommandCall &call)
{
    const ObjectId id = call.readObjectId(call["object"]);
    const QPointF offset{call["dx"].readNumber(), call["dy"].readNumber()};
    return call.editLevel([&](const Level &level) {
        Object object = level.objects[id];
        object.area.translate(offset);
        return updateObject(level, object);
    });
}

ScriptResult runRemoveObject(CommandCall &call)
{
    const ObjectId id = call.readObjectId(call["object"]);
    return call.editLevel(
        [&](const Level &level) { return removeEntities(level, {.objects = {id}}); });
}

ScriptResult runLinkPortals(CommandCall &call)
{
    const ObjectReference portal{call.getLevel().id, call.readObjectId(call["portal"])};
    const LevelId targetLevelId =
        call["level"].isPresent() ? call.readLevelId(call["level"]) : portal.level;
    const ObjectReference targetPortal{targetLevelId, {int(call["twin"].readInteger(1, INT_MAX))}};
    return call.editProject([&] { return linkPortals(call.getProject(), portal, targetPortal); });
}

} // namespace

QList<ScriptCommand> makeObjectCommands()
{
    return {
        generators::makeListGetter<CommandCall>("objects",
                                                [](CommandCall &call) {
                                                    return call.getIndexes().objects.makeSnapshot(
                                                        call.getLevel().objects, describeObject);
                                                }),
        {"addObject", {"object"}, runAddObject},
        {"setObject", {"object", "changes"}, runSetObject},
        {"moveObject", {"object", "dx", "dy"}, runMoveObject},
        {"removeObject", {"object"}, runRemoveObject},
        {"linkPortals", {"portal", "twin", "level"}, runLinkPortals},
    };
}

} // namespace keepsmith::editor
