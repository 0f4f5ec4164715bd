#pragma once

#include "model/grid/CellGeometry.h"

#include <QExplicitlySharedDataPointer>
#include <QMap>

#include <algorithm>

namespace keepsmith::model {

inline constexpr int chunkShift = 5;
inline constexpr int chunkSize = 1 << chunkShift; // In cells.

constexpr QPoint getChunkKey(QPoint cell)
{
    return {cell.x() >> chunkShift, cell.y() >> chunkShift};
}

// Returns the keys of the chunks that intersect `cells`.
constexpr QRect getChunkRange(QRect cells)
{
    return cells.isEmpty() ? QRect()
                           : QRect(getChunkKey(cells.topLeft()), getChunkKey(cells.bottomRight()));
}

constexpr QRect getChunkRect(QPoint key)
{
    return {key * chunkSize, QSize(chunkSize, chunkSize)};
}

// A sparse 2D map of chunks with two levels of copy-on-write: pages of chunks, and chunks. Copying
// the map is O(1), an edit copies one page and one chunk, and equal pointers imply equal content.
template <typename Chunk>
class ChunkMap {
public:
    bool isEmpty() const { return m_pages.isEmpty(); }

    const Chunk *find(QPoint key) const
    {
        const Page *page = findPage(getPageKey(key));
        return page ? page->findChunk(getSlotIndex(key)) : nullptr;
    }

    // Returns the chunk at `key` for writing. Creates it if it is missing, or detaches it if
    // shared.
    Chunk &getMutable(QPoint key)
    {
        return ensureUnique(ensureUnique(m_pages[getPageKey(key)]).nodes[getSlotIndex(key)]).chunk;
    }

    void remove(QPoint key)
    {
        auto &nodes = ensureUnique(m_pages[getPageKey(key)]).nodes;
        nodes[getSlotIndex(key)].reset();
        if (std::ranges::all_of(nodes, [](const auto &node) { return !node; }))
            m_pages.remove(getPageKey(key));
    }

    // Calls visit(key, chunk) for every chunk, in an order that depends only on the keys.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (auto page = m_pages.begin(); page != m_pages.end(); ++page)
            visitPage(*page.value(), getChunkKeys(page.key()), visit);
    }

    template <typename Visit>
    void forEachIn(QRect keys, Visit visit) const
    {
        if (keys.isEmpty() || isEmpty())
            return;
        const auto [top, left] = getPageKey(keys.topLeft());
        const auto [bottom, right] = getPageKey(keys.bottomRight());
        for (int row = top; row <= bottom; ++row) {
            for (auto page = m_pages.lowerBound({row, left});
                 page != m_pages.end() && page.key() <= PageKey{row, right}; ++page) {
                visitPage(*page.value(), keys & getChunkKeys(page.key()), visit);
            }
        }
    }

    // Calls visit(key, chunk, otherChunk) for each key whose chunk is not shared with `other`. One
    // of the two chunk pointers may be null.
    template <typename Visit>
    void forEachUnshared(const ChunkMap &other, Visit visit) const
    {
        const auto comparePages = [&](PageKey key, const Page *page, const Page *otherPage) {
            if (page == otherPage)
                return;
            forEachCell(getChunkKeys(key), [&](QPoint chunkKey) {
                const Chunk *a = page ? page->findChunk(getSlotIndex(chunkKey)) : nullptr;
                const Chunk *b = otherPage ? otherPage->findChunk(getSlotIndex(chunkKey)) : nullptr;
                if (a != b)
                    visit(chunkKey, a, b);
            });
        };
        for (auto it = m_pages.begin(); it != m_pages.end(); ++it)
            comparePages(it.key(), it.value().data(), other.findPage(it.key()));
        for (auto it = other.m_pages.begin(); it != other.m_pages.end(); ++it) {
            if (!findPage(it.key()))
                comparePages(it.key(), nullptr, it.value().data());
        }
    }

    bool operator==(const ChunkMap &other) const
    {
        bool isEqual = true;
        forEachUnshared(other, [&](QPoint, const Chunk *chunk, const Chunk *otherChunk) {
            isEqual = isEqual && chunk && otherChunk && *chunk == *otherChunk;
        });
        return isEqual;
    }

private:
    static constexpr int pageShift = 4;
    static constexpr int pageSize = 1 << pageShift; // In chunks.
    using PageKey = std::pair<int, int>;            // (row, column)

    struct Node : QSharedData {
        Chunk chunk{};
    };

    struct Page : QSharedData {
        std::array<QExplicitlySharedDataPointer<Node>, pageSize * pageSize> nodes;

        const Chunk *findChunk(int slotIndex) const
        {
            return nodes[slotIndex] ? &nodes[slotIndex]->chunk : nullptr;
        }
    };

    static PageKey getPageKey(QPoint key) { return {key.y() >> pageShift, key.x() >> pageShift}; }

    static QRect getChunkKeys(PageKey pageKey)
    {
        return {pageKey.second * pageSize, pageKey.first * pageSize, pageSize, pageSize};
    }

    static int getSlotIndex(QPoint key)
    {
        return (key.y() & (pageSize - 1)) * pageSize + (key.x() & (pageSize - 1));
    }

    template <typename T>
    static T &ensureUnique(QExplicitlySharedDataPointer<T> &pointer)
    {
        if (!pointer)
            pointer.reset(new T);
        pointer.detach();
        return *pointer;
    }

    template <typename Visit>
    static void visitPage(const Page &page, QRect keys, Visit &visit)
    {
        forEachCell(keys, [&](QPoint key) {
            if (const Chunk *chunk = page.findChunk(getSlotIndex(key)))
                visit(key, *chunk);
        });
    }

    const Page *findPage(PageKey key) const
    {
        const auto page = m_pages.constFind(key);
        return page == m_pages.constEnd() ? nullptr : page->data();
    }

    QMap<PageKey, QExplicitlySharedDataPointer<Page>> m_pages;
};

} // namespace keepsmith::model
