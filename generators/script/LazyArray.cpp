#include "generators/script/LazyArray.h"

#include "generators/script/ListSnapshot.h"

#include <QJsonArray>

namespace keepsmith::generators {

namespace {

// The proxy serves `length` and a few indexes from the snapshot. Any other operation first loads
// every item into the target array, and is then forwarded to it.
constexpr auto lazyArraySource = R"js(
(reader => {
    const maxCachedItemCount = 16;
    const targetKey = Symbol();
    const applyFunction = Reflect.apply;
    const unwrapProxy = value => Array.isArray(value) && value[targetKey] || value;

    // Returns a wrapper of `method` that passes a lazy array's target instead of its proxy.
    const adaptMethod = method => function (...values) {
        const operands = [this, ...values];
        const targets = operands.map(unwrapProxy);
        const result = applyFunction(method, targets[0], targets.slice(1));
        const index = targets.indexOf(result);
        return index < 0 ? result : operands[index];
    };
    // In Qt's engine, these functions bypass a proxy's traps, or call array methods that do.
    for (const [owner, names] of [[Function.prototype, ["apply", "bind", "call"]],
                                  [Reflect, ["apply", "construct"]],
                                  [Object, ["freeze", "isFrozen", "seal", "isSealed"]]]) {
        for (const name of names)
            owner[name] = adaptMethod(owner[name]);
    }
    Object.defineProperty(Array, Symbol.hasInstance,
                          {value: adaptMethod(Array[Symbol.hasInstance])});

    return (snapshot, mapItem = item => item) => {
        const size = reader.getSize(snapshot);
        const array = [];
        let cachedItems = []; // [{index, item}], or null once the array is loaded.

        const loadArray = () => {
            if (!cachedItems)
                return;
            reader.getItems(snapshot, 0, size).forEach(item => array.push(mapItem(item)));
            cachedItems.forEach(entry => { array[entry.index] = entry.item; });
            cachedItems = null;
        };
        const readItem = index => {
            let entry = cachedItems.find(candidate => candidate.index === index);
            if (!entry) {
                entry = {index, item: mapItem(reader.getItems(snapshot, index, 1)[0])};
                cachedItems.push(entry);
            }
            return entry.item;
        };

        const handler = {
            get(target, key) {
                if (cachedItems && typeof key === "string") {
                    if (key === "length")
                        return size;
                    const index = key >>> 0;
                    if (String(index) === key && cachedItems.length < maxCachedItemCount)
                        return index < size ? readItem(index) : undefined;
                }
                loadArray();
                const value = array[key];
                if (typeof value === "function" && key !== "constructor"
                    && value === Array.prototype[key])
                    return adaptMethod(value);
                if (value !== undefined)
                    return value;
                // Qt's JSON.stringify and toString do not recognize the proxy as an array.
                if (key === "toJSON")
                    return () => array;
                if (key === Symbol.toStringTag)
                    return "Array";
                return key === targetKey ? array : undefined;
            },
            set(target, key, value) {
                loadArray();
                return Reflect.set(array, key, value);
            },
        };
        for (const trap of ["has", "deleteProperty", "defineProperty", "ownKeys",
                            "getOwnPropertyDescriptor", "preventExtensions"]) {
            handler[trap] = (...values) => {
                loadArray();
                return Reflect[trap](...values);
            };
        }
        return new Proxy(array, handler);
    };
})
)js";

} // namespace

class SnapshotReader : public QObject {
    Q_OBJECT

public:
    explicit SnapshotReader(QJSEngine &engine) : QObject(&engine), m_engine(engine) {}

    Q_INVOKABLE int getSize(const QVariant &snapshot) const
    {
        return snapshot.value<ListSnapshot>().size;
    }

    Q_INVOKABLE QJSValue getItems(const QVariant &snapshot, int firstIndex, int count) const
    {
        const auto list = snapshot.value<ListSnapshot>();
        QJsonArray items;
        for (int index = firstIndex; index < firstIndex + count; ++index)
            items.append(list.getItem(index));
        return m_engine.toScriptValue(items);
    }

private:
    QJSEngine &m_engine;
};

QJSValue makeLazyArrayFactory(ScriptEngine &engine)
{
    return engine.evaluate(lazyArraySource)
        .call({engine.newQObject(engine.createHost<SnapshotReader>())});
}

} // namespace keepsmith::generators

#include "LazyArray.moc"
