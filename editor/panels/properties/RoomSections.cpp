#include "editor/panels/properties/Sections.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/edits/rooms/RoomEdits.h"

namespace keepsmith::editor {

namespace {

QStringList parseRoomTags(const QString &text)
{
    QStringList tags = text.split(',');
    for (QString &tag : tags)
        tag = tag.trimmed();
    tags.removeAll("");
    return tags;
}

int findRoomPresetIndex(const Room &room)
{
    const std::optional<RoomPreset> preset = findMatchingPreset(room);
    return preset ? int(*preset) : -1;
}

void addRoomGeometryRows(PropertyForm &form, const MultiEntityEditor<Room> &roomEditor)
{
    for (const QPoint axis : {QPoint(1, 0), QPoint(0, 1)}) {
        const auto readValue = [=](const Room &room) {
            return QPoint::dotProduct(room.getBounds().topLeft(), axis);
        };
        const QString label = axis.x() != 0 ? Tr::tr("X") : Tr::tr("Y");
        form.addInteger(label,
                        roomEditor.makeField(label, readValue,
                                             [=](const Level &level, const Room &room, int value) {
                                                 return moveEntities(
                                                     level, {{room.id}},
                                                     GridTransform::makeTranslation(
                                                         axis * (value - readValue(room))));
                                             }),
                        maxDrawableBounds.left(), maxDrawableBounds.right());
    }
    form.mergeLastTwoRows(Tr::tr("Position"));
    for (const bool isWidth : {true, false}) {
        const auto readValue = [=](const Room &room) {
            return isWidth ? room.getBounds().width() : room.getBounds().height();
        };
        const QString label = isWidth ? Tr::tr("Width") : Tr::tr("Height");
        form.addInteger(
            label,
            roomEditor.makeField(label, readValue,
                                 [=](const Level &level, const Room &room, int value) {
                                     QRect bounds = room.getBounds();
                                     isWidth ? bounds.setWidth(value) : bounds.setHeight(value);
                                     return reshapeRoom(level, room.id, stretchFloor(room, bounds));
                                 }),
            1, maxRoomSize);
    }
    form.mergeLastTwoRows(Tr::tr("Size"));
    form.addChoice(Tr::tr("Shape"),
                   roomEditor.makeField(Tr::tr("Shape"), findRoomPresetIndex,
                                        [](const Level &level, const Room &room, int preset) {
                                            return reshapeRoom(level, room.id,
                                                               makePresetFloor(RoomPreset(preset),
                                                                               room.getBounds()));
                                        }),
                   {Tr::tr("Rectangle"), Tr::tr("Round"), Tr::tr("Cross"), Tr::tr("Octagon")});
}

// Returns a heading that identifies `end` by its relative position, because the canvas does not
// display room ids. The caller replaces %1 with the room's label.
QString getDoorHeadingFormat(const Corridor &corridor, CorridorEnd Corridor::*end)
{
    const QPoint direction =
        (corridor.route.first() - corridor.route.last()) * (end == &Corridor::from ? 1 : -1);
    if (std::abs(direction.x()) > std::abs(direction.y()))
        return direction.x() < 0 ? Tr::tr("Left door, of %1") : Tr::tr("Right door, of %1");
    return direction.y() < 0 ? Tr::tr("Upper door, of %1") : Tr::tr("Lower door, of %1");
}

void addDoorRows(PropertyForm &form, const MultiEntityEditor<Corridor> &corridorEditor,
                 CorridorEnd Corridor::*end, const QString &heading)
{
    const auto makeDoorField = [&]<typename Read, typename Write>(const QString &label, Read read,
                                                                  Write write) {
        return corridorEditor.makeField(
            label,
            [=](const Corridor &corridor) { return std::invoke(read, (corridor.*end).door); },
            [=](const Level &level, Corridor corridor, const auto &value) {
                write((corridor.*end).door, value);
                return updateCorridor(level, corridor);
            });
    };
    const FieldBinding<int> stateField = makeDoorField(
        Tr::tr("Door"), [](const Door &door) { return int(door.state); },
        [](Door &door, int value) {
            door.state = DoorState(value);
            if (door.state == DoorState::Locked && door.key.isEmpty())
                door.key = "gold"; // The default key of a new key object.
        });
    form.addHeading(heading);
    form.addChoice(
        Tr::tr("Door"), stateField,
        {Tr::tr("Open", "door"), Tr::tr("Closed"), Tr::tr("Secret"), Tr::tr("Locked", "door")});
    form.addInteger(Tr::tr("Door width"),
                    makeDoorField(Tr::tr("Door width"), &Door::width,
                                  [](Door &door, int width) { door.width = width; }),
                    1, maxCorridorWidth);
    form.mergeLastTwoRows(Tr::tr("State, width"));
    if (stateField.get() == int(DoorState::Locked))
        form.addText(Tr::tr("Key"),
                     makeDoorField(Tr::tr("Key"), &Door::key,
                                   [](Door &door, const QString &key) { door.key = key; }));
}

} // namespace

void addRoomSection(PropertyForm &form, Document &document)
{
    const std::set<RoomId> &ids = document.getSelection().rooms;
    const MultiEntityEditor roomEditor(document, &Level::rooms, ids);
    form.addHeading(ids.size() == 1 ? Tr::tr("Room %1").arg(ids.begin()->value)
                                    : Tr::tr("%n room(s)", nullptr, int(ids.size())));
    form.addText(Tr::tr("Name"), roomEditor.makeField(
                                     Tr::tr("Name"), &Room::name,
                                     [](const Level &level, const Room &room, const QString &name) {
                                         return renameRoom(level, room.id, name);
                                     }));
    form.addText(Tr::tr("Tags"),
                 roomEditor.makeField(
                     Tr::tr("Tags"), [](const Room &room) { return room.tags.join(", "); },
                     [](const Level &level, const Room &room, const QString &text) {
                         return setRoomTags(level, room.id, parseRoomTags(text));
                     }));
    form.addCheckBox(Tr::tr("Locked"),
                     roomEditor.makeField(Tr::tr("Locked"), &Room::isLocked,
                                          [](const Level &level, const Room &room, bool isLocked) {
                                              return setRoomLocked(level, room.id, isLocked);
                                          }));
    addRoomGeometryRows(form, roomEditor);
    form.addChoice(Tr::tr("Role"),
                   roomEditor.makeField(
                       Tr::tr("Role"), [](const Room &room) { return int(room.role); },
                       [](const Level &level, const Room &room, int role) {
                           return setRoomRole(level, room.id, RoomRole(role));
                       }),
                   {Tr::tr("Main, with walls"), Tr::tr("Open passage")});
}

void addCorridorSection(PropertyForm &form, Document &document)
{
    const std::set<CorridorId> &ids = document.getSelection().corridors;
    const MultiEntityEditor corridorEditor(document, &Level::corridors, ids);
    const Level &currentLevel = document.getLevel();
    const Corridor &firstCorridor = currentLevel.corridors[*ids.begin()];
    form.addHeading(ids.size() == 1 ? Tr::tr("Corridor %1").arg(firstCorridor.id.value)
                                    : Tr::tr("%n corridor(s)", nullptr, int(ids.size())));
    form.addInteger(Tr::tr("Width"),
                    corridorEditor.makeField(Tr::tr("Width"), &Corridor::width,
                                             [](const Level &level, Corridor corridor, int width) {
                                                 corridor.width = width;
                                                 return updateCorridor(level, corridor);
                                             }),
                    1, maxCorridorWidth);

    for (const auto end : {&Corridor::from, &Corridor::to}) {
        const Room &room = currentLevel.rooms[(firstCorridor.*end).room];
        if (ids.size() > 1)
            addDoorRows(form, corridorEditor, end,
                        end == &Corridor::from ? Tr::tr("First doors") : Tr::tr("Second doors"));
        else if (room.isMain())
            addDoorRows(form, corridorEditor, end,
                        getDoorHeadingFormat(firstCorridor, end).arg(getRoomLabel(room)));
    }
    if (!firstCorridor.waypoints.isEmpty()) {
        form.addButton(Tr::tr("Remove Waypoints"), [corridorEditor] {
            corridorEditor.applyToAll(Tr::tr("Remove waypoints"),
                                      [](const Level &level, Corridor corridor) {
                                          corridor.waypoints.clear();
                                          return updateCorridor(level, corridor);
                                      });
        });
    }
}

} // namespace keepsmith::editor
