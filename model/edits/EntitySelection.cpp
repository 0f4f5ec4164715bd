#include "model/edits/EntitySelection.h"

namespace keepsmith::model {

bool EntitySelection::contains(const EntitySelection &other) const
{
    return std::ranges::includes(rooms, other.rooms)
           && std::ranges::includes(corridors, other.corridors)
           && std::ranges::includes(objects, other.objects);
}

void EntitySelection::add(const EntitySelection &other)
{
    rooms.insert_range(other.rooms);
    corridors.insert_range(other.corridors);
    objects.insert_range(other.objects);
}

void EntitySelection::remove(const EntitySelection &other)
{
    std::erase_if(rooms, [&](RoomId id) { return other.rooms.contains(id); });
    std::erase_if(corridors, [&](CorridorId id) { return other.corridors.contains(id); });
    std::erase_if(objects, [&](ObjectId id) { return other.objects.contains(id); });
}

EntitySelection EntitySelection::filterExisting(const Level &level) const
{
    EntitySelection existing = *this;
    std::erase_if(existing.rooms, [&](RoomId id) { return !level.rooms.find(id); });
    std::erase_if(existing.corridors, [&](CorridorId id) { return !level.corridors.find(id); });
    std::erase_if(existing.objects, [&](ObjectId id) { return !level.objects.find(id); });
    return existing;
}

EntitySelection EntitySelection::includeContents(const Level &level) const
{
    EntitySelection expanded{rooms, {}, objects};
    for (const RoomId id : rooms) {
        for (const Object *object : level.getObjects(level.rooms[id]))
            expanded.objects.insert(object->id);
        for (const Corridor *corridor : level.getCorridors(level.rooms[id])) {
            if (rooms.contains(corridor->from.room) && rooms.contains(corridor->to.room))
                expanded.corridors.insert(corridor->id);
        }
    }
    return expanded;
}

QRect EntitySelection::getBounds(const Level &level) const
{
    QRect bounds;
    for (const RoomId id : rooms)
        bounds |= level.rooms[id].getBounds();
    for (const ObjectId id : objects)
        bounds |= level.objects[id].getCellBounds();
    return bounds;
}

} // namespace keepsmith::model
