#include "model/io/Decompressor.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace keepsmith::model {

struct Decompressor::Streams {
    z_stream zlib{};
    ZSTD_DStream *zstd = nullptr;
};

Decompressor::Decompressor(QByteArrayView input, Format format)
    : m_streams(std::make_unique<Streams>())
    , m_input(input)
{
    constexpr int autoDetectHeader = 32;
    if (format == Format::Zstd)
        m_hasFailed = !(m_streams->zstd = ZSTD_createDStream());
    else
        m_hasFailed =
            inflateInit2(&m_streams->zlib,
                         format == Format::Deflate ? -MAX_WBITS : MAX_WBITS + autoDetectHeader)
            != Z_OK;
}

Decompressor::~Decompressor()
{
    ZSTD_freeDStream(m_streams->zstd);
    inflateEnd(&m_streams->zlib);
}

qsizetype Decompressor::read(std::span<char> output)
{
    ZSTD_inBuffer inputBuffer{m_input.data(), std::size_t(m_input.size()),
                              std::size_t(m_consumedByteCount)};
    ZSTD_outBuffer outputBuffer{output.data(), output.size(), 0};
    while (outputBuffer.pos < outputBuffer.size && !m_hasEnded && !m_hasFailed) {
        const std::size_t previousPosition = inputBuffer.pos + outputBuffer.pos;
        if (m_streams->zstd) {
            // The input can contain several consecutive frames.
            const std::size_t zstdResult =
                ZSTD_decompressStream(m_streams->zstd, &outputBuffer, &inputBuffer);
            m_hasEnded = zstdResult == 0 && inputBuffer.pos == inputBuffer.size;
            m_hasFailed = ZSTD_isError(zstdResult);
        } else {
            z_stream &zlib = m_streams->zlib;
            zlib.next_in = static_cast<const Bytef *>(inputBuffer.src) + inputBuffer.pos;
            zlib.avail_in = uInt(inputBuffer.size - inputBuffer.pos);
            zlib.next_out = static_cast<Bytef *>(outputBuffer.dst) + outputBuffer.pos;
            zlib.avail_out = uInt(outputBuffer.size - outputBuffer.pos);
            const int zlibResult = inflate(&zlib, Z_NO_FLUSH);
            inputBuffer.pos = inputBuffer.size - zlib.avail_in;
            outputBuffer.pos = outputBuffer.size - zlib.avail_out;
            m_hasEnded = zlibResult == Z_STREAM_END;
            m_hasFailed = zlibResult != Z_OK && !m_hasEnded;
        }
        m_hasFailed |= !m_hasEnded && inputBuffer.pos + outputBuffer.pos == previousPosition;
    }
    m_consumedByteCount = qsizetype(inputBuffer.pos);
    return qsizetype(outputBuffer.pos);
}

bool Decompressor::isAtEnd()
{
    char nextByte = 0;
    return read({&nextByte, 1}) == 0 && m_hasEnded;
}

} // namespace keepsmith::model
