#pragma once

#include "model/grid/CellGeometry.h"

#include <algorithm>
#include <vector>

namespace keepsmith::model {

// A dense rectangle of values, addressed in level coordinates. Serves as a working buffer for the
// cells of a Grid.
template <typename T>
class Patch {
public:
    Patch() = default;
    explicit Patch(QRect area) : m_area(area), m_values(std::size_t(area.width()) * area.height())
    {
    }

    QRect getArea() const { return m_area; }

    // Values are contiguous, in row-major order.
    T &operator[](QPoint cell) { return m_values[getIndex(cell)]; }
    const T &operator[](QPoint cell) const { return m_values[getIndex(cell)]; }

    // Fills the part of `area` that lies within the patch.
    void fill(QRect area, const T &value)
    {
        area &= m_area;
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(&(*this)[{area.left(), y}], area.width(), value);
    }

    const std::vector<T> &getValues() const { return m_values; }

    bool operator==(const Patch &) const = default;

private:
    std::size_t getIndex(QPoint cell) const
    {
        Q_ASSERT(m_area.contains(cell));
        return std::size_t(cell.y() - m_area.top()) * m_area.width() + (cell.x() - m_area.left());
    }

    QRect m_area;
    std::vector<T> m_values;
};

} // namespace keepsmith::model
