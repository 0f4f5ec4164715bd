#pragma once

#include "model/level/Level.h"

namespace keepsmith::model {

// An end of one section of a route: a room, or a waypoint, which acts as a one-cell room without a
// ring.
class RouteTerminal {
public:
    explicit RouteTerminal(const Room &room);
    explicit RouteTerminal(QPoint waypoint);

    RoomId getRoomId() const { return m_roomId; }
    bool hasRing() const { return m_hasRing; }
    QRect getBounds() const { return m_bounds; }
    const Room::RectList &getFloorRects() const { return m_floorRects; }

    // Returns the last floor cell in `direction` on the row or column through `cell`, or
    // std::nullopt if that line has no floor.
    std::optional<QPoint> findLastFloorCell(QPoint cell, QPoint direction) const;

private:
    RoomId m_roomId;
    bool m_hasRing = false;
    QRect m_bounds;
    Room::RectList m_floorRects;
};

} // namespace keepsmith::model
