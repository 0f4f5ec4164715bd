#include "model/formats/tiled/syntax/Writer.h"
#include "model/formats/tiled/syntax/XmlSchema.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace keepsmith::model::tiled {

namespace {

// Replaces the characters that XML cannot represent, for which Qt would write a malformed file.
QString sanitizeXmlText(QString text)
{
    for (QChar &c : text) {
        if ((c < u' ' && c != u'\t' && c != u'\n' && c != u'\r') || c >= u'\ufffe')
            c = QChar::ReplacementCharacter;
    }
    return text;
}

QString formatXmlValue(const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? "1" : "0";
    return value.isDouble() ? formatNumber(value.toDouble()) : sanitizeXmlText(value.toString());
}

// Keys that were read from JSON can be arbitrary text, which is not always a valid attribute name.
bool isXmlName(const QString &key)
{
    return !key.isEmpty() && std::ranges::all_of(key, [&](const QChar &c) {
        return (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z') || c == u'_'
               || (&c != key.data() && ((c >= u'0' && c <= u'9') || c == u'-'));
    });
}

class XmlWriter {
public:
    XmlWriter(const OutputDocument &document, Progress &progress)
        : m_document(document)
        , m_progress(progress)
    {
        m_buffer.open(QIODevice::WriteOnly);
        m_writer.setAutoFormatting(true);
        m_writer.setAutoFormattingIndent(1);
    }

    QByteArray writeDocument()
    {
        QJsonObject json = m_document.json;
        const QString rootName = json.take("type").toString();
        m_writer.writeStartDocument();
        writeElement(rootName, json);
        m_writer.writeEndDocument();
        return m_buffer.data();
    }

private:
    void writeElement(const QString &elementName, QJsonObject json)
    {
        const QJsonObject image = takeImage(json);
        const QJsonObject data = takeLayerData(json);
        QJsonObject shapes;
        for (const QString &key : elementName == "object" ? getShapeKeys() : QStringList())
            shapes.insert(key, json.take(key));
        if (elementName == "wangtile")
            json["wangid"] = joinItems(json["wangid"].toArray(), ',', formatXmlValue);

        beginElement(elementName, json,
                     json.contains("template") ? QJsonObject() : getAttributeDefaults(elementName));
        writePropertyList("properties", "property", json["properties"].toArray());
        if (!image.isEmpty())
            writeElement("image", image);
        for (auto shape = shapes.begin(); shape != shapes.end(); ++shape)
            writeShape(shape.key(), *shape);
        if (!data.isEmpty())
            writeLayerData("data", data);
        writeChildren(elementName, json);
        m_writer.writeEndElement();
    }

    void writeChildren(const QString &parentName, const QJsonObject &json)
    {
        QLatin1String previousKey;
        for (const ElementMapping &mapping : getElementMappings()) {
            const QLatin1String key(mapping.key);
            if (!isChildOf(mapping, parentName) || !json.contains(key) || key == previousKey)
                continue;
            // All layer types share one list, which is written once to keep its order.
            previousKey = key;
            const QJsonArray items = mapping.isList ? json[key].toArray() : QJsonArray{json[key]};
            const bool isWrapped = mapping.wrapper && !items.isEmpty();
            if (isWrapped)
                m_writer.writeStartElement(mapping.wrapper);
            for (const QJsonValueConstRef value : items) {
                QJsonObject item = value.toObject();
                const ElementMapping *itemMapping = &mapping;
                while (!matchesMapping(item, *itemMapping))
                    ++itemMapping;
                if (itemMapping->type || key.startsWith(QLatin1String("tileset")))
                    item.remove("type");
                writeElement(itemMapping->element, item);
            }
            if (isWrapped)
                m_writer.writeEndElement();
        }
    }

    static QJsonObject takeImage(QJsonObject &json)
    {
        if (!json.contains("image"))
            return {};
        QJsonObject image{{"source", json.take("image")}};
        image.insert("width", json.take("imagewidth"));
        image.insert("height", json.take("imageheight"));
        if (json.contains("transparentcolor"))
            image["trans"] = json.take("transparentcolor").toString().mid(1);
        return image["source"] == "" ? QJsonObject() : image;
    }

    static QJsonObject takeLayerData(QJsonObject &json)
    {
        QJsonObject data;
        if (!json.contains("data") && !json.contains("chunks"))
            return data;
        for (const QString key : {"encoding", "compression", "data", "chunks"})
            data.insert(key, json.take(key));
        if (data.value("encoding") == "xml")
            data.remove("encoding");
        json.remove("startx");
        json.remove("starty");
        return data;
    }

    void writeLayerData(const QString &elementName, QJsonObject json)
    {
        const QJsonValue blockIndex = json.take("data");
        beginElement(elementName, json);
        for (const QJsonValueConstRef chunk : json.value("chunks").toArray())
            writeLayerData("chunk", chunk.toObject());
        if (blockIndex.isDouble())
            writeTiles(m_document.blocks[blockIndex.toInt()]);
        m_writer.writeEndElement();
    }

    // Writes directly to the buffer, because digits and base64 need no escaping and are most of a
    // file.
    void writeTiles(const TileBlock &block)
    {
        m_writer.writeCharacters("\n");
        QByteArray &output = m_buffer.buffer();
        if (block.encoding == Encoding::Xml) {
            for (int y = block.area.top(); y <= block.area.bottom(); ++y) {
                const Patch<Tile> row =
                    block.tiles.read({block.area.x(), y, block.area.width(), 1});
                for (const Tile tile : row.getValues()) {
                    const QByteArray gid = QByteArray::number(m_document.gidMapper.toGid(tile));
                    output += tile ? "<tile gid=\"" + gid + "\"/>\n" : "<tile/>\n";
                }
                m_progress.advance();
            }
        } else {
            encodeTiles(block, m_document.gidMapper, output, m_progress);
            output += '\n';
        }
        m_buffer.seek(output.size());
    }

    void writeShape(const QString &shape, const QJsonValue &value)
    {
        QJsonObject json = value.toObject();
        const QJsonValue text = json.take("text");
        if (value.isArray()) {
            json["points"] = joinItems(value.toArray(), ' ', [](const QJsonValue &point) {
                return formatXmlValue(point["x"]) + ',' + formatXmlValue(point["y"]);
            });
        }
        beginElement(shape, json);
        // An unescaped carriage return would be parsed as a line feed.
        const QStringList parts =
            text.isString() ? formatXmlValue(text).split('\r') : QStringList();
        for (const QString &part : parts) {
            m_writer.writeCharacters(part);
            if (&part != &parts.last())
                m_writer.writeEntityReference("#13");
        }
        m_writer.writeEndElement();
    }

    void writePropertyList(const char *wrapperName, const char *elementName, const QJsonArray &list)
    {
        if (wrapperName && !list.isEmpty())
            m_writer.writeStartElement(wrapperName);
        for (const QJsonValueConstRef item : list) {
            QJsonObject property = item.toObject();
            const QJsonValue value = property.value("value");
            if (value.isBool())
                property["value"] = value.toBool() ? "true" : "false";
            static const QJsonObject defaults{{"type", "string"}};
            beginElement(elementName, property, defaults);
            if (property.value("type") == "list")
                writePropertyList(nullptr, "item", value.toArray());
            else
                writePropertyList("properties", "property", value.toArray());
            m_writer.writeEndElement();
        }
        if (wrapperName && !list.isEmpty())
            m_writer.writeEndElement();
    }

    // Starts `elementName`, with the scalar values of `json` that differ from `defaults` as its
    // attributes.
    void beginElement(const QString &elementName, const QJsonObject &json,
                      const QJsonObject &defaults = {})
    {
        m_writer.writeStartElement(elementName);
        for (const auto &[key, value] : getOrderedEntries(json)) {
            if (!value.isArray() && !value.isObject() && !value.isNull() && value != defaults[key]
                && isXmlName(key))
                m_writer.writeAttribute(key, formatXmlValue(value));
        }
    }

    template <typename Formatter>
    static QString joinItems(const QJsonArray &items, QChar separator, Formatter formatItem)
    {
        QStringList texts;
        for (const QJsonValueConstRef item : items)
            texts.append(formatItem(item));
        return texts.join(separator);
    }

    const OutputDocument &m_document;
    Progress &m_progress;
    QBuffer m_buffer;
    QXmlStreamWriter m_writer{&m_buffer};
};

} // namespace

std::vector<std::pair<QString, QJsonValue>> getOrderedEntries(const QJsonObject &json)
{
    static const QHash<QString, int> ranks = [] {
        QHash<QString, int> ranksByKey;
        const QString leadingKeys =
            "version tiledversion orientation renderorder firstgid id tileid "
            "template source name type propertytype class gid x y width height "
            "tilewidth tileheight infinite encoding";
        for (const QString &key : leadingKeys.split(' '))
            ranksByKey.insert(key, int(ranksByKey.size()) - 100);
        for (const QString key : {"tilesets", "layers", "objects", "chunks", "data"})
            ranksByKey.insert(key, int(ranksByKey.size()));
        return ranksByKey;
    }();
    std::vector<std::pair<QString, QJsonValue>> entries;
    QVarLengthArray<int, 16> sortedRanks; // The ranks of `entries`.
    entries.reserve(json.size());
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        QString key = entry.key();
        const int rank = ranks.value(key);
        const auto insertIndex = std::ranges::upper_bound(sortedRanks, rank) - sortedRanks.begin();
        sortedRanks.insert(insertIndex, rank);
        entries.emplace(entries.begin() + insertIndex, std::move(key), *entry);
    }
    return entries;
}

QByteArray writeXml(const OutputDocument &document, Progress &progress)
{
    return XmlWriter(document, progress).writeDocument();
}

} // namespace keepsmith::model::tiled
