#include "generators/plugins/rooms/OccupancyBitmap.h"

namespace keepsmith::generators::rooms {

OccupancyBitmap::OccupancyBitmap(QRect area)
    : m_area(area)
    , m_wordsPerRow((area.width() + 63) / 64)
    , m_words(m_wordsPerRow * area.height())
{
}

template <typename Visit>
bool OccupancyBitmap::forEachWord(QRect cells, Visit visit) const
{
    cells.translate(-m_area.topLeft());
    for (int wordColumn = cells.left() / 64; wordColumn <= cells.right() / 64; ++wordColumn) {
        const int firstBit = std::max(cells.left() - wordColumn * 64, 0);
        const int lastBit = std::min(cells.right() - wordColumn * 64, 63);
        const quint64 mask = (~quint64(0) << firstBit) & (~quint64(0) >> (63 - lastBit));
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            if (!visit(y * m_wordsPerRow + wordColumn, mask))
                return false;
        }
    }
    return true;
}

bool OccupancyBitmap::isFree(QRect cells) const
{
    return forEachWord(cells, [this](std::size_t wordIndex, quint64 mask) {
        return (m_words[wordIndex] & mask) == 0;
    });
}

void OccupancyBitmap::markOccupied(QRect cells)
{
    if (!cells.intersects(m_area))
        return;
    forEachWord(cells & m_area, [this](std::size_t wordIndex, quint64 mask) {
        m_words[wordIndex] |= mask;
        return true;
    });
}

} // namespace keepsmith::generators::rooms
