#include "model/pathfinding/RouteTerminal.h"

namespace keepsmith::model {

RouteTerminal::RouteTerminal(const Room &room)
    : m_roomId(room.id)
    , m_hasRing(room.isMain())
    , m_bounds(room.getBounds())
    , m_floorRects(room.getFloorRects())
{
}

RouteTerminal::RouteTerminal(QPoint waypoint)
    : m_bounds(makeCellRect(waypoint))
    , m_floorRects{m_bounds}
{
}

std::optional<QPoint> RouteTerminal::findLastFloorCell(QPoint cell, QPoint direction) const
{
    const QRect line = direction.x() != 0 ? QRect(m_bounds.left(), cell.y(), m_bounds.width(), 1)
                                          : QRect(cell.x(), m_bounds.top(), 1, m_bounds.height());
    QRect floorSpan;
    for (const QRect rect : m_floorRects)
        floorSpan |= rect & line;
    if (floorSpan.isEmpty())
        return std::nullopt;
    return direction.x() + direction.y() > 0 ? floorSpan.bottomRight() : floorSpan.topLeft();
}

} // namespace keepsmith::model
