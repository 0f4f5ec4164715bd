#pragma once

#include "model/base/Namespaces.h"

#include <QByteArrayView>

#include <memory>
#include <span>

namespace keepsmith::model {

// Decompresses a stream incrementally, so that its declared size never has to be allocated.
class Decompressor {
public:
    enum class Format {
        Deflate, // Without a header, as in a zip archive.
        Zlib,    // With a zlib or gzip header.
        Zstd,
    };

    // `input` must outlive the decompressor.
    Decompressor(QByteArrayView input, Format format);
    ~Decompressor();
    Q_DISABLE_COPY_MOVE(Decompressor)

    // Returns the number of bytes written to `output`. It is less than the size of `output` only at
    // the end of the stream, or if the stream is corrupt.
    qsizetype read(std::span<char> output);
    // Returns whether the stream ended correctly and has no more data. Otherwise it can consume a
    // byte.
    bool isAtEnd();
    qsizetype getConsumedByteCount() const { return m_consumedByteCount; }

private:
    struct Streams;

    std::unique_ptr<Streams> m_streams;
    QByteArrayView m_input;
    qsizetype m_consumedByteCount = 0;
    bool m_hasEnded = false;
    bool m_hasFailed = false;
};

} // namespace keepsmith::model
