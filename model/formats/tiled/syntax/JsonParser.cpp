#include "model/base/Tr.h"
#include "model/formats/tiled/syntax/Parser.h"
#include "model/io/Limits.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <charconv>

// RapidJSON is used because QJsonDocument reports no line numbers and needs four times as much
// memory for a layer's gids.

namespace keepsmith::model::tiled {

namespace {

using JsonInputStream = rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream>;

// Builds a ParsedDocument from SAX events. RapidJSON prescribes the capitalized method names.
class JsonDocumentBuilder
    : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonDocumentBuilder> {
public:
    JsonDocumentBuilder(const QByteArray &bytes, const QString &targetPath)
        : m_bytes(bytes)
        , m_lineFinder(targetPath)
    {
    }

    Result<ParsedDocument> parse()
    {
        constexpr unsigned flags =
            rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(m_stream, *this);
        if (result)
            return ParsedDocument{m_root.toObject(), std::move(m_layerData),
                                  m_lineFinder.getLine()};
        const QString cause = Tr::tr("The file is not valid JSON. %1")
                                  .arg(rapidjson::GetParseError_En(result.Code()));
        return makeLineError(getLineNumber(result.Offset()), m_error.isEmpty() ? cause : m_error);
    }

    bool Null() { return addValue(QJsonValue::Null); }
    bool Bool(bool value) { return addValue(value); }

    // Numbers arrive as text, because RapidJSON's own conversion is either inexact or unsafe for
    // long numbers.
    bool RawNumber(const char *text, rapidjson::SizeType length, bool)
    {
        quint32 gid = 0;
        if (const auto [end, error] = std::from_chars(text, text + length, gid);
            end != text + length || error != std::errc()) {
            const double number = QByteArray::fromRawData(text, length).toDouble();
            if (!(number >= 0 && number <= UINT32_MAX && number == quint32(number)))
                return addValue(qIsFinite(number) ? QJsonValue(number) : QJsonValue::Null);
            gid = quint32(number);
        }
        if (!m_gids)
            return addValue(qint64(gid));
        m_gids->push_back(gid);
        return true;
    }

    bool String(const char *text, rapidjson::SizeType length, bool)
    {
        if (!isAtLayerData())
            return addValue(QString::fromUtf8(text, length));
        m_layerData.emplace_back(QByteArray(text, length));
        return addValue(qint64(m_layerData.size()) - 1);
    }

    bool Key(const char *text, rapidjson::SizeType length, bool)
    {
        m_openContainers.back().key = QString::fromUtf8(text, length);
        return true;
    }

    bool StartObject() { return openContainer(false); }
    bool EndObject(rapidjson::SizeType) { return closeContainer(); }

    bool StartArray()
    {
        if (m_gids || !isAtLayerData())
            return openContainer(true);
        beginValue();
        m_gids = &std::get<1>(m_layerData.emplace_back(std::vector<quint32>()));
        return true;
    }

    bool EndArray(rapidjson::SizeType)
    {
        return std::exchange(m_gids, nullptr) ? endValue(qint64(m_layerData.size()) - 1)
                                              : closeContainer();
    }

private:
    struct Container {
        bool isArray;
        QJsonArray array;
        QJsonObject object;
        QString key; // The key of the next value.
    };

    bool isAtLayerData() const
    {
        return m_openContainers.size() > 1 && m_openContainers.back().key == "data"
               && std::all_of(m_openContainers.begin(), m_openContainers.end() - 1,
                              [](const Container &container) {
                                  return container.isArray || container.key == "layers"
                                         || container.key == "chunks";
                              });
    }

    bool openContainer(bool isArray)
    {
        if (m_openContainers.size() >= maxNestingDepth)
            m_error = makeNestingLimitError().message;
        if (!beginValue())
            return false;
        m_openContainers.push_back({isArray});
        return true;
    }

    bool closeContainer()
    {
        const Container container = std::move(m_openContainers.back());
        m_openContainers.pop_back();
        return endValue(container.isArray ? QJsonValue(container.array)
                                          : QJsonValue(container.object));
    }

    bool addValue(const QJsonValue &value) { return beginValue() && endValue(value); }

    bool beginValue()
    {
        if (m_gids)
            m_error = Tr::tr("A gid must be a whole number from 0 to %1.").arg(UINT32_MAX);
        const auto getLine = [this] { return getLineNumber(m_stream.Tell()); };
        if (!m_openContainers.empty() && m_openContainers.back().isArray)
            m_lineFinder.enter(m_openContainers.back().array.size(), getLine);
        else if (!m_openContainers.empty())
            m_lineFinder.enter(m_openContainers.back().key, getLine);
        return m_error.isEmpty();
    }

    bool endValue(const QJsonValue &value)
    {
        if (m_openContainers.empty()) {
            m_root = value;
            return true;
        }
        Container &parent = m_openContainers.back();
        parent.isArray ? parent.array.append(value) : void(parent.object.insert(parent.key, value));
        m_lineFinder.leave();
        return true;
    }

    int getLineNumber(std::size_t offset) const
    {
        return int(QByteArrayView(m_bytes).first(qsizetype(offset)).count('\n')) + 1;
    }

    const QByteArray &m_bytes;
    rapidjson::MemoryStream m_memoryStream{m_bytes.constData(), std::size_t(m_bytes.size())};
    JsonInputStream m_stream{m_memoryStream};
    LineFinder m_lineFinder;
    std::vector<Container> m_openContainers;
    QJsonValue m_root;
    std::vector<LayerData> m_layerData;
    std::vector<quint32> *m_gids = nullptr; // Non-null while inside a layer's gid array.
    QString m_error;
};

} // namespace

Result<ParsedDocument> parseJson(const QByteArray &bytes, const QString &targetPath)
{
    const Status sizeStatus = checkJsonSize(bytes);
    return sizeStatus ? JsonDocumentBuilder(bytes, targetPath).parse() : sizeStatus.error();
}

} // namespace keepsmith::model::tiled
