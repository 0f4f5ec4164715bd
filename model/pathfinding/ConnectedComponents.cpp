#include "model/pathfinding/ConnectedComponents.h"

#include <boost/pending/disjoint_sets.hpp>

namespace keepsmith::model {

ConnectedComponents::ConnectedComponents(const Grid<Footing> &footing)
{
    collectRowSpans(footing);

    const std::size_t spanCount = m_rowSpans.size();
    boost::disjoint_sets_with_storage<> sets(spanCount);
    for (std::size_t i = 0, aboveIndex = 0; i < spanCount; ++i) {
        const RowSpan &span = m_rowSpans[i];
        if (i > 0 && m_rowSpans[i - 1].y == span.y && m_rowSpans[i - 1].right + 1 == span.left)
            sets.union_set(i - 1, i);
        while (std::pair(m_rowSpans[aboveIndex].y, m_rowSpans[aboveIndex].right)
               < std::pair(span.y - 1, span.left)) {
            ++aboveIndex;
        }
        for (auto j = aboveIndex; m_rowSpans[j].getSortKey() <= std::pair(span.y - 1, span.right);
             ++j)
            sets.union_set(j, i);
    }

    std::vector<int> componentBySet(spanCount, -1);
    for (std::size_t i = 0; i < spanCount; ++i) {
        RowSpan &span = m_rowSpans[i];
        int &componentIndex = componentBySet[sets.find_set(i)];
        if (componentIndex < 0) {
            componentIndex = int(m_components.size());
            m_components.push_back({{span.left, span.y}});
        }
        span.componentIndex = componentIndex;
        m_components[componentIndex].cellCount += span.right - span.left + 1;
    }
}

const ConnectedComponents::Component *ConnectedComponents::findComponent(QPoint cell) const
{
    const auto nextSpan = std::ranges::upper_bound(m_rowSpans, std::pair(cell.y(), cell.x()), {},
                                                   &RowSpan::getSortKey);
    if (nextSpan == m_rowSpans.begin())
        return nullptr;
    const RowSpan &span = *std::prev(nextSpan);
    return span.y == cell.y() && span.right >= cell.x() ? &m_components[span.componentIndex]
                                                        : nullptr;
}

Patch<int> ConnectedComponents::labelCells(QRect area) const
{
    Patch<int> labels(area);
    for (const RowSpan &span : m_rowSpans)
        labels.fill({QPoint(span.left, span.y), QPoint(span.right, span.y)},
                    span.componentIndex + 1);
    return labels;
}

void ConnectedComponents::collectRowSpans(const Grid<Footing> &footing)
{
    footing.forEach([this](QPoint cell, Footing value) {
        if (value != Footing::Walkable)
            return;
        if (!m_rowSpans.empty() && m_rowSpans.back().y == cell.y()
            && m_rowSpans.back().right + 1 == cell.x()) {
            ++m_rowSpans.back().right;
        } else {
            m_rowSpans.push_back({cell.y(), cell.x(), cell.x()});
        }
    });
    std::ranges::sort(m_rowSpans, {}, [](const RowSpan &span) { return span.getSortKey(); });
}

} // namespace keepsmith::model
