#include "model/grid/CellSet.h"

#include <map>

namespace keepsmith::model {

template class Grid<quint8>;

CellSet::CellSet(const QList<QPoint> &cells)
{
    for (const QPoint cell : cells)
        add(makeCellRect(cell));
}

CellSet CellSet::makeEllipse(QRect bounds)
{
    CellSet cells;
    const qint64 width = bounds.width();
    const qint64 height = bounds.height();
    // Measures in half cells from the center, so that cell centers have integer coordinates.
    const auto isInside = [&](qint64 column, qint64 row) {
        const qint64 x = (2 * column + 1 - width) * height;
        const qint64 y = (2 * row + 1 - height) * width;
        return x * x + y * y <= width * width * height * height;
    };
    int inset = int(width - 1) / 2;
    for (int row = 0; 2 * row < height; ++row) {
        // The middle rows always have full width. Otherwise a flat ellipse would not fill `bounds`.
        const bool isMiddleRow = 2 * row + 2 >= height;
        while (inset > 0 && (isMiddleRow || isInside(inset - 1, row)))
            --inset;
        for (const int y : {bounds.top() + row, bounds.bottom() - row})
            cells.add({QPoint(bounds.left() + inset, y), QPoint(bounds.right() - inset, y)});
    }
    return cells;
}

QList<QRect> CellSet::toRects() const
{
    std::vector<QRect> spans;
    forEach([&](QPoint cell) {
        if (!spans.empty() && spans.back().topRight() + QPoint(1, 0) == cell)
            spans.back().setRight(cell.x());
        else
            spans.push_back(makeCellRect(cell));
    });
    std::ranges::sort(spans, {}, [](QRect span) { return std::pair(span.y(), span.x()); });

    QList<QRect> rects;
    std::map<std::pair<int, int>, qsizetype> lastIndexByColumns;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        QRect span = spans[i];
        while (i + 1 < spans.size() && span.topRight() + QPoint(1, 0) == spans[i + 1].topLeft())
            span.setRight(spans[++i].right()); // Rejoins a span split at a chunk border.
        const auto [entry, isNew] = lastIndexByColumns.try_emplace({span.left(), span.right()});
        if (!isNew && rects[entry->second].bottom() + 1 == span.top()) {
            rects[entry->second].setBottom(span.top());
        } else {
            entry->second = rects.size();
            rects.append(span);
        }
    }
    return rects;
}

void CellSet::add(const CellSet &other)
{
    other.forEach([this](QPoint cell) { m_mask.set(cell, 1); });
}

void CellSet::remove(const CellSet &other)
{
    other.forEach([this](QPoint cell) { m_mask.set(cell, 0); });
}

CellSet CellSet::intersect(const CellSet &other) const
{
    CellSet intersection;
    forEach([&](QPoint cell) { intersection.m_mask.set(cell, other.m_mask.at(cell)); });
    return intersection;
}

} // namespace keepsmith::model
