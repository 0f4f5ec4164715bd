#pragma once

#include "model/base/EnumNames.h"
#include "model/grid/CellGeometry.h"

#include <QPolygonF>
#include <QTransform>

namespace keepsmith::model {

// The layout of cells in an image. A position is measured in cell units, and getPixelTransform()
// maps it to pixels. Staggered and hexagonal grids shift every other row or column by half a cell,
// so the cell at a position is not simply its integer part; see getCellAt().
struct GridProjection {
    enum class Kind { Square, Isometric, Staggered, Hexagonal, Oblique };
    // The order in which overlapping tiles are drawn on square and oblique grids.
    enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

    Kind kind = Kind::Square;
    QSize cellSize{16, 16}; // In pixels, as are hexSideLength and skew.
    RenderOrder renderOrder = RenderOrder::RightDown;
    bool staggersColumns = false;
    bool staggersEven = false;
    int hexSideLength = 0;
    QPoint skew;

    bool isStaggered() const { return kind == Kind::Staggered || kind == Kind::Hexagonal; }
    // Returns true if `cell` is in a row or column that is shifted by half a cell.
    bool isShifted(QPoint cell) const;

    QTransform getPixelTransform() const;
    // Returns the size of a cell in the units of Tiled's object positions and sizes.
    QSizeF getObjectUnit() const;

    QPoint getCellAt(QPointF position) const;
    QPointF getCellCenter(QPoint cell) const;
    QPolygonF getCellOutline(QPoint cell) const; // In cell units.

    // Returns the bottom left corner of the tile of `cell`, in pixels.
    QPointF getTileOrigin(QPoint cell) const;
    QRect getPixelBounds(QRect cells) const;
    // Returns a rectangle of cells that includes at least all that intersect `pixelRect`.
    QRect getCellBounds(const QRectF &pixelRect) const;

    bool operator==(const GridProjection &) const = default;
};

inline constexpr EnumNames<GridProjection::Kind, 5> projectionKindNames{
    "orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
inline constexpr EnumNames<GridProjection::RenderOrder, 4> renderOrderNames{
    "right-down", "right-up", "left-down", "left-up"};

} // namespace keepsmith::model
