#include "model/grid/GridProjection.h"

namespace keepsmith::model {

namespace {

// The dimensions of a hexagonal or staggered cell, in pixels. A staggered cell is a hexagon whose
// axis-aligned sides have length 0.
struct Hexagon {
    QSize boxSize;    // Rounded down to even numbers, as in Tiled.
    QSize sideSize;   // The length of the axis-aligned sides, along the stagger axis.
    QSize sideOffset; // From a corner of the box to the start of those sides.
    QSize cellPitch;  // From one cell to the next.
    QPoint shift;     // The offset of a shifted row or column.

    explicit Hexagon(const GridProjection &projection)
        : boxSize(std::max(2, projection.cellSize.width() & ~1),
                  std::max(2, projection.cellSize.height() & ~1))
        , sideSize(0, 0)
    {
        if (projection.kind == GridProjection::Kind::Hexagonal)
            (projection.staggersColumns ? sideSize.rwidth() : sideSize.rheight()) =
                projection.hexSideLength;
        sideOffset = {(boxSize.width() - sideSize.width()) / 2,
                      (boxSize.height() - sideSize.height()) / 2};
        const QSize pitch = sideOffset + sideSize;
        cellPitch = projection.staggersColumns ? QSize(pitch.width(), boxSize.height())
                                               : QSize(boxSize.width(), pitch.height());
        shift = projection.staggersColumns ? QPoint(0, pitch.height()) : QPoint(pitch.width(), 0);
    }
};

QPoint getHexagonOrigin(const GridProjection &projection, const Hexagon &hexagon, QPoint cell)
{
    return QPoint(cell.x() * hexagon.cellPitch.width(), cell.y() * hexagon.cellPitch.height())
           + (projection.isShifted(cell) ? hexagon.shift : QPoint());
}

} // namespace

bool GridProjection::isShifted(QPoint cell) const
{
    return isStaggered() && (((staggersColumns ? cell.x() : cell.y()) & 1) != 0) != staggersEven;
}

QTransform GridProjection::getPixelTransform() const
{
    const QSizeF unit = isStaggered() ? Hexagon(*this).cellPitch : cellSize;
    if (kind == Kind::Isometric)
        return {unit.width() / 2, unit.height() / 2, -unit.width() / 2, unit.height() / 2, 0, 0};
    const QPointF effectiveSkew = kind == Kind::Oblique ? skew : QPoint();
    return {unit.width(), effectiveSkew.y(), effectiveSkew.x(), unit.height(), 0, 0};
}

QSizeF GridProjection::getObjectUnit() const
{
    if (kind == Kind::Isometric)
        return QSize(cellSize.height(), cellSize.height());
    return isStaggered() ? Hexagon(*this).cellPitch : cellSize;
}

QPoint GridProjection::getCellAt(QPointF position) const
{
    QPoint result = getCoveredCells({position, position}).topLeft();
    if (!isStaggered())
        return result;
    forEachCell(QRect(result - QPoint(1, 1), result), [&](QPoint cell) {
        if (getCellOutline(cell).containsPoint(position, Qt::OddEvenFill))
            result = cell;
    });
    return result;
}

QPointF GridProjection::getCellCenter(QPoint cell) const
{
    return isStaggered() ? getCellOutline(cell).boundingRect().center() : cell + QPointF(0.5, 0.5);
}

QPolygonF GridProjection::getCellOutline(QPoint cell) const
{
    if (!isStaggered())
        return QRectF(makeCellRect(cell));
    const Hexagon hexagon(*this);
    const int left = hexagon.sideOffset.width();
    const int top = hexagon.sideOffset.height();
    const int right = left + hexagon.sideSize.width();
    const int bottom = top + hexagon.sideSize.height();
    const int width = hexagon.boxSize.width();
    const int height = hexagon.boxSize.height();
    const QPolygon corners{{0, top},       {left, 0},       {right, 0},
                           {width, top},   {width, bottom}, {right, height},
                           {left, height}, {0, bottom},     {0, top}};
    return getPixelTransform().inverted().map(
        QPolygonF(corners.translated(getHexagonOrigin(*this, hexagon, cell))));
}

QPointF GridProjection::getTileOrigin(QPoint cell) const
{
    if (isStaggered()) {
        const Hexagon hexagon(*this);
        return getHexagonOrigin(*this, hexagon, cell) + QPoint(0, hexagon.boxSize.height());
    }
    if (kind == Kind::Isometric)
        return getPixelTransform().map(QPointF(cell))
               + QPointF(-cellSize.width() / 2.0, cellSize.height());
    return getPixelTransform().map(QPointF(cell.x(), cell.y() + 1));
}

QRect GridProjection::getPixelBounds(QRect cells) const
{
    QRect bounds = getPixelTransform().mapRect(QRectF(cells)).toAlignedRect();
    if (!isStaggered() || cells.isEmpty())
        return bounds;
    const Hexagon hexagon(*this);
    const bool hasShiftedCells =
        isShifted(cells.topLeft()) || (staggersColumns ? cells.width() : cells.height()) > 1;
    const QPoint shift = hasShiftedCells ? hexagon.shift : QPoint();
    return bounds.adjusted(0, 0, staggersColumns ? hexagon.sideOffset.width() : shift.x(),
                           staggersColumns ? shift.y() : hexagon.sideOffset.height());
}

QRect GridProjection::getCellBounds(const QRectF &pixelRect) const
{
    const QRectF area = getPixelTransform().inverted().mapRect(pixelRect) & QRectF(maxLevelBounds);
    if (area.isNull())
        return {};
    return kind == Kind::Square ? getCoveredCells(area) : expandRect(getCoveredCells(area), 1);
}

} // namespace keepsmith::model
