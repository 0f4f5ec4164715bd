#pragma once

#include "model/base/EnumNames.h"
#include "model/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRect>

#include <functional>
#include <memory>

namespace keepsmith::model {

// A value in a JSON document, with its path. Reading a value of the wrong type or range returns a
// safe default and records the document's first error, so callers can read all fields without
// branching and check for an error once at the end.
class JsonReader {
public:
    static Result<JsonReader> parse(const QByteArray &bytes, const QString &fileName);

    static JsonReader fromObject(const QJsonObject &object, const QString &name);

    JsonReader operator[](const char *key) const; // `key` must outlive the returned reader.
    JsonReader operator[](const QString &key) const;
    // Returns a reader for `value` with the same path and error state.
    JsonReader replaceValue(const QJsonValue &value) const { return {value, getPath(), m_error}; }
    bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue &getValue() const { return m_value; }

    // A missing array or object is read as empty.
    std::vector<JsonReader> readItems() const;
    QStringList readKeys() const;
    QJsonObject readObject() const;
    QStringList readStrings() const;
    // Reads an array of exactly `count` integers, or of any length if `count` is 0.
    std::vector<int> readIntegers(std::size_t count = 0) const;

    // A missing value is an error unless `fallback` is given.
    QString readString(const std::optional<QString> &fallback = {}) const;
    qint64 readInteger(qint64 minimum, qint64 maximum, std::optional<qint64> fallback = {}) const;
    double readNumber(std::optional<double> fallback = {}) const;
    bool readBool(bool fallback = false) const;
    QPoint readPoint() const;
    QPointF readPointF() const;
    QRect readRect() const;

    template <typename Enum, std::size_t Count>
    Enum readEnum(const EnumNames<Enum, Count> &names) const
    {
        const std::optional<Enum> value = names.findValue(readString());
        if (!value)
            reportExpected(names.getNames().join(" | "));
        return value.value_or(Enum());
    }

    // Reports a key that is not in the space-separated `allowedKeys`, so that a misspelled key is
    // not treated as an omitted one.
    void rejectUnknownKeys(const QString &allowedKeys) const;
    void reportExpected(const QString &expectedText) const;
    // Reports `cause`, which is a complete sentence, after the path.
    void reportInvalid(const QString &cause) const;
    void reportError(const QString &message) const;
    bool hasFailed() const { return m_error->has_value(); }

    Error getError() const { return m_error->value_or(LocatedError()).error; }
    // Returns the path of the first error, such as "layers[2].width" for a reader without a name.
    QString getErrorPath() const { return m_error->value_or(LocatedError()).path; }

    Status toStatus() const { return hasFailed() ? getError() : Status(); }

    // Returns `value`, or the first error anywhere in the document.
    template <typename T>
    Result<T> toResult(T value) const
    {
        if (hasFailed())
            return getError();
        return value;
    }

private:
    struct LocatedError {
        Error error;
        QString path;
    };

    JsonReader(QJsonValue value, QString path, std::shared_ptr<std::optional<LocatedError>> error);

    QString getPath() const;

    QJsonValue m_value;
    // The last key is appended to the path lazily, because most values never need their path.
    QString m_path;
    const char *m_key = nullptr;
    std::shared_ptr<std::optional<LocatedError>> m_error;
};

QJsonArray toJson(QPoint point);
QJsonArray toJson(QPointF point);
QJsonArray toJson(QRect rect); // x, y, width, height

template <typename List, typename Convert>
QJsonArray toJsonArray(const List &list, Convert convert)
{
    QJsonArray array;
    for (const auto &item : list)
        array.append(convert(item));
    return array;
}

// Returns the array of `makeItem(index)` for `count` indices. Long arrays are built in parallel.
QJsonArray buildJsonArray(qsizetype count, const std::function<QJsonValue(qsizetype)> &makeItem);

// Returns `object` without the space-separated `keys`.
QJsonObject removeKeys(QJsonObject object, const char *keys);

// Inserts `value`, or removes `key` if `value` equals `defaultValue`.
void insertUnlessDefault(QJsonObject &object, const char *key, const QJsonValue &value,
                         const QJsonValue &defaultValue);

// Formats `object` with one line for each key, and one for each item of an array of objects. The
// output is compact and produces small diffs.
QByteArray formatReadableJson(const QJsonObject &object);

} // namespace keepsmith::model
