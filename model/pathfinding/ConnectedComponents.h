#pragma once

#include "model/pathfinding/Footing.h"

namespace keepsmith::model {

// The 4-connected components of a level's walkable cells.
class ConnectedComponents {
public:
    struct Component {
        QPoint firstCell; // In row-major order.
        qint64 cellCount = 0;
    };

    explicit ConnectedComponents(const Grid<Footing> &footing);

    // Returns the components in the row-major order of their first cells.
    const std::vector<Component> &getAll() const { return m_components; }
    // Returns the component that contains `cell`, or null if `cell` is not walkable.
    const Component *findComponent(QPoint cell) const;
    // Returns for each cell of `area` its component's index in getAll() plus 1, or 0 if it has
    // none.
    Patch<int> labelCells(QRect area) const;

private:
    // A horizontal run of walkable cells. `left` and `right` are inclusive.
    struct RowSpan {
        int y;
        int left;
        int right;
        int componentIndex = 0;

        std::pair<int, int> getSortKey() const { return {y, left}; }
    };

    void collectRowSpans(const Grid<Footing> &footing);

    std::vector<RowSpan> m_rowSpans; // In row-major order.
    std::vector<Component> m_components;
};

} // namespace keepsmith::model
