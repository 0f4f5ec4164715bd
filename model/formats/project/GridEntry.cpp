#include "model/formats/project/GridEntry.h"

#include "model/base/WorkerPool.h"
#include "model/io/Decompressor.h"

#include <QtConcurrentMap>
#include <QtEndian>

#include <zstd.h>

namespace keepsmith::model {

namespace {

constexpr int chunksPerFrame = 256; // Frames are compressed in parallel.
constexpr int keySize = 8;

// Encodes a value in `size` bytes. decode() returns false if the bytes are not a valid value.
template <typename T>
struct BinaryCodec;

template <>
struct BinaryCodec<Cell> {
    static constexpr int size = 2;
    static void encode(Cell cell, uchar *output)
    {
        output[0] = uchar(cell.material);
        output[1] = cell.cutSides;
    }
    static bool decode(const uchar *input, Cell &cell)
    {
        cell = {Material(input[0]), input[1]};
        return cell.cutSides < 16;
    }
};

template <>
struct BinaryCodec<Tile> {
    static constexpr int size = 4;
    static constexpr int idBits = 18;
    static void encode(Tile tile, uchar *output)
    {
        qToLittleEndian(tile.getFlags() | quint32(tile.getTilesetIndex() + 1) << idBits
                            | quint32(tile.getId()),
                        output);
    }
    static bool decode(const uchar *input, Tile &tile)
    {
        const auto bits = qFromLittleEndian<quint32>(input);
        const int tilesetNumber = int((bits & ~Tile::flagBits) >> idBits);
        tile = Tile(tilesetNumber - 1, int(bits % Tile::maxTiles)).copyWithFlags(bits);
        return tilesetNumber > 0 || bits == 0;
    }
};

template <>
struct BinaryCodec<Pin> {
    static constexpr int size = 13;
    static void encode(const Pin &pin, uchar *output)
    {
        BinaryCodec<Tile>::encode(pin.tile, output);
        output[4] = uchar(pin.pattern.material);
        std::ranges::copy(pin.pattern.labels, output + 5);
    }
    static bool decode(const uchar *input, Pin &pin)
    {
        pin.pattern.material = Material(input[4]);
        std::copy_n(input + 5, pin.pattern.labels.size(), pin.pattern.labels.begin());
        return BinaryCodec<Tile>::decode(input, pin.tile);
    }
};

template <typename T>
constexpr int recordSize = keySize + chunkSize * chunkSize * BinaryCodec<T>::size;

template <typename T>
QByteArray compressFrame(const Grid<T> &grid, const QList<QRect> &chunks)
{
    std::vector<uchar> uncompressedBytes(chunks.size() * recordSize<T>);
    uchar *output = uncompressedBytes.data();
    for (const QRect chunk : chunks) {
        qToLittleEndian<qint32>(getChunkKey(chunk.topLeft()).x(), output);
        qToLittleEndian<qint32>(getChunkKey(chunk.topLeft()).y(), output + keySize / 2);
        output += keySize;
        const Patch<T> patch = grid.read(chunk);
        for (const T &value : patch.getValues())
            BinaryCodec<T>::encode(value, std::exchange(output, output + BinaryCodec<T>::size));
    }
    QByteArray frame(qsizetype(ZSTD_compressBound(uncompressedBytes.size())), Qt::Uninitialized);
    frame.resize(qsizetype(ZSTD_compress(frame.data(), frame.size(), uncompressedBytes.data(),
                                         uncompressedBytes.size(), 1)));
    frame.squeeze();
    return frame;
}

} // namespace

template <typename T>
QByteArray compressGrid(const Grid<T> &grid, const QList<QRect> &chunks)
{
    QByteArrayList frames((chunks.size() - 1) / chunksPerFrame + 1);
    QtConcurrent::blockingMap(
        getWorkerPool(), frames, [&, firstFrame = frames.data()](QByteArray &frame) {
            frame = compressFrame(
                grid, chunks.mid((&frame - firstFrame) * chunksPerFrame, chunksPerFrame));
        });
    return frames.join();
}

template <typename T>
std::optional<Grid<T>> decompressGrid(const QByteArray &bytes, qint64 chunkCount)
{
    Decompressor decompressor(bytes, Decompressor::Format::Zstd);
    Grid<T> grid;
    std::vector<char> record(recordSize<T>);
    for (; chunkCount > 0; --chunkCount) {
        if (decompressor.read(record) < recordSize<T>)
            return std::nullopt;
        const auto *input = reinterpret_cast<const uchar *>(record.data());
        const QPoint chunkKey(qFromLittleEndian<qint32>(input),
                              qFromLittleEndian<qint32>(input + keySize / 2));
        if (!getChunkRange(maxPaintBounds).contains(chunkKey))
            return std::nullopt;
        Patch<T> patch(getChunkRect(chunkKey));
        T *values = &patch[patch.getArea().topLeft()];
        bool isValid = true;
        for (int i = 0; i < chunkSize * chunkSize; ++i)
            isValid &=
                BinaryCodec<T>::decode(input + keySize + i * BinaryCodec<T>::size, values[i]);
        if (!isValid)
            return std::nullopt;
        grid.write(patch);
    }
    return decompressor.isAtEnd() ? std::optional(grid) : std::nullopt;
}

template QByteArray compressGrid(const Grid<Cell> &, const QList<QRect> &);
template QByteArray compressGrid(const Grid<Pin> &, const QList<QRect> &);
template QByteArray compressGrid(const Grid<Tile> &, const QList<QRect> &);
template std::optional<Grid<Cell>> decompressGrid(const QByteArray &, qint64);
template std::optional<Grid<Pin>> decompressGrid(const QByteArray &, qint64);
template std::optional<Grid<Tile>> decompressGrid(const QByteArray &, qint64);

} // namespace keepsmith::model
