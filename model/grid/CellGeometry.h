#pragma once

#include "model/base/Namespaces.h"

#include <QList>
#include <QRect>

#include <algorithm>
#include <array>
#include <optional>

namespace keepsmith::model {

// Content can be placed within maxDrawableBounds. maxLevelBounds adds a margin for the walls that
// are derived from it.
inline constexpr QRect maxDrawableBounds{-16384, -16384, 32768, 32768};
inline constexpr QRect maxLevelBounds = maxDrawableBounds.adjusted(-32, -32, 32, 32);

// The offsets run clockwise from north and northeast. Index i has the bit 1 << i in a side mask.
inline constexpr std::array<QPoint, 4> sideOffsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<QPoint, 4> cornerOffsets{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr QRect expandRect(QRect area, int margin)
{
    return area.adjusted(-margin, -margin, margin, margin);
}

constexpr QRect makeCellRect(QPoint cell)
{
    return {cell, cell};
}

// Returns the cell of `area` that is nearest to `cell`.
constexpr QPoint clampToRect(QPoint cell, QRect area)
{
    return {std::clamp(cell.x(), area.left(), area.right()),
            std::clamp(cell.y(), area.top(), area.bottom())};
}

// Returns the sign of each coordinate of `to` - `from`: one step, if they share a row or column.
constexpr QPoint getUnitStep(QPoint from, QPoint to)
{
    const auto getSign = [](int value) { return int(value > 0) - int(value < 0); };
    return {getSign(to.x() - from.x()), getSign(to.y() - from.y())};
}

// Returns the center of `area`. Unlike QRect::center(), which rounds toward zero, the result is
// translation invariant.
constexpr QPoint getCenterCell(QRect area)
{
    return area.topLeft() + QPoint((area.width() - 1) / 2, (area.height() - 1) / 2);
}

// Calls visit(cell) for each cell of `area`, in row-major order.
template <typename Visit>
void forEachCell(QRect area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
    }
}

// Returns the cell nearest to `center` that satisfies `predicate`, or std::nullopt if there is none
// within the Manhattan distance `maxDistance`.
template <typename Predicate>
std::optional<QPoint> findNearestCell(QPoint center, int maxDistance, Predicate predicate)
{
    if (predicate(center))
        return center;
    for (int distance = 1; distance <= maxDistance; ++distance) {
        for (int i = 0; i < distance; ++i) {
            for (int side = 0; side < 4; ++side) {
                const QPoint cell =
                    center + sideOffsets[side] * (distance - i) + sideOffsets[(side + 1) % 4] * i;
                if (predicate(cell))
                    return cell;
            }
        }
    }
    return std::nullopt;
}

QRect getBoundingRect(const QList<QRect> &areas);

// Returns the cells of a line, including `from` and `to`. Consecutive cells share a side, so that
// roads stay connected.
QList<QPoint> rasterizeLine(QPoint from, QPoint to);

// Returns the cells that `area`, in cell units, covers at least partly. A point covers one cell.
QRect getCoveredCells(const QRectF &area);

} // namespace keepsmith::model
