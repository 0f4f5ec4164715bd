#include "generators/script/ScriptValues.h"

#include "model/base/Tr.h"

namespace keepsmith::generators {

int readCoordinate(const JsonReader &json)
{
    return int(json.readInteger(maxDrawableBounds.left(), maxDrawableBounds.right()));
}

QRect readRect(const JsonReader &json, int maxSide, std::optional<qint64> defaultSide)
{
    return {readCoordinate(json["x"]), readCoordinate(json["y"]),
            int(json["width"].readInteger(1, maxSide, defaultSide)),
            int(json["height"].readInteger(1, maxSide, defaultSide))};
}

RoomRole readRoomRole(const JsonReader &room)
{
    return room["role"].isPresent() ? room["role"].readEnum(roomRoleNames) : RoomRole::Main;
}

RoomId readRoomId(const Level &level, const JsonReader &json)
{
    return readEntityId(level.rooms, json, Tr::tr("the id of a room"));
}

QJsonObject serializeRect(const QRectF &rect, QJsonObject members)
{
    members.insert(u"x", rect.x());
    members.insert(u"y", rect.y());
    members.insert(u"width", rect.width());
    members.insert(u"height", rect.height());
    return members;
}

QJsonObject serializeRoom(const Room &room, QJsonObject members)
{
    members.insert(u"id", room.id.value);
    members.insert(u"role", roomRoleNames.getName(room.role));
    members.insert(u"locked", room.isLocked);
    return serializeRect(room.getBounds(), std::move(members));
}

QJsonObject serializeObject(const Object &object, const QRectF &bounds, QJsonObject members)
{
    members.insert(u"id", object.id.value);
    members.insert(u"type", object.type);
    members.insert(u"name", object.name);
    return serializeRect(bounds, std::move(members));
}

} // namespace keepsmith::generators
