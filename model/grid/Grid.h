#pragma once

#include "model/grid/ChunkMap.h"
#include "model/grid/Patch.h"

#include <cstring>

namespace keepsmith::model {

// A sparse, copy-on-write grid with a value for every cell. A cell that holds T{} is empty, and a
// chunk of empty cells takes no memory.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(const Grid &other);
    Grid(Grid &&other) noexcept = default;
    Grid &operator=(const Grid &other);
    Grid &operator=(Grid &&other) noexcept;
    ~Grid();

    bool isEmpty() const { return m_chunks.isEmpty(); }

    T at(QPoint cell) const
    {
        const Chunk *chunk = m_chunks.find(getChunkKey(cell));
        return chunk ? chunk->values[getIndex(cell)] : T{};
    }

    void set(QPoint cell, const T &value)
    {
        if (at(cell) != value)
            fill(makeCellRect(cell), value);
    }

    void fill(QRect area, const T &value);

    Patch<T> read(QRect area) const;

    // Copies `patch` into the grid. Chunks whose content does not change stay shared.
    void write(const Patch<T> &patch);

    // Calls visit(cell, value) for each non-empty cell in `area`.
    template <typename Visit>
    void forEachIn(QRect area, Visit visit) const
    {
        m_chunks.forEachIn(getChunkRange(area), [&](QPoint key, const Chunk &chunk) {
            chunk.visitCells(area & getChunkRect(key), visit);
        });
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        m_chunks.forEach(
            [&](QPoint key, const Chunk &chunk) { chunk.visitCells(getChunkRect(key), visit); });
    }

    // Like forEachIn(), but visits only every `step`th row and column, counted from `origin`, which
    // must not lie below or to the right of the top left cell of `area`.
    template <typename Visit>
    void forEachSampled(QRect area, QPoint origin, int step, Visit visit) const
    {
        const auto alignToStep = [step](int start, int base) {
            return base + (start - base + step - 1) / step * step;
        };
        m_chunks.forEachIn(getChunkRange(area), [&](QPoint key, const Chunk &chunk) {
            const QRect clippedArea = area & getChunkRect(key);
            for (int y = alignToStep(clippedArea.top(), origin.y()); y <= clippedArea.bottom();
                 y += step) {
                for (int x = alignToStep(clippedArea.left(), origin.x()); x <= clippedArea.right();
                     x += step) {
                    if (const T &value = chunk.values[getIndex({x, y})]; value != T{})
                        visit(QPoint(x, y), value);
                }
            }
        });
    }

    // Returns the rectangles of the non-empty chunks that intersect `area`.
    QList<QRect> getChunkRects(QRect area = maxLevelBounds) const;

    QRect getBounds() const { return getBoundingRect(findDifferences({})); }

    // Returns the rectangles of the chunks that are not shared with `other`. Compares no cells.
    QList<QRect> findUnsharedChunks(const Grid &other) const;

    // Returns for each chunk the bounding rectangle of the cells that differ from `other`, if any.
    QList<QRect> findDifferences(const Grid &other) const;

    bool operator==(const Grid &other) const;

private:
    struct Chunk {
        std::array<T, chunkSize * chunkSize> values{};
        int filledCount = 0;

        void setValue(int index, const T &value)
        {
            filledCount += int(value != T{}) - int(values[index] != T{});
            values[index] = value;
        }

        void updateFilledCount()
        {
            int count = 0;
            for (const T &value : values)
                count += value != T{};
            filledCount = count;
        }

        template <typename Visit>
        void visitCells(QRect clippedArea, Visit &visit) const
        {
            forEachCell(clippedArea, [&](QPoint cell) {
                if (const T &value = values[getIndex(cell)]; value != T{})
                    visit(cell, value);
            });
        }

        bool operator==(const Chunk &) const = default;
    };

    static inline const Chunk emptyChunk{};

    static int getIndex(QPoint cell)
    {
        return (cell.y() & (chunkSize - 1)) * chunkSize + (cell.x() & (chunkSize - 1));
    }

    static bool matchesPatch(const Chunk *chunk, const Patch<T> &patch, QRect clippedArea)
    {
        for (QPoint cell = clippedArea.topLeft(); cell.y() <= clippedArea.bottom(); ++cell.ry()) {
            if (!areEqual(&patch[cell], &(chunk ? *chunk : emptyChunk).values[getIndex(cell)],
                          clippedArea.width()))
                return false;
        }
        return true;
    }

