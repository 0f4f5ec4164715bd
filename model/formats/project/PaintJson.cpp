#include "model/formats/project/PaintJson.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/formats/project/GridEntry.h"

#include <span>

namespace keepsmith::model {

namespace {

constexpr int maxChunksInJson = 64;

// Encodes a value as a fixed number of integers, each below its entry in `limits`.
template <typename T>
struct JsonCodec;

template <>
struct JsonCodec<Cell> {
    static constexpr std::array limits{maxMaterials, 16};
    static std::array<int, 2> encode(Cell cell) { return {int(cell.material), cell.cutSides}; }
    static Cell decode(std::span<const int> numbers)
    {
        return {Material(numbers[0]), quint8(numbers[1])};
    }
};

template <>
struct JsonCodec<Tile> {
    static constexpr std::array limits{Tile::maxTilesets, Tile::maxTiles, 16};
    static std::array<int, 3> encode(Tile tile)
    {
        const bool hasRotation120 = (tile.getFlags() & Tile::rotation120Bit) != 0;
        return {tile.getTilesetIndex(), tile.getId(),
                int(tile.getFlags() >> 29) + (hasRotation120 ? 8 : 0)};
    }
    static Tile decode(std::span<const int> numbers)
    {
        const quint32 flags =
            quint32(numbers[2]) << 29 | (numbers[2] >= 8 ? Tile::rotation120Bit : 0);
        return numbers[0] < 0 ? Tile() : Tile(numbers[0], numbers[1]).copyWithFlags(flags);
    }
};

template <>
struct JsonCodec<Pin> {
    static constexpr std::array limits{Tile::maxTilesets,
                                       Tile::maxTiles,
                                       16,
                                       maxMaterials,
                                       255,
                                       255,
                                       255,
                                       255,
                                       255,
                                       255,
                                       255,
                                       255};

    static std::array<int, 12> encode(const Pin &pin)
    {
        std::array<int, 12> numbers{};
        std::ranges::copy(JsonCodec<Tile>::encode(pin.tile), numbers.begin());
        numbers[3] = int(pin.pattern.material);
        std::ranges::copy(pin.pattern.labels, numbers.begin() + 4);
        return numbers;
    }

