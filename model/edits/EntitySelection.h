#pragma once

#include "model/level/Level.h"

#include <set>

namespace keepsmith::model {

// A subset of a level's rooms, corridors and objects: the user's selection, or the operand of an
// edit.
struct EntitySelection {
    std::set<RoomId> rooms;
    std::set<CorridorId> corridors;
    std::set<ObjectId> objects;

    std::size_t size() const { return rooms.size() + corridors.size() + objects.size(); }
    bool isEmpty() const { return size() == 0; }
    bool contains(const EntitySelection &other) const;
    void add(const EntitySelection &other);
    void remove(const EntitySelection &other);

    // Returns the entities of this selection that exist in `level`.
    [[nodiscard]] EntitySelection filterExisting(const Level &level) const;
    // Returns this selection with the objects of its rooms. The corridors are replaced by those
    // whose two rooms are both selected.
    [[nodiscard]] EntitySelection includeContents(const Level &level) const;
    // Returns the bounding rectangle of the rooms' floors and the objects, in cells.
    QRect getBounds(const Level &level) const;

    bool operator==(const EntitySelection &) const = default;
};

} // namespace keepsmith::model
