#pragma once

#include "model/grid/CellGeometry.h"

namespace keepsmith::model {

// One of the eight rotations and reflections of a grid. As in Tiled, the axes are swapped first.
struct Orientation {
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;

    template <typename Point>
    constexpr Point map(Point vector) const
    {
        if (swapsAxes)
            vector = vector.transposed();
        return {mirrorsX ? -vector.x() : vector.x(), mirrorsY ? -vector.y() : vector.y()};
    }

    // Returns the orientation that applies this one and then `next`.
    constexpr Orientation composeWith(Orientation next) const
    {
        return {swapsAxes != next.swapsAxes,
                (next.swapsAxes ? mirrorsY : mirrorsX) != next.mirrorsX,
                (next.swapsAxes ? mirrorsX : mirrorsY) != next.mirrorsY};
    }

    constexpr bool isMirror() const { return (swapsAxes != mirrorsX) != mirrorsY; }

    bool operator==(const Orientation &) const = default;
};

inline constexpr Orientation rotationClockwise{true, true, false};
inline constexpr Orientation rotationCounterclockwise{true, false, true};
inline constexpr Orientation flipHorizontal{false, true, false};
inline constexpr Orientation flipVertical{false, false, true};

// Maps cells to cells: applies `orientation` about the cell (0, 0), then adds `offset`.
struct GridTransform {
    Orientation orientation;
    QPoint offset;

    static constexpr GridTransform makeTranslation(QPoint offset) { return {{}, offset}; }

    // Returns a transform that applies `orientation` about the center of `area`, rounded to whole
    // cells. Four rotations by 90 degrees restore the original position.
    static GridTransform makeCentered(QRect area, Orientation orientation)
    {
        const QRect orientedArea = GridTransform{orientation, {}}.map(area);
        const QSize sizeDifference = area.size() - orientedArea.size();
        return {orientation, area.topLeft()
                                 + QPoint(sizeDifference.width() / 2, sizeDifference.height() / 2)
                                 - orientedArea.topLeft()};
    }

    constexpr GridTransform translateBy(QPoint delta) const
    {
        return {orientation, offset + delta};
    }

    constexpr QPoint map(QPoint cell) const { return orientation.map(cell) + offset; }
    QRect map(QRect cells) const
    {
        return QRect::span(map(cells.topLeft()), map(cells.bottomRight()));
    }
    // Maps a continuous position, in which cell corners have integer coordinates.
    constexpr QPointF map(QPointF position) const
    {
        constexpr QPointF cellCenter(0.5, 0.5);
        return orientation.map(position - cellCenter) + cellCenter + offset;
    }
};

} // namespace keepsmith::model