    static Pin decode(std::span<const int> numbers)
    {
        Pin pin{JsonCodec<Tile>::decode(numbers), {Material(numbers[3])}};
        std::copy_n(numbers.begin() + 4, 8, pin.pattern.labels.begin());
        return pin;
    }
};

template <typename T>
bool isValidEncoding(std::span<const int> numbers)
{
    // A pin can have a null tile, whose tileset index is -1.
    return std::ranges::equal(numbers, JsonCodec<T>::limits, [](int n, int limit) {
        return n >= (std::is_same_v<T, Pin> && limit == Tile::maxTilesets ? -1 : 0) && n < limit;
    });
}

// Reports that `json` is not the encoding of a `T`.
template <typename T>
void reportInvalidEncoding(const JsonReader &json)
{
    QStringList maxima;
    for (const int limit : JsonCodec<T>::limits)
        maxima.append(QString::number(limit - 1));
    json.reportExpected(
        Tr::tr("a list of non-negative whole numbers with the maxima [%1]").arg(maxima.join(", ")));
}

// A row is x and y, followed by the length and the 1-based value index of each run. The value index
// 0 is a gap.
template <typename T>
QJsonObject serializeGrid(const Grid<T> &grid, const ArchiveContext &context)
{
    QList<QRect> chunks = grid.findUnsharedChunks({});
    std::ranges::sort(chunks, {}, [](QRect chunk) { return std::pair(chunk.y(), chunk.x()); });
    if (chunks.size() > maxChunksInJson)
        return {{"entry", context.addGrid(compressGrid(grid, chunks))}, {"chunks", chunks.size()}};

    struct Row {
        int endX;
        std::vector<int> numbers;
    };
    std::map<decltype(JsonCodec<T>::encode({})), int> valueIndices;
    std::map<int, Row> rows;
    QJsonArray values;

    for (const QRect chunk : chunks) {
        grid.forEachIn(chunk, [&](QPoint cell, const T &value) {
            const auto [it, isNew] =
                valueIndices.try_emplace(JsonCodec<T>::encode(value), int(valueIndices.size()) + 1);
            if (isNew)
                values.append(toJsonArray(it->first, std::identity()));
            auto &[endX, numbers] = rows[cell.y()];
            if (numbers.empty())
                numbers = {cell.x(), cell.y()};
            else if (endX < cell.x())
                numbers.insert(numbers.end(), {cell.x() - endX, 0});
            if (numbers.size() > 2 && numbers.back() == it->second)
                ++numbers[numbers.size() - 2];
            else
                numbers.insert(numbers.end(), {1, it->second});
            endX = cell.x() + 1;
        });
    }
    if (rows.empty())
        return {};
    return {{"values", values}, {"rows", toJsonArray(rows, [](const auto &row) {
                                     return toJsonArray(row.second.numbers, std::identity());
                                 })}};
}

template <typename T>
Grid<T> readGridEntry(const JsonReader &json, const ArchiveContext &context)
{
    const QString name = json["entry"].readString();
    const Result<QByteArray> bytes = context.readEntry(name);
    const std::optional<Grid<T>> grid =
        bytes ? decompressGrid<T>(*bytes, json["chunks"].readInteger(1, INT_MAX)) : std::nullopt;
    const QString error =
        bytes ? Tr::tr("“%1” in the archive is damaged.").arg(name) : bytes.error().message;
    if (!grid)
        context.losses ? context.losses->append(error) : json.reportError(error);
    return grid.value_or(Grid<T>());
}

// Writes the runs of one row to `grid`. `numbers` refers to `values` by index.
template <typename T>
Status decodeGridRow(Grid<T> &grid, const std::vector<int> &numbers, const std::vector<T> &values)
{
    if (numbers.size() < 4 || numbers.size() % 2 != 0) {
        return Error{
            Tr::tr("A row must have an even length of at least 4, got %1.").arg(numbers.size())};
    }
    QPoint cell(numbers[0], numbers[1]);
    for (std::size_t i = 2; i < numbers.size(); i += 2) {
        const QRect run(cell, QSize(numbers[i], 1));
        const int valueIndex = numbers[i + 1];
        if (Status status = checkFieldArea("run", run, maxPaintBounds); !status)
            return status;
        if (std::size_t(valueIndex) >= values.size()) {
            return Error{Tr::tr("A value index must be between 0 and %1, got %2.")
                             .arg(values.size() - 1)
                             .arg(valueIndex)};
        }
        if (valueIndex != 0)
            grid.fill(run, values[valueIndex]);
        cell.rx() += run.width();
    }
    return {};
}

template <typename T>
Grid<T> deserializeGrid(const JsonReader &json, const ArchiveContext &context)
{
    if (json["entry"].isPresent())
        return readGridEntry<T>(json, context);
    std::vector<T> values{T()};
    for (const JsonReader &value : json["values"].readItems()) {
        const std::vector<int> numbers = value.readIntegers();
        if (!isValidEncoding<T>(numbers)) {
            reportInvalidEncoding<T>(value);
            return {};
        }
        values.push_back(JsonCodec<T>::decode(numbers));
    }

    Grid<T> grid;
    for (const JsonReader &row : json["rows"].readItems()) {
        if (const Status status = decodeGridRow(grid, row.readIntegers(), values); !status)
            row.reportInvalid(status.error().message);
    }
    return grid;
}

} // namespace

QJsonObject serializePaint(const Paint &paint, const ArchiveContext &context)
{
    QJsonObject json;
    insertUnlessDefault(json, "cells", serializeGrid(paint.cells, context), QJsonObject());
    insertUnlessDefault(json, "pins", serializeGrid(paint.pins, context), QJsonObject());
    insertUnlessDefault(json, "tiles", serializeGrid(paint.tiles, context), QJsonObject());
    return json;
}

Paint deserializePaint(const JsonReader &json, const ArchiveContext &context)
{
    return {deserializeGrid<Cell>(json["cells"], context),
            deserializeGrid<Pin>(json["pins"], context),
            deserializeGrid<Tile>(json["tiles"], context)};
}

qint64 countPaintedCells(const QJsonValue &level)
{
    qint64 cellCount = 0;
    const auto countPaint = [&](const QJsonValue &paint) {
        for (const char *key : {"cells", "pins", "tiles"}) {
            const QJsonValue grid = paint[QLatin1String(key)];
            cellCount += qint64(std::max(0, grid["chunks"].toInt())) * chunkSize * chunkSize;
            for (const QJsonValueConstRef item : grid["rows"].toArray()) {
                const QJsonArray row = item.toArray();
                for (qsizetype i = 2; i + 1 < row.size(); i += 2)
                    cellCount += row[i + 1].toInt() == 0 ? 0 : std::max(0, row[i].toInt());
            }
        }
    };
    for (const QJsonValue layer : level["layers"].toArray()) {
        countPaint(layer["paint"]);
        countPaint(layer["terrain"]);
    }
    for (const char *key : {"rooms", "runs"}) {
        for (const QJsonValue owner : level[QLatin1String(key)].toArray()) {
            for (const QJsonValueConstRef paint : owner["paint"].toArray())
                countPaint(paint);
        }
    }
    return cellCount;
}

QJsonArray serializeTile(Tile tile)
{
    return tile ? toJsonArray(JsonCodec<Tile>::encode(tile), std::identity()) : QJsonArray();
}

Tile deserializeTile(const JsonReader &json)
{
    const std::vector<int> numbers = json.readIntegers();
    if (isValidEncoding<Tile>(numbers))
        return JsonCodec<Tile>::decode(numbers);
    if (!numbers.empty())
        reportInvalidEncoding<Tile>(json);
    return {};
}

} // namespace keepsmith::model
