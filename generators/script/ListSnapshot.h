#pragma once

#include "model/grid/EntityStore.h"

#include <QJsonValue>
#include <QVariant>

#include <functional>

namespace keepsmith::generators {

// The state of a list at the time a script read it. Items are converted only when the script
// accesses them.
struct ListSnapshot {
    int size = 0;
    std::function<QJsonValue(int index)> getItem;
};

template <typename T, typename Convert>
ListSnapshot makeListSnapshot(const QList<T> &items, Convert convert)
{
    return {int(items.size()),
            [items, convert](int index) -> QJsonValue { return convert(items[index]); }};
}

// Provides indexed access, in id order, to successive versions of an EntityStore. The cost of
// switching to another version is proportional to the number of changed entities.
template <typename T>
class StoreIndex {
public:
    // `convert` takes a `const T *`. The snapshot must not be read after this index is destroyed.
    template <typename Convert>
    ListSnapshot makeSnapshot(const EntityStore<T> &store, Convert convert)
    {
        return {store.size(), [this, store, convert](int index) -> QJsonValue {
                    updateIds(store);
                    return convert(store.find(m_ids[index]));
                }};
    }

private:
    void updateIds(const EntityStore<T> &store)
    {
        for (const T *changedEntity : store.findDifferences(m_store)) {
            const auto position = std::ranges::lower_bound(m_ids, changedEntity->id);
            const bool isListed = position != m_ids.end() && *position == changedEntity->id;
            const bool isStored = store.find(changedEntity->id) != nullptr;
            if (isStored && !isListed)
                m_ids.insert(position, changedEntity->id);
            else if (isListed && !isStored)
                m_ids.erase(position);
        }
        m_store = store;
    }

    EntityStore<T> m_store;
    // The ids in m_store, in ascending order. A QList erases at either end in constant time.
    QList<Id<T>> m_ids;
};

} // namespace keepsmith::generators