    // std::equal() uses memcmp() only for scalar types.
    static bool areEqual(const T *a, const T *b, int count)
    {
        if constexpr (std::has_unique_object_representations_v<T>)
            return std::memcmp(a, b, count * sizeof(T)) == 0;
        else
            return std::equal(a, a + count, b);
    }

    ChunkMap<Chunk> m_chunks;
};

// Defined outside the class, and so not inline: with an `extern template` declaration for T, they
// are compiled once rather than in every translation unit.

template <typename T>
Grid<T>::Grid(const Grid &other) = default;

template <typename T>
Grid<T> &Grid<T>::operator=(const Grid &other) = default;

template <typename T>
Grid<T> &Grid<T>::operator=(Grid &&other) noexcept = default;

template <typename T>
Grid<T>::~Grid() = default;

template <typename T>
bool Grid<T>::operator==(const Grid &other) const = default;

template <typename T>
void Grid<T>::fill(QRect area, const T &value)
{
    forEachCell(getChunkRange(area), [&](QPoint key) {
        if (value == T{} && !m_chunks.find(key))
            return;
        Chunk &chunk = m_chunks.getMutable(key);
        forEachCell(area & getChunkRect(key),
                    [&](QPoint cell) { chunk.setValue(getIndex(cell), value); });
        if (chunk.filledCount == 0)
            m_chunks.remove(key);
    });
}

template <typename T>
Patch<T> Grid<T>::read(QRect area) const
{
    Patch<T> patch(area);
    m_chunks.forEachIn(getChunkRange(area), [&](QPoint key, const Chunk &chunk) {
        const QRect clippedArea = area & getChunkRect(key);
        for (QPoint cell = clippedArea.topLeft(); cell.y() <= clippedArea.bottom(); ++cell.ry())
            std::copy_n(&chunk.values[getIndex(cell)], clippedArea.width(), &patch[cell]);
    });
    return patch;
}

template <typename T>
void Grid<T>::write(const Patch<T> &patch)
{
    forEachCell(getChunkRange(patch.getArea()), [&](QPoint key) {
        const QRect clippedArea = patch.getArea() & getChunkRect(key);
        if (matchesPatch(m_chunks.find(key), patch, clippedArea))
            return;
        Chunk &chunk = m_chunks.getMutable(key);
        for (QPoint cell = clippedArea.topLeft(); cell.y() <= clippedArea.bottom(); ++cell.ry())
            std::copy_n(&patch[cell], clippedArea.width(), &chunk.values[getIndex(cell)]);
        chunk.updateFilledCount();
        if (chunk.filledCount == 0)
            m_chunks.remove(key);
    });
}

template <typename T>
QList<QRect> Grid<T>::getChunkRects(QRect area) const
{
    QList<QRect> areas;
    m_chunks.forEachIn(getChunkRange(area),
                       [&](QPoint key, const Chunk &) { areas.append(getChunkRect(key)); });
    return areas;
}

template <typename T>
QList<QRect> Grid<T>::findUnsharedChunks(const Grid &other) const
{
    QList<QRect> areas;
    m_chunks.forEachUnshared(other.m_chunks,
                             [&](QPoint key, auto, auto) { areas.append(getChunkRect(key)); });
    return areas;
}

template <typename T>
QList<QRect> Grid<T>::findDifferences(const Grid &other) const
{
    QList<QRect> areas;
    m_chunks.forEachUnshared(other.m_chunks, [&](QPoint key, const Chunk *a, const Chunk *b) {
        QRect area;
        const QRect chunkRect = getChunkRect(key);
        for (QPoint rowStart = chunkRect.topLeft(); rowStart.y() <= chunkRect.bottom();
             ++rowStart.ry()) {
            const T *rowValues = &(a ? *a : emptyChunk).values[getIndex(rowStart)];
            const T *otherRowValues = &(b ? *b : emptyChunk).values[getIndex(rowStart)];
            int firstColumn = 0;
            int lastColumn = chunkSize - 1;
            while (firstColumn <= lastColumn
                   && rowValues[firstColumn] == otherRowValues[firstColumn])
                ++firstColumn;
            while (firstColumn < lastColumn && rowValues[lastColumn] == otherRowValues[lastColumn])
                --lastColumn;
            if (firstColumn <= lastColumn)
                area |= QRect(rowStart + QPoint(firstColumn, 0), rowStart + QPoint(lastColumn, 0));
        }
        if (!area.isEmpty())
            areas.append(area);
    });
    return areas;
}

} // namespace keepsmith::model
