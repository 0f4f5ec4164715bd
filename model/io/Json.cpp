#include "model/io/Json.h"

#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/io/Limits.h"

#include <QJsonDocument>
#include <QtConcurrentMap>

#include <cmath>

namespace keepsmith::model {

namespace {

// Far larger than any level, and small enough that the sum of two coordinates cannot overflow.
constexpr int maxCoordinate = 1 << 29;

QByteArray formatCompactJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

// Returns `value` in JavaScript notation, truncated for an error message.
QString formatJsonValue(const QJsonValue &value)
{
    constexpr qsizetype maxLength = 80;
    if (value.isUndefined())
        return "undefined";
    if (const double number = value.toDouble(); !std::isfinite(number))
        return std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
    const QString text = QString::fromUtf8(formatCompactJson(value));
    return text.size() > maxLength ? text.first(maxLength) + "…" : text;
}

QString appendKeyToPath(const QString &path, const QString &key)
{
    return path.isEmpty() || path.endsWith(' ') ? path + key : path + '.' + key;
}

} // namespace

JsonReader::JsonReader(QJsonValue value, QString path,
                       std::shared_ptr<std::optional<LocatedError>> error)
    : m_value(std::move(value))
    , m_path(std::move(path))
    , m_error(std::move(error))
{
}

Result<JsonReader> JsonReader::parse(const QByteArray &bytes, const QString &fileName)
{
    if (const Status sizeStatus = checkJsonSize(bytes); !sizeStatus)
        return Error{fileName + ": " + sizeStatus.error().message};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return Error{Tr::tr("%1, line %2: %3.")
                         .arg(fileName, QString::number(bytes.left(error.offset).count('\n') + 1),
                              error.errorString())};
    }
    return fromObject(document.object(), fileName);
}

JsonReader JsonReader::fromObject(const QJsonObject &object, const QString &name)
{
    return {object, name.isEmpty() ? name : name + ": ",
            std::make_shared<std::optional<LocatedError>>()};
}

JsonReader JsonReader::operator[](const char *key) const
{
    JsonReader child(readObject().value(QLatin1String(key)), getPath(), m_error);
    child.m_key = key;
    return child;
}

JsonReader JsonReader::operator[](const QString &key) const
{
    return {readObject().value(key), appendKeyToPath(getPath(), key), m_error};
}

QString JsonReader::getPath() const
{
    return m_key ? appendKeyToPath(m_path, QString::fromLatin1(m_key)) : m_path;
}

std::vector<JsonReader> JsonReader::readItems() const
{
    if (isPresent() && !m_value.isArray())
        reportExpected(Tr::tr("a list"));
    std::vector<JsonReader> items;
    const QJsonArray array = m_value.toArray();
    const QString pathPrefix = array.isEmpty() ? QString() : getPath() + '[';
    items.reserve(array.size());
    for (const QJsonValueConstRef item : array)
        items.push_back({item, pathPrefix + QString::number(items.size()) + ']', m_error});
    return items;
}

QStringList JsonReader::readKeys() const
{
    return readObject().keys();
}

QJsonObject JsonReader::readObject() const
{
    if (isPresent() && !m_value.isObject())
        reportExpected(Tr::tr("an object"));
    return m_value.toObject();
}

QStringList JsonReader::readStrings() const
{
    QStringList strings;
    for (const JsonReader &item : readItems())
        strings.append(item.readString());
    return strings;
}

std::vector<int> JsonReader::readIntegers(std::size_t count) const
{
    const QJsonArray array = m_value.toArray();
    std::vector<int> numbers;
    for (const QJsonValueConstRef item : array) {
        const qint64 number = item.toInteger(maxCoordinate + 1);
        if (number >= -maxCoordinate && number <= maxCoordinate)
            numbers.push_back(int(number));
    }
    if ((isPresent() && !m_value.isArray()) || std::ssize(numbers) != array.size()) {
        reportExpected(
            Tr::tr("a list of whole numbers from %1 to %2").arg(-maxCoordinate).arg(maxCoordinate));
        return std::vector<int>(count);
    }
    if (count != 0 && numbers.size() != count) {
        reportExpected(Tr::tr("a list of length %1").arg(count));
        return std::vector<int>(count);
    }
    return numbers;
}

