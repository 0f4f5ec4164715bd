#include "model/formats/tiled/syntax/Writer.h"
#include "model/formats/tiled/syntax/XmlSchema.h"

#include <rapidjson/prettywriter.h>

namespace keepsmith::model::tiled {

namespace {

// A RapidJSON output stream. RapidJSON prescribes the names Ch, Put and Flush.
struct JsonOutputStream {
    using Ch = char;

    void Put(char c) { bytes += c; }
    void Flush() {}

    QByteArray bytes;
};

// Tiled's JSON stores class members keyed by name and without their types.
QJsonObject toUntypedMembers(const QJsonArray &members)
{
    QJsonObject json;
    for (const QJsonValue member : members) {
        const QJsonValue value = member["value"];
        json[member["name"].toString()] =
            member["type"] == "class" ? toUntypedMembers(value.toArray()) : value;
    }
    return json;
}

class JsonWriter {
public:
    JsonWriter(const OutputDocument &document, Progress &progress)
        : m_document(document)
        , m_progress(progress)
    {
        m_writer.SetIndent(' ', 1);
        m_writer.SetFormatOptions(rapidjson::kFormatSingleLineArray);
    }

    QByteArray writeDocument()
    {
        writeObject(m_document.json, true);
        return std::move(m_stream.bytes += '\n');
    }

private:
    // `isLayer` is also true for the map and for chunks. Anywhere else, a "data" key is a user
    // property and not tile data.
    void writeObject(QJsonObject json, bool isLayer)
    {
        if (isLayer && json.contains("encoding") && json.value("encoding") != "base64")
            json.remove("encoding");
        if (json.value("type") == "class" && json.value("value").isArray())
            json["value"] = toUntypedMembers(json.value("value").toArray());
        m_writer.StartObject();
        for (const auto &[key, value] : getOrderedEntries(json)) {
            writeString(key);
            if (isLayer && key == "data")
                writeTiles(m_document.blocks[value.toInt()]);
            else
                writeValue(value, isLayer && (key == "layers" || key == "chunks"));
        }
        m_writer.EndObject();
    }

    void writeValue(const QJsonValue &value, bool isLayer)
    {
        if (value.isObject()) {
            writeObject(value.toObject(), isLayer);
        } else if (value.isArray()) {
            m_writer.StartArray();
            for (const QJsonValueConstRef item : value.toArray())
                writeValue(item, isLayer);
            m_writer.EndArray();
        } else if (value.isDouble()) {
            const QByteArray number = formatNumber(value.toDouble()).toLatin1();
            m_writer.RawValue(number.data(), number.size(), rapidjson::kNumberType);
        } else if (value.isString()) {
            writeString(value.toString());
        } else {
            value.isBool() ? m_writer.Bool(value.toBool()) : m_writer.Null();
        }
    }

    void writeString(const QString &text)
    {
        const QByteArray bytes = text.toUtf8();
        m_writer.String(bytes.data(), rapidjson::SizeType(bytes.size()));
    }

    void writeTiles(const TileBlock &block)
    {
        const bool isList = block.encoding < Encoding::Base64;
        m_writer.RawValue(isList ? "[\n" : "\"", isList ? 2 : 1, rapidjson::kArrayType);
        encodeTiles(block, m_document.gidMapper, m_stream.bytes, m_progress);
        m_stream.bytes += isList ? "]" : "\"";
    }

    const OutputDocument &m_document;
    Progress &m_progress;
    JsonOutputStream m_stream;
    rapidjson::PrettyWriter<JsonOutputStream> m_writer{m_stream};
};

} // namespace

QByteArray writeJson(const OutputDocument &document, Progress &progress)
{
    return JsonWriter(document, progress).writeDocument();
}

} // namespace keepsmith::model::tiled
