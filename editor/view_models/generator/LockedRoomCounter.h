#pragma once

#include "model/level/Level.h"

namespace keepsmith::editor {

// Counts locked rooms incrementally, in time proportional to the changes since the previous call.
class LockedRoomCounter {
public:
    int countLockedRooms(const EntityStore<Room> &rooms)
    {
        for (const Room *room : m_previousRooms.findDifferences(rooms))
            m_count += int(room->isLocked) * (room == rooms.find(room->id) ? 1 : -1);
        m_previousRooms = rooms;
        return m_count;
    }

private:
    EntityStore<Room> m_previousRooms;
    int m_count = 0;
};

} // namespace keepsmith::editor
