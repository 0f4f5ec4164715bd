#pragma once

#include "generators/script/ListSnapshot.h"
#include "model/io/Json.h"
#include "model/level/Level.h"

// Conversions between model types and the values of editor scripts and script generators.

namespace keepsmith::generators {

// Reads an integer coordinate within maxDrawableBounds.
int readCoordinate(const JsonReader &json);
// Reads {x, y, width, height}. Without `defaultSide`, width and height are required.
QRect readRect(const JsonReader &json, int maxSide, std::optional<qint64> defaultSide = {});
// Reads the optional member `role` of `room`. The default is RoomRole::Main.
RoomRole readRoomRole(const JsonReader &room);

// Reads the id of an entity in `store`, given as a number or as an object with an `id`.
// `expectedText` describes the valid values in the error.
template <typename T>
Id<T> readEntityId(const EntityStore<T> &store, const JsonReader &json, const QString &expectedText)
{
    const Id<T> id{(json.getValue().isObject() ? json["id"] : json).getValue().toInt()};
    if (!store.find(id))
        json.reportExpected(expectedText);
    return id;
}

RoomId readRoomId(const Level &level, const JsonReader &json);

// Returns `members` with x, y, width and height added.
QJsonObject serializeRect(const QRectF &rect, QJsonObject members = {});
// Returns `members` with the properties of `room` that editor scripts and generators share.
QJsonObject serializeRoom(const Room &room, QJsonObject members = {});
// Returns `members` with `bounds` and the shared properties of `object`.
QJsonObject serializeObject(const Object &object, const QRectF &bounds, QJsonObject members = {});

// The indexes behind the lists `rooms`, `corridors` and `objects` of one level.
struct LevelIndexes {
    StoreIndex<Room> rooms;
    StoreIndex<Corridor> corridors;
    StoreIndex<Object> objects;
};

} // namespace keepsmith::generators
