#pragma once

#include "model/grid/ChunkMap.h"
#include "model/grid/Id.h"

#include <vector>

namespace keepsmith::model {

// A set of entities, indexed by id and by position. T must have an `id` and a getFootprint() that
// returns the rectangles it covers. Any modification invalidates pointers into the store.
template <typename T>
class EntityStore {
public:
    // An entry of the spatial index. Its bounds reject most entities without a lookup by id.
    struct IndexEntry {
        Id<T> id;
        QRect bounds; // Encloses the footprint rectangles that intersect the chunk.
    };

    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }

    const T *find(Id<T> id) const { return findInBucket(m_buckets.find(getBucketKey(id)), id); }

    // Requires an entity with `id` to exist.
    const T &operator[](Id<T> id) const { return *find(id); }

    void insertOrReplace(T entity);

    void remove(Id<T> id);

    // Returns all entities, sorted by id.
    std::vector<const T *> getAll() const;

    // Returns the entities whose footprints intersect `area`, sorted by id.
    std::vector<const T *> findIntersecting(QRect area) const;

    // Returns the entities of either store that are missing or different in the other. A modified
    // entity appears twice, once in each version.
    std::vector<const T *> findDifferences(const EntityStore &other) const;

    bool operator==(const EntityStore &other) const;

private:
    using Bucket = std::vector<T>; // Sorted by id.

    // A key outside maxLevelBounds, for entities too large to be indexed in every chunk they cover.
    static constexpr QPoint oversizedKey{1 << 20, 1 << 20};

    // A bucket holds 32 ids. The buckets fill one column of pages, so that ChunkMap::forEach()
    // visits them in ascending order.
    static QPoint getBucketKey(Id<T> id) { return {(id.value >> 5) & 15, id.value >> 9}; }

    static const T *findInBucket(const Bucket *bucket, Id<T> id)
    {
        if (!bucket)
            return nullptr;
        const auto it = std::ranges::lower_bound(*bucket, id, {}, &T::id);
        return it != bucket->end() && it->id == id ? &*it : nullptr;
    }

    template <typename Visit>
    static void forEachCoveredChunk(const T &entity, Visit visit)
    {
        for (const QRect rect : entity.getFootprint()) {
            const QRect keys = getChunkRange(rect);
            const bool isOversized = qint64(keys.width()) * keys.height() > 1024;
            forEachCell(isOversized ? makeCellRect(oversizedKey) : keys,
                        [&](QPoint key) { visit(key, rect); });
        }
    }

    template <typename List, typename IdProjection>
    static void eraseEntry(ChunkMap<List> &map, QPoint key, Id<T> id, IdProjection idProjection)
    {
        List &list = map.getMutable(key);
        const auto [first, last] = std::ranges::equal_range(list, id, {}, idProjection);
        list.erase(first, last);
        if (list.empty())
            map.remove(key);
    }

    ChunkMap<Bucket> m_buckets;
    ChunkMap<std::vector<IndexEntry>> m_spatialIndex;
    int m_size = 0;
};

// Defined outside the class for `extern template`, as in Grid.h.

template <typename T>
bool EntityStore<T>::operator==(const EntityStore &other) const
{
    return m_buckets == other.m_buckets;
}

template <typename T>
void EntityStore<T>::insertOrReplace(T entity)
{
    remove(entity.id);
    forEachCoveredChunk(entity, [&](QPoint key, QRect rect) {
        auto &entries = m_spatialIndex.getMutable(key);
        const auto it = std::ranges::lower_bound(entries, entity.id, {}, &IndexEntry::id);
        if (it == entries.end() || it->id != entity.id)
            entries.insert(it, {entity.id, rect});
        else
            it->bounds |= rect;
    });
    Bucket &bucket = m_buckets.getMutable(getBucketKey(entity.id));
    const auto it = std::ranges::lower_bound(bucket, entity.id, {}, &T::id);
    bucket.insert(it, std::move(entity));
    ++m_size;
}

template <typename T>
void EntityStore<T>::remove(Id<T> id)
{
    const T *entity = find(id);
    if (!entity)
        return;
    forEachCoveredChunk(
        *entity, [&](QPoint key, QRect) { eraseEntry(m_spatialIndex, key, id, &IndexEntry::id); });
    eraseEntry(m_buckets, getBucketKey(id), id, &T::id);
    --m_size;
}

template <typename T>
std::vector<const T *> EntityStore<T>::getAll() const
{
    std::vector<const T *> entities;
    entities.reserve(m_size);
    m_buckets.forEach([&](QPoint, const Bucket &bucket) {
        for (const T &entity : bucket)
            entities.push_back(&entity);
    });
    return entities;
}

template <typename T>
std::vector<const T *> EntityStore<T>::findIntersecting(QRect area) const
{
    std::vector<Id<T>> ids;
    const auto collectIds = [&](QPoint, const std::vector<IndexEntry> &entries) {
        for (const IndexEntry &entry : entries) {
            if (entry.bounds.intersects(area))
                ids.push_back(entry.id);
        }
    };
    if (const auto *oversizedEntries = m_spatialIndex.find(oversizedKey))
        collectIds(oversizedKey, *oversizedEntries);
    m_spatialIndex.forEachIn(getChunkRange(area), collectIds);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());

    std::vector<const T *> entities;
    for (const Id<T> id : ids) {
        const T *entity = find(id);
        if (std::ranges::any_of(entity->getFootprint(),
                                [&](QRect rect) { return rect.intersects(area); })) {
            entities.push_back(entity);
        }
    }
    return entities;
}

template <typename T>
std::vector<const T *> EntityStore<T>::findDifferences(const EntityStore &other) const
{
    std::vector<const T *> entities;
    const auto collectDifferences = [&](const Bucket *bucket, const Bucket *otherBucket) {
        if (!bucket)
            return;
        for (const T &entity : *bucket) {
            if (const T *counterpart = findInBucket(otherBucket, entity.id);
                !counterpart || *counterpart != entity)
                entities.push_back(&entity);
        }
    };
    m_buckets.forEachUnshared(other.m_buckets, [&](QPoint, const Bucket *a, const Bucket *b) {
        collectDifferences(a, b);
        collectDifferences(b, a);
    });
    return entities;
}

} // namespace keepsmith::model
