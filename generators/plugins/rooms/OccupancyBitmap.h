#pragma once

#include <QRect>

#include <vector>

namespace keepsmith::generators::rooms {

// The occupied cells of an area at one bit per cell, so that a test covers 64 cells of a row at
// once.
class OccupancyBitmap {
public:
    explicit OccupancyBitmap(QRect area);

    QRect getArea() const { return m_area; }
    // Returns whether none of `cells` is occupied. `cells` must lie entirely within the area.
    bool isFree(QRect cells) const;
    void markOccupied(QRect cells);

private:
    // Calls `visit(wordIndex, mask)` for each word that overlaps `cells`. Stops and returns false
    // as soon as `visit` does.
    template <typename Visit>
    bool forEachWord(QRect cells, Visit visit) const;

    QRect m_area;
    std::size_t m_wordsPerRow;
    std::vector<quint64> m_words;
};

} // namespace keepsmith::generators::rooms
