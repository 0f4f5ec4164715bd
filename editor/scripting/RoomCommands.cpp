#include "editor/scripting/CommandCall.h"
#include "model/base/Tr.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomEdits.h"

namespace keepsmith::editor {

namespace {

QJsonObject describeRoom(const Room *room)
{
    return generators::serializeRoom(
        *room, {{"name", room->name}, {"tags", QJsonArray::fromStringList(room->tags)}});
}

QJsonObject describeDoor(const Door &door)
{
    return {
        {"state", doorStateNames.getName(door.state)}, {"key", door.key}, {"width", door.width}};
}

QJsonObject describeCorridor(const Corridor *corridor)
{
    return {{"id", corridor->id.value},
            {"from", corridor->from.room.value},
            {"to", corridor->to.room.value},
            {"width", corridor->width},
            {"length", corridor->getLength()},
            {"waypoints", toJsonArray(corridor->waypoints, qOverload<QPoint>(toJson))},
            {"route", toJsonArray(corridor->route, qOverload<QPoint>(toJson))},
            {"fromDoor", describeDoor(corridor->from.door)},
            {"toDoor", describeDoor(corridor->to.door)}};
}

// Returns `level` with the name, tags and role in `json` applied to the room `id`.
Result<Level> applyRoomChanges(Level level, RoomId id, const JsonReader &json)
{
    if (json["name"].isPresent())
        level = renameRoom(std::move(level), id, json["name"].readString());
    if (json["tags"].isPresent())
        level = setRoomTags(std::move(level), id, json["tags"].readStrings());
    if (json["role"].isPresent())
        return setRoomRole(std::move(level), id, json["role"].readEnum(roomRoleNames));
    return level;
}

CellSet readRoomFloor(const JsonReader &json)
{
    const RoomPreset preset =
        json["shape"].isPresent() ? json["shape"].readEnum(roomPresetNames) : RoomPreset::Rectangle;
    return makePresetFloor(preset, CommandCall::readArea(json, maxRoomSize));
}

ScriptResult runAddRoom(CommandCall &call)
{
    const JsonReader json = call["room"];
    // `id` and `locked` are ignored, so that an item of `level.rooms` is a valid argument.
    json.rejectUnknownKeys("x y width height shape role name tags id locked");
    const CellSet floor = readRoomFloor(json);
    const RoomRole role = generators::readRoomRole(json);
    return call.addToLevel([&](const Level &level) {
        const Result<Level> editedLevel = addRoom(level, floor, role);
        return editedLevel ? applyRoomChanges(*editedLevel, {editedLevel->lastId}, json)
                           : editedLevel;
    });
}

// Applies `applyEdit(level, room)` to the room in the argument "room".
template <typename Edit>
ScriptResult editRoom(CommandCall &call, Edit applyEdit)
{
    const RoomId id = call.readRoomId(call["room"]);
    return call.editLevel([&](const Level &level) { return applyEdit(level, level.rooms[id]); });
}

QPoint readOffsetArguments(CommandCall &call)
{
    const int maxOffset = maxDrawableBounds.width();
    return {int(call["dx"].readInteger(-maxOffset, maxOffset)),
            int(call["dy"].readInteger(-maxOffset, maxOffset))};
}

ScriptResult runMoveRoom(CommandCall &call)
{
    return editRoom(
        call, [offset = readOffsetArguments(call)](const Level &level, const Room &room) {
            return moveEntities(level, {{room.id}}, GridTransform::makeTranslation(offset));
        });
}

ScriptResult applyRoomOrientation(CommandCall &call, Orientation orientation)
{
    return editRoom(call, [=](const Level &level, const Room &room) {
        return moveEntities(level, {{room.id}},
                            GridTransform::makeCentered(room.getBounds(), orientation));
    });
}

ScriptResult runRotateRoom(CommandCall &call)
{
    Orientation orientation;
    for (auto quarterTurnCount = call["quarterTurns"].readInteger(-4, 4, 1) & 3;
         quarterTurnCount > 0; --quarterTurnCount)
        orientation = orientation.composeWith(rotationClockwise);
    return applyRoomOrientation(call, orientation);
}

ScriptResult runFlipRoom(CommandCall &call)
{
    constexpr EnumNames<bool, 2> directionNames{"horizontal", "vertical"};
    return applyRoomOrientation(call, call["direction"].isPresent()
                                              && call["direction"].readEnum(directionNames)
                                          ? flipVertical
                                          : flipHorizontal);
}

ScriptResult runResizeRoom(CommandCall &call)
{
    return editRoom(call, [area = CommandCall::readArea(call["area"], maxRoomSize)](
                              const Level &level, const Room &room) {
        return reshapeRoom(level, room.id, stretchFloor(room, area));
    });
}

template <bool AddsCells>
ScriptResult runReshapeRoom(CommandCall &call)
{
    return editRoom(call,
                    [cells = readRoomFloor(call["area"])](const Level &level, const Room &room) {
                        CellSet floor = getFloorCells(room);
                        AddsCells ? floor.add(cells) : floor.remove(cells);
                        return reshapeRoom(level, room.id, floor);
                    });
}

ScriptResult runSetRoomLocked(CommandCall &call, bool isLocked)
{
    return editRoom(call, [=](const Level &level, const Room &room) {
        return setRoomLocked(level, room.id, isLocked);
    });
}

// Pastes the result of `makeClipboardData`, translated by `computeOffset` of its bounds. Returns
// the ids of the new rooms.
ScriptResult pasteRooms(CommandCall &call, const std::function<Project()> &makeClipboardData,
                        const std::function<QPoint(QRect)> &computeOffset)
{
    QJsonArray roomIds;
    const ScriptResult result = call.editProject([&]() -> Result<Project> {
        const Project clipboardData = makeClipboardData();
        const QPoint offset = computeOffset(getClipboardBounds(clipboardData.levels.first()));
        const Result<PasteResult> pasteResult =
            pasteClipboardData(call.getProject(), call.getLevel().id, clipboardData,
                               GridTransform::makeTranslation(offset));
        if (!pasteResult)
            return pasteResult.error();
        roomIds = toJsonArray(pasteResult->entities.rooms, [](RoomId id) { return id.value; });
        return pasteResult->project;
    });
    return result ? QJsonValue(roomIds) : result;
}

ScriptResult runDuplicateRoom(CommandCall &call)
{
    const RoomId id = call.readRoomId(call["room"]);
    const ScriptResult roomIds = pasteRooms(
        call, [&] { return copyEntities(call.getProject(), call.getLevel(), {{id}}); },
        [offset = readOffsetArguments(call)](QRect) { return offset; });
    return roomIds ? (*roomIds)[0] : roomIds;
}

ScriptResult runSavePrefab(CommandCall &call)
{
    EntitySelection entities;
    for (const JsonReader &room : call["rooms"].readItems())
        entities.rooms.insert(call.readRoomId(room));
    return call.editProject([&, name = call["name"].readString()] {
        return savePrefab(call.getProject(), call.getLevel(), entities, name);
    });
}

ScriptResult runPlacePrefab(CommandCall &call)
{
    const Level *prefab =
        findBy(call.getProject().prefabs, &Level::name, call["name"].readString());
    if (!prefab)
        call["name"].reportExpected(Tr::tr("one of the prefabs: %1")
                                        .arg(joinNames(call.getProject().prefabs, &Level::name)));
    const QPoint topLeft{generators::readCoordinate(call["x"]),
                         generators::readCoordinate(call["y"])};
    return pasteRooms(
        call, [&] { return copyPrefab(call.getProject(), *prefab); },
        [&](QRect bounds) { return topLeft - bounds.topLeft(); });
}

// Returns `level` with the width and waypoints in `json` applied to the corridor `id`.
Result<Level> applyCorridorOptions(const Level &level, CorridorId id, const JsonReader &json)
{
    json.rejectUnknownKeys("width waypoints");
    Corridor corridor = level.corridors[id];
    corridor.width = int(json["width"].readInteger(1, maxCorridorWidth, corridor.width));
    if (json["waypoints"].isPresent()) {
        corridor.waypoints.clear();
        for (const JsonReader &cell : json["waypoints"].readItems())
            corridor.waypoints.append(CommandCall::readCell(cell));
    }
    return updateCorridor(level, corridor);
}

ScriptResult runConnect(CommandCall &call)
{
    const RoomId from = call.readRoomId(call["from"]);
    const RoomId to = call.readRoomId(call["to"]);
    return call.addToLevel([&](const Level &level) {
        const Result<Level> editedLevel = connectRooms(level, from, to);
        return editedLevel
                   ? applyCorridorOptions(*editedLevel, {editedLevel->lastId}, call["options"])
                   : editedLevel;
    });
}

ScriptResult runSetCorridor(CommandCall &call)
{
    const CorridorId id = call.readCorridorId(call["corridor"]);
    return call.editLevel(
        [&](const Level &level) { return applyCorridorOptions(level, id, call["options"]); });
}

ScriptResult runSetDoor(CommandCall &call)
{
    const CorridorId id = call.readCorridorId(call["corridor"]);
    return editRoom(call, [&](const Level &level, const Room &room) {
        Corridor corridor = level.corridors[id];
        if (!corridor.endsAt(room.id))
            call["room"].reportExpected(Tr::tr("one of the corridor's two rooms"));
        Door &door = corridor.from.room == room.id ? corridor.from.door : corridor.to.door;
        const JsonReader json = call["door"];
        json.rejectUnknownKeys("state key width");
        if (json["state"].isPresent())
            door.state = json["state"].readEnum(doorStateNames);
        door.key = json["key"].readString(door.key);
        door.width = int(json["width"].readInteger(1, maxCorridorWidth, door.width));
        return updateCorridor(level, corridor);
    });
}

ScriptResult runRemoveCorridor(CommandCall &call)
{
    const CorridorId id = call.readCorridorId(call["corridor"]);
    return call.editLevel(
        [&](const Level &level) { return removeEntities(level, {.corridors = {id}}); });
}

} // namespace

QList<ScriptCommand> makeRoomCommands()
{
    return {
        generators::makeListGetter<CommandCall>("rooms",
                                                [](CommandCall &call) {
                                                    return call.getIndexes().rooms.makeSnapshot(
                                                        call.getLevel().rooms, describeRoom);
                                                }),
        generators::makeListGetter<CommandCall>("corridors",
                                                [](CommandCall &call) {
                                                    return call.getIndexes().corridors.makeSnapshot(
                                                        call.getLevel().corridors,
                                                        describeCorridor);
                                                }),
        {"addRoom", {"room"}, runAddRoom},
        {"moveRoom", {"room", "dx", "dy"}, runMoveRoom},
        {"rotateRoom", {"room", "quarterTurns"}, runRotateRoom},
        {"flipRoom", {"room", "direction"}, runFlipRoom},
        {"resizeRoom", {"room", "area"}, runResizeRoom},
        {"addToRoom", {"room", "area"}, runReshapeRoom<true>},
        {"cutFromRoom", {"room", "area"}, runReshapeRoom<false>},
        {"duplicateRoom", {"room", "dx", "dy"}, runDuplicateRoom},
        {"lockRoom",
         {"room", "locked"},
         [](CommandCall &call) { return runSetRoomLocked(call, call["locked"].readBool(true)); }},
        {"unlockRoom", {"room"}, [](CommandCall &call) { return runSetRoomLocked(call, false); }},
        {"setRoom",
         {"room", "changes"},
         [](CommandCall &call) {
             return editRoom(call, [&](const Level &level, const Room &room) {
                 call["changes"].rejectUnknownKeys("name tags role");
                 return applyRoomChanges(level, room.id, call["changes"]);
             });
         }},
        {"removeRoom",
         {"room"},
         [](CommandCall &call) {
             return editRoom(call, [](const Level &level, const Room &room) {
                 return removeEntities(level, {{room.id}});
             });
         }},
        {"savePrefab", {"name", "rooms"}, runSavePrefab},
        {"placePrefab", {"name", "x", "y"}, runPlacePrefab},
        {"connect", {"from", "to", "options"}, runConnect},
        {"setCorridor", {"corridor", "options"}, runSetCorridor},
        {"setDoor", {"corridor", "room", "door"}, runSetDoor},
        {"removeCorridor", {"corridor"}, runRemoveCorridor},
    };
}

} // namespace keepsmith::editor