QString JsonReader::readString(const std::optional<QString> &fallback) const
{
    if (!isPresent() && fallback)
        return *fallback;
    if (!m_value.isString())
        reportExpected(Tr::tr("text"));
    return m_value.toString();
}

qint64 JsonReader::readInteger(qint64 minimum, qint64 maximum, std::optional<qint64> fallback) const
{
    if (!isPresent() && fallback)
        return *fallback;
    const qint64 value = m_value.toInteger(minimum - 1);
    if (value >= minimum && value <= maximum)
        return value;
    reportExpected(Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
    return minimum;
}

double JsonReader::readNumber(std::optional<double> fallback) const
{
    if (!isPresent() && fallback)
        return *fallback;
    if (m_value.isDouble() && std::isfinite(m_value.toDouble()))
        return m_value.toDouble();
    reportExpected(Tr::tr("a number"));
    return 0;
}

bool JsonReader::readBool(bool fallback) const
{
    if (isPresent() && !m_value.isBool())
        reportExpected("true | false");
    return m_value.toBool(fallback);
}

QPoint JsonReader::readPoint() const
{
    const std::vector<int> numbers = readIntegers(2);
    return {numbers[0], numbers[1]};
}

QPointF JsonReader::readPointF() const
{
    const std::vector<JsonReader> numbers = readItems();
    if (numbers.size() == 2)
        return {numbers[0].readNumber(), numbers[1].readNumber()};
    reportExpected(Tr::tr("a list of length %1").arg(2));
    return {};
}

QRect JsonReader::readRect() const
{
    const std::vector<int> numbers = readIntegers(4);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

void JsonReader::rejectUnknownKeys(const QString &allowedKeys) const
{
    const QStringList keyList = allowedKeys.split(' ');
    for (const QString &key : readKeys()) {
        if (!keyList.contains(key))
            reportError(Tr::tr("%1 has no key “%2”. It can have: %3.")
                            .arg(getPath().endsWith(": ") ? getPath().chopped(2) : getPath(), key,
                                 keyList.join(", ")));
    }
}

void JsonReader::reportInvalid(const QString &cause) const
{
    reportError(getPath() + ": " + cause);
}

void JsonReader::reportExpected(const QString &expectedText) const
{
    if (!hasFailed()) {
        reportError(Tr::tr("%1 must be %2, got %3.")
                        .arg(getPath(), expectedText, formatJsonValue(m_value)));
    }
}

void JsonReader::reportError(const QString &message) const
{
    if (!hasFailed())
        *m_error = LocatedError{{message}, getPath()};
}

QJsonArray toJson(QPoint point)
{
    return {point.x(), point.y()};
}

QJsonArray toJson(QPointF point)
{
    return {point.x(), point.y()};
}

QJsonArray toJson(QRect rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

QJsonObject removeKeys(QJsonObject object, const char *keys)
{
    for (const QLatin1String key : QLatin1String(keys).tokenize(u' '))
        object.remove(key);
    return object;
}

void insertUnlessDefault(QJsonObject &object, const char *key, const QJsonValue &value,
                         const QJsonValue &defaultValue)
{
    object.insert(QLatin1String(key), value == defaultValue ? QJsonValue::Undefined : value);
}

QJsonArray buildJsonArray(qsizetype count, const std::function<QJsonValue(qsizetype)> &makeItem)
{
    constexpr qsizetype minParallelCount = 200;
    std::vector<QJsonValue> items(count);
    const auto buildItem = [&](QJsonValue &item) { item = makeItem(&item - items.data()); };
    if (count >= minParallelCount)
        QtConcurrent::blockingMap(getWorkerPool(), items, buildItem);
    else
        std::ranges::for_each(items, buildItem);
    return toJsonArray(items, std::identity());
}

QByteArray formatReadableJson(const QJsonObject &object)
{
    QByteArrayList lines;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QJsonArray list = entry.value().toArray();
        QByteArray line = "  " + formatCompactJson(entry.key()) + ": ";
        if (!list.isEmpty() && list.first().isObject()) {
            QByteArrayList items;
            for (const QJsonValueConstRef item : list)
                items.append(formatCompactJson(item));
            line += "[\n    " + items.join(",\n    ") + "\n  ]";
        } else {
            line += formatCompactJson(entry.value());
        }
        lines.append(line);
    }
    return "{\n" + lines.join(",\n") + "\n}\n";
}

} // namespace keepsmith::model
