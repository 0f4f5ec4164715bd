#include "model/grid/CellGeometry.h"

#include <QtMath>

#include <algorithm>

namespace keepsmith::model {

QRect getBoundingRect(const QList<QRect> &areas)
{
    QRect bounds;
    for (const QRect area : areas)
        bounds |= area;
    return bounds;
}

QList<QPoint> rasterizeLine(QPoint from, QPoint to)
{
    const QPoint step = getUnitStep(from, to);
    const qint64 deltaX = std::abs(to.x() - from.x());
    const qint64 deltaY = std::abs(to.y() - from.y());
    QList<QPoint> cells{from};
    for (qint64 x = 0, y = 0; x < deltaX || y < deltaY;) {
        // Crosses the grid line that the exact line intersects first.
        if ((2 * x + 1) * deltaY < (2 * y + 1) * deltaX)
            ++x;
        else
            ++y;
        cells.append(from + QPoint(int(x) * step.x(), int(y) * step.y()));
    }
    return cells;
}

QRect getCoveredCells(const QRectF &area)
{
    const QPoint topLeft(qFloor(area.left()), qFloor(area.top()));
    return {topLeft, QPoint(std::max(topLeft.x(), qCeil(area.right()) - 1),
                            std::max(topLeft.y(), qCeil(area.bottom()) - 1))};
}

} // namespace keepsmith::model
