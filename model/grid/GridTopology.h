#pragma once

#include "model/grid/GridProjection.h"

namespace keepsmith::model {

// Cell adjacency for a projection. A staggered grid is an isometric grid with zigzag coordinates,
// so neighbors are found by converting to isometric coordinates. As in Tiled, a hexagonal grid is
// treated as staggered.
class GridTopology {
public:
    explicit GridTopology(const std::optional<GridProjection> &projection)
        : m_projection(projection.value_or(GridProjection()))
    {
    }

    QPoint getNeighbor(QPoint cell, QPoint offset) const
    {
        return fromIsometric(toIsometric(cell) + offset);
    }

    // Returns the offsets for getNeighbor() of the cells that share a side: six on a hexagonal
    // grid, otherwise four.
    QList<QPoint> getSideOffsets() const
    {
        QList<QPoint> offsets(sideOffsets.begin(), sideOffsets.end());
        if (m_projection.kind == GridProjection::Kind::Hexagonal
            && m_projection.hexSideLength > 0) {
            const QPoint diagonal(1, m_projection.staggersColumns ? 1 : -1);
            offsets << diagonal << -diagonal;
        }
        return offsets;
    }

    // Returns the cells of a line, including `from` and `to`. Consecutive cells share a side.
    QList<QPoint> traceLine(QPoint from, QPoint to) const
    {
        QList<QPoint> cells = rasterizeLine(toIsometric(from), toIsometric(to));
        for (QPoint &cell : cells)
            cell = fromIsometric(cell);
        return cells;
    }

    // Maps `cell` from `sourceTopology` to this topology: applies `orientation` about `from`, then
    // moves `from` to `to`.
    QPoint mapCellFrom(const GridTopology &sourceTopology, QPoint cell, QPoint from, QPoint to,
                       Orientation orientation = {}) const
    {
        if (!m_projection.isStaggered() || !sourceTopology.m_projection.isStaggered())
            return orientation.map(cell - from) + to;
        return fromHalfCells(
            orientation.map(sourceTopology.toHalfCells(cell) - sourceTopology.toHalfCells(from))
            + toHalfCells(to));
    }

private:
    int getStaggerShift(QPoint cell) const
    {
        return int(m_projection.isShifted(cell)) - int(m_projection.staggersEven);
    }

    // Doubles the coordinate along which cells are shifted, so that the shift is an integer.
    QPoint toHalfCells(QPoint cell) const
    {
        return m_projection.staggersColumns
                   ? QPoint(cell.x(), 2 * cell.y() + getStaggerShift(cell))
                   : QPoint(2 * cell.x() + getStaggerShift(cell), cell.y());
    }

    QPoint fromHalfCells(QPoint halfCell) const
    {
        return m_projection.staggersColumns
                   ? QPoint(halfCell.x(), (halfCell.y() - getStaggerShift(halfCell)) / 2)
                   : QPoint((halfCell.x() - getStaggerShift(halfCell)) / 2, halfCell.y());
    }

    QPoint toIsometric(QPoint cell) const
    {
        const QPoint halfCell = toHalfCells(cell);
        return m_projection.isStaggered()
                   ? QPoint((halfCell.x() + halfCell.y()) / 2, (halfCell.y() - halfCell.x()) / 2)
                   : cell;
    }

    QPoint fromIsometric(QPoint isometricCell) const
    {
        return m_projection.isStaggered() ? fromHalfCells({isometricCell.x() - isometricCell.y(),
                                                           isometricCell.x() + isometricCell.y()})
                                          : isometricCell;
    }

    GridProjection m_projection;
};

} // namespace keepsmith::model
