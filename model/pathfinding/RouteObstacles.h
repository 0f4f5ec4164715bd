#pragma once

#include "model/level/Level.h"

#include <functional>

namespace keepsmith::model {

// Returns the areas within `window` that a route must not enter.
using ForbiddenAreas = std::function<QList<QRect>(QRect window)>;

// The areas that a corridor's center line must avoid: main rooms and forbidden areas. With
// ManualPaint::Avoid, they include the level's painted ground other than floor, which the corridor
// would cut or be blocked by.
class RouteObstacles {
public:
    enum class ManualPaint { Ignore, Avoid };

    RouteObstacles(const Level &level, ManualPaint paintPolicy, ForbiddenAreas forbiddenAreas = {})
        : m_level(level)
        , m_paintPolicy(paintPolicy)
        , m_forbiddenAreas(std::move(forbiddenAreas))
    {
    }

    QList<QRect> findInRect(QRect window) const;
    // Returns true if `route` intersects obstacles only where it leaves `from` and enters `to`.
    bool isRouteClear(const Route &route, RoomId from, RoomId to) const;

private:
    QList<QRect> findBlockedAreas(QRect window) const;

    const Level &m_level;
    ManualPaint m_paintPolicy;
    ForbiddenAreas m_forbiddenAreas;
};

} // namespace keepsmith::model
