#include "model/formats/tiled/syntax/TileData.h"

#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/io/Decompressor.h"

#include <QtConcurrentMap>
#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

#include <bit>
#include <charconv>
#include <cstring>

namespace keepsmith::model::tiled {

namespace {

constexpr int gidSize = sizeof(quint32);

Error makeMissingTilesError(QRect area, std::size_t decodedCount)
{
    return {Tr::tr("Only %1 of the layer's %2 by %3 tiles can be decoded.")
                .arg(decodedCount)
                .arg(area.width())
                .arg(area.height())};
}

Error makeExcessDataError(QRect area)
{
    return {Tr::tr("The layer's data does not end after the expected %1 by %2 tiles.")
                .arg(area.width())
                .arg(area.height())};
}

QByteArray compressBytes(const QByteArray &bytes, Encoding encoding)
{
    if (encoding == Encoding::Base64)
        return bytes;
    if (encoding == Encoding::Zstd) {
        QByteArray output(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
        output.resize(qsizetype(ZSTD_compress(output.data(), output.size(), bytes.data(),
                                              bytes.size(), ZSTD_CLEVEL_DEFAULT)));
        return output;
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor *)> compressor(
        libdeflate_alloc_compressor(5), libdeflate_free_compressor);
    QByteArray output(qsizetype(libdeflate_gzip_compress_bound(compressor.get(), bytes.size())),
                      Qt::Uninitialized);
    const auto compress =
        encoding == Encoding::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    output.resize(qsizetype(
        compress(compressor.get(), bytes.data(), bytes.size(), output.data(), output.size())));
    return output;
}

constexpr int maxGidDigitCount = 10;

// Writes `number` and a comma to `output`, and returns the end of the text. `output` must have
// space for eight bytes even if the text is shorter.
char *appendWithComma(char *output, quint32 number)
{
    struct CachedNumber {
        std::array<char, 7> characters;
        quint8 size;
    };
    static const auto cachedNumbers = [] {
        std::array<CachedNumber, 2048> numbers{};
        for (CachedNumber &entry : numbers) {
            char *end = std::to_chars(entry.characters.data(), &entry.characters.back(),
                                      &entry - numbers.data())
                            .ptr;
            *end++ = ',';
            entry.size = quint8(end - entry.characters.data());
        }
        return numbers;
    }();
    if (number < cachedNumbers.size()) {
        std::memcpy(output, &cachedNumbers[number], sizeof(CachedNumber));
        return output + cachedNumbers[number].size;
    }
    output = std::to_chars(output, output + maxGidDigitCount, number).ptr;
    *output = ',';
    return output + 1;
}

// Splits `area` into horizontal bands of one chunk's height, so that a large layer is never copied
// as a whole. Stops when `visit` returns false.
template <typename Visit>
void forEachBand(QRect area, Visit visit)
{
    for (int top = area.top(); top <= area.bottom(); top = (top | (chunkSize - 1)) + 1) {
        if (!visit(QRect(QPoint(area.left(), top), QPoint(area.right(), top | (chunkSize - 1)))
                   & area))
            return;
    }
}

// Reads the next gids into the span, and returns the number of gids read.
using GidReader = std::function<std::size_t(std::span<quint32>)>;

Status fillTiles(Grid<Tile> &tiles, QRect area, const GidMapper &gidMapper,
                 const GidReader &readGids)
{
    Status status;
    std::vector<quint32> gids;
    forEachBand(area, [&](QRect band) {
        const auto reportErrorAt = [&](std::size_t index, const Error &cause) {
            status = Error{Tr::tr("%1 See row %2, column %3.")
                               .arg(cause.message)
                               .arg(band.top() - area.top() + index / band.width() + 1)
                               .arg(index % band.width() + 1)};
            return false;
        };
        gids.resize(std::size_t(band.width()) * band.height());
        if (const std::size_t count = readGids(gids); count < gids.size()) {
            const std::size_t bandOffset = std::size_t(band.top() - area.top()) * area.width();
            return reportErrorAt(count, makeMissingTilesError(area, bandOffset + count));
        }
        if (gids.front() == 0
            && std::memcmp(gids.data(), gids.data() + 1, (gids.size() - 1) * gidSize) == 0)
            return true;
        Patch<Tile> patch(band);
        if (const std::size_t convertedCount = gidMapper.toTiles(gids, &patch[band.topLeft()]);
            convertedCount < gids.size())
            return reportErrorAt(convertedCount, makeUnknownGidError(gids[convertedCount]));
        tiles.write(patch);
        return true;
    });
    return status;
}

// Reads gids from the front of `text` and advances it. Returns the number of gids read.
std::size_t readCsv(QByteArrayView &text, std::span<quint32> gids)
{
    const char *cursor = text.begin();
    const char *const end = text.end();
    const auto skipWhitespace = [&] {
        while (cursor != end && uchar(*cursor) <= ' ')
            ++cursor;
    };
    std::size_t count = 0;
    for (skipWhitespace(); count < gids.size(); skipWhitespace()) {
        // Fast path for runs of empty cells, which make up most of a typical layer.
        for (; end - cursor >= 8 && gids.size() - count > 4
               && std::memcmp(cursor, "0,0,0,0,", 8) == 0;
             cursor += 8, count += 4)
            std::fill_n(&gids[count], 4, 0);
        skipWhitespace();
        // Fast path for gids of at most four digits followed by a comma: all digits are converted
        // at once within a 64-bit word.
        if (end - cursor >= 8) {
            const auto packedBytes = qFromLittleEndian<quint64>(cursor) ^ 0x3030303030303030;
            const int digitCount =
                std::countr_zero(((packedBytes + 0x7676767676767676) | packedBytes)
                                 & 0x8080808080808080)
                / 8;
            if (digitCount >= 1 && digitCount <= 4 && cursor[digitCount] == ',') {
                const quint32 alignedDigits = quint32(packedBytes) << (32 - 8 * digitCount);
                const quint32 digitPairs = (alignedDigits * 10 + (alignedDigits >> 8)) & 0x00ff00ff;
                gids[count++] = (digitPairs & 0xff) * 100 + (digitPairs >> 16);
                cursor += digitCount + 1;
                continue;
            }
        }
        const auto [numberEnd, error] = std::from_chars(cursor, end, gids[count]);
        cursor = numberEnd;
        skipWhitespace();
        if (error != std::errc() || (cursor != end && *cursor != ','))
            break;
        cursor += cursor == end ? 0 : 1;
        ++count;
    }
    text = {cursor, text.end()};
    return count;
}

} // namespace

Encoding readEncoding(const JsonReader &layer)
{
    const QString encoding = layer["encoding"].readString("csv");
    const QString compression = layer["compression"].readString("");
    const std::optional<Encoding> parsedEncoding = encodingNames.findValue(
        encoding == "base64" && !compression.isEmpty() ? compression : encoding);
    if (encoding != "base64" && (!parsedEncoding || parsedEncoding > Encoding::Xml))
        layer["encoding"].reportExpected("csv | base64");
    else if (encoding == "base64" && parsedEncoding < Encoding::Base64)
        layer["compression"].reportExpected("zlib | gzip | zstd");
    return parsedEncoding.value_or(Encoding::Csv);
}

void writeEncoding(QJsonObject &layer, Encoding encoding)
{
    layer["encoding"] = encodingNames.getName(std::min(encoding, Encoding::Base64));
    layer.insert("compression", encoding > Encoding::Base64
                                    ? QJsonValue(encodingNames.getName(encoding))
                                    : QJsonValue::Undefined);
}

GidMapper::GidMapper(const QMap<quint32, int> &tilesets) : m_firstGids(Tile::maxTilesets + 1)
{
    for (const auto [firstGid, tilesetIndex] : tilesets.asKeyValueRange()) {
        m_tilesets.emplace_back(firstGid, tilesetIndex);
        if (m_firstGids[tilesetIndex + 1] == 0)
            m_firstGids[tilesetIndex + 1] = firstGid;
    }
}

std::optional<Tile> GidMapper::toTile(quint32 gid) const
{
    const quint32 number = gid & ~Tile::flagBits;
    if (number == 0)
        return Tile();
    const auto nextTileset =
        std::ranges::upper_bound(m_tilesets, number, {}, &std::pair<quint32, int>::first);
    if (nextTileset == m_tilesets.begin() || number - nextTileset[-1].first >= Tile::maxTiles)
        return std::nullopt;
    return Tile(nextTileset[-1].second, int(number - nextTileset[-1].first)).copyWithFlags(gid);
}

std::size_t GidMapper::toTiles(std::span<const quint32> gids, Tile *tiles) const
{
    // Adjacent gids nearly always belong to one tileset, within which a tile's bits and its gid
    // differ by a constant.
    quint32 firstGid = 0;
    quint32 gidCount = 1;
    quint32 difference = 0;
    for (std::size_t i = 0; i < gids.size(); ++i) {
        const quint32 number = gids[i] & ~Tile::flagBits;
        const quint32 mask = number == 0 ? 0 : ~0U;
        if (((number - firstGid) & mask) >= gidCount) [[unlikely]] {
            const std::optional<Tile> tile = toTile(gids[i]);
            if (!tile)
                return i;
            const auto nextTileset =
                std::ranges::upper_bound(m_tilesets, number, {}, &std::pair<quint32, int>::first);
            firstGid = number - quint32(tile->getId());
            gidCount = std::min<quint32>(Tile::maxTiles, nextTileset == m_tilesets.end()
                                                             ? ~0U
                                                             : nextTileset->first - firstGid);
            difference = std::bit_cast<quint32>(*tile) - gids[i];
        }
        tiles[i] = std::bit_cast<Tile>((gids[i] + difference) & mask);
    }
    return gids.size();
}

Error makeUnknownGidError(quint32 gid)
{
    return {Tr::tr("The gid %1 is in none of the map's tilesets.").arg(gid)};
}

Status decodeTiles(LayerData data, Encoding encoding, const GidMapper &gidMapper, QRect area,
                   Grid<Tile> &tiles)
{
    auto *text = std::get_if<QByteArray>(&data);
    const bool isCsv = text && encoding < Encoding::Base64;
    if (text && !isCsv)
        *text = QByteArray::fromBase64(*text);
    const auto *numbers = std::get_if<std::vector<quint32>>(&data);
    QByteArrayView remainingBytes =
        text ? *text
             : QByteArrayView(reinterpret_cast<const char *>(numbers->data()),
                              std::ssize(*numbers) * gidSize);
    std::optional<Decompressor> decompressor;
    if (text && encoding > Encoding::Base64)
        decompressor.emplace(remainingBytes, encoding == Encoding::Zstd
                                                 ? Decompressor::Format::Zstd
                                                 : Decompressor::Format::Zlib);

    const Status status = fillTiles(tiles, area, gidMapper, [&](std::span<quint32> gids) {
        if (isCsv)
            return readCsv(remainingBytes, gids);
        const std::span bytes(reinterpret_cast<char *>(gids.data()), gids.size_bytes());
        const qsizetype size = decompressor
                                   ? decompressor->read(bytes)
                                   : std::min(remainingBytes.size(), qsizetype(bytes.size()));
        if (!decompressor) {
            std::copy_n(remainingBytes.data(), size, bytes.data());
            remainingBytes = remainingBytes.sliced(size);
        }
        if (text)
            qFromLittleEndian<quint32>(gids.data(), size / gidSize, gids.data());
        return std::size_t(size / gidSize);
    });
    const bool hasExcessData =
        status && (decompressor ? !decompressor->isAtEnd() : !remainingBytes.isEmpty());
    return hasExcessData ? makeExcessDataError(area) : status;
}

void compressBlocks(QList<TileBlock> &blocks, const GidMapper &gidMapper, Progress &progress)
{
    if (std::ranges::none_of(
            blocks, [](const TileBlock &block) { return block.encoding > Encoding::Base64; }))
        return;
    QtConcurrent::blockingMap(getWorkerPool(), blocks, [&](TileBlock &block) {
        if (QByteArray text; block.encoding > Encoding::Base64) {
            encodeTiles(block, gidMapper, text, progress);
            block.encodedData = text;
        }
    });
}

void encodeTiles(const TileBlock &block, const GidMapper &gidMapper, QByteArray &output,
                 Progress &progress)
{
    if (!block.encodedData.isEmpty())
        return void(output += block.encodedData);

    const bool isText = block.encoding < Encoding::Base64;
    const int width = block.area.width();
    QByteArray binary;
    binary.reserve(isText ? 0 : qsizetype(width) * block.area.height() * gidSize);
    std::vector<char> rowBuffer(std::size_t(width) * (maxGidDigitCount + 1) + 1);
    forEachBand(block.area, [&](QRect area) {
        const Patch<Tile> band = block.tiles.read(area);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            char *end = rowBuffer.data();
            for (const Tile tile : std::span(&band[{area.left(), y}], width)) {
                if (isText) {
                    end = appendWithComma(end, gidMapper.toGid(tile));
                } else {
                    qToLittleEndian(gidMapper.toGid(tile), std::exchange(end, end + gidSize));
                }
            }
            if (isText)
                y == block.area.bottom() ? void(--end) : void(*end++ = '\n');
            (isText ? output : binary).append(rowBuffer.data(), end - rowBuffer.data());
        }
        progress.advance(area.height());
        return !progress.isCancelled();
    });
    if (!isText)
        output += compressBytes(binary, block.encoding).toBase64();
}

} // namespace keepsmith::model::tiled
