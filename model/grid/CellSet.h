#pragma once

#include "model/grid/Grid.h"

namespace keepsmith::model {

extern template class Grid<quint8>;

// A sparse set of cells, such as a stroke or a selection. Ignores cells outside maxDrawableBounds.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(QRect area) { add(area); }
    explicit CellSet(const QList<QPoint> &cells);
    static CellSet makeEllipse(QRect bounds);

    // Returns the non-empty cells of `grid`.
    template <typename T>
    static CellSet fromGrid(const Grid<T> &grid)
    {
        CellSet cells;
        grid.forEach([&](QPoint cell, const T &) { cells.add(makeCellRect(cell)); });
        return cells;
    }

    bool isEmpty() const { return m_mask.isEmpty(); }
    bool contains(QPoint cell) const { return m_mask.at(cell) != 0; }
    QRect getBounds() const { return m_mask.getBounds(); }
    // Returns the rectangles of the non-empty chunks that intersect `area`.
    QList<QRect> getChunkRects(QRect area = maxLevelBounds) const
    {
        return m_mask.getChunkRects(area);
    }
    // Returns the cells as disjoint rectangles. Adjacent row spans with equal columns are merged.
    QList<QRect> toRects() const;

    void add(QRect area) { m_mask.fill(area & maxDrawableBounds, 1); }
    void remove(QRect area) { m_mask.fill(area & maxDrawableBounds, 0); }
    void add(const CellSet &other);
    void remove(const CellSet &other);
    [[nodiscard]] CellSet intersect(const CellSet &other) const;

    template <typename Visit>
    void forEachIn(QRect area, Visit visit) const
    {
        m_mask.forEachIn(area, [&](QPoint cell, quint8) { visit(cell); });
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachIn(maxLevelBounds, visit);
    }

    bool operator==(const CellSet &) const = default;

private:
    Grid<quint8> m_mask;
};

} // namespace keepsmith::model
