#include "model/base/Tr.h"
#include "model/formats/tiled/syntax/Parser.h"
#include "model/formats/tiled/syntax/XmlSchema.h"
#include "model/io/Limits.h"

#include <QStringDecoder>

#include <expat.h>

namespace keepsmith::model::tiled {

namespace {

struct XmlElement {
    QString name;
    QJsonObject attributes;
    QByteArray text;
    // From the <tile> elements of layer data, which can number millions.
    std::vector<quint32> gids;
    std::vector<XmlElement> children;
    int line = 0;
};

class XmlTreeBuilder {
public:
    // If `isTranscoded` is true, the input is a temporary UTF-8 copy of the file: its encoding
    // declaration is ignored, and the result holds no views of it.
    explicit XmlTreeBuilder(bool isTranscoded = false) : m_isTranscoded(isTranscoded) {}

    Result<XmlElement> parse(const QByteArray &bytes)
    {
        if (const Status status = checkXmlSize(bytes); !status)
            return status.error();
        XML_Parser parser = m_parser.get();
        XML_SetUnknownEncodingHandler(
            parser,
            [](void *self, const char *name, XML_Encoding *) -> int {
                static_cast<XmlTreeBuilder *>(self)->m_unknownEncoding = name;
                return XML_STATUS_ERROR;
            },
            this);
        XML_SetUserData(parser, this);
        XML_SetElementHandler(
            parser,
            [](void *self, const char *name, const char **attributes) {
                static_cast<XmlTreeBuilder *>(self)->beginElement(QString::fromUtf8(name),
                                                                  attributes);
            },
            [](void *self, const char *) { static_cast<XmlTreeBuilder *>(self)->endElement(); });
        XML_SetCharacterDataHandler(parser, [](void *self, const char *text, int length) {
            static_cast<XmlTreeBuilder *>(self)->m_openElements.back().text.append(text, length);
        });
        // Reject entity declarations, which can expand to gigabytes or include other files.
        XML_SetEntityDeclHandler(parser, [](void *self, auto...) {
            static_cast<XmlTreeBuilder *>(self)->abortParsing(
                Tr::tr("The file declares XML entities, which are not allowed in Tiled files."));
        });
        for (qsizetype offset = 0; offset < bytes.size();) {
            const qsizetype end = findSegmentEnd(bytes, offset);
            m_parsedByteCount += end - offset;
            if (XML_Parse(parser, bytes.constData() + offset, int(end - offset),
                          end == bytes.size())
                != XML_STATUS_OK) {
                if (!m_unknownEncoding.isEmpty())
                    return parseTranscoded(bytes);
                return m_error.value_or(makeSyntaxError(XML_GetErrorCode(parser)));
            }
            offset = end + takeLayerData(QByteArrayView(bytes).sliced(end));
        }
        return std::move(m_openElements.front().children.front());
    }

private:
    // Parses a file whose declared encoding is not one of the four that Expat supports.
    Result<XmlElement> parseTranscoded(const QByteArray &bytes) const
    {
        QStringDecoder decoder(m_unknownEncoding.constData());
        if (!decoder.isValid())
            return makeSyntaxError(XML_ERROR_UNKNOWN_ENCODING);
        const QByteArray utf8Bytes = QString(decoder(bytes)).toUtf8();
        if (decoder.hasError() || utf8Bytes.isEmpty())
            return makeSyntaxError(XML_ERROR_INCORRECT_ENCODING);
        return XmlTreeBuilder(true).parse(utf8Bytes);
    }

    Error makeSyntaxError(XML_Error code) const
    {
        return makeLineError(getLineNumber(),
                             Tr::tr("The file is not valid XML: %1.").arg(XML_ErrorString(code)));
    }

    // Returns the end offset of the next segment to pass to Expat: just after the next tag that may
    // begin layer data. A segment is at most 1 MiB, because Expat copies its input.
    static qsizetype findSegmentEnd(const QByteArray &bytes, qsizetype startOffset)
    {
        const std::string_view remainingBytes(
            bytes.constData() + startOffset,
            std::min<qsizetype>(bytes.size() - startOffset, 1 << 20));
        auto offset = remainingBytes.find('<');
        while (offset != remainingBytes.npos && !remainingBytes.substr(offset).starts_with("<data")
               && !remainingBytes.substr(offset).starts_with("<chunk"))
            offset = remainingBytes.find('<', offset + 1);
        return startOffset
               + qsizetype(std::min(remainingBytes.find('>', offset), remainingBytes.size() - 1)
                           + 1);
    }

    // If layer data begins at `remainingBytes`, stores a view of it in the current element and
    // returns its length; otherwise returns 0. Layer data is most of a file and contains no markup,
    // so it bypasses Expat.
    qsizetype takeLayerData(QByteArrayView remainingBytes)
    {
        const std::string_view text(remainingBytes.data(),
                                    std::max<qsizetype>(0, remainingBytes.indexOf('<')));
        if (m_isTranscoded || m_layerDataOffset != m_parsedByteCount || text.find('&') != text.npos)
            return 0;
        m_openElements.back().text = QByteArray::fromRawData(text.data(), qsizetype(text.size()));
        for (auto offset = text.find('\n'); offset != text.npos;
             offset = text.find('\n', offset + 1))
            ++m_skippedLineCount;
        return qsizetype(text.size());
    }

    int getLineNumber() const
    {
        return int(XML_GetCurrentLineNumber(m_parser.get())) + m_skippedLineCount;
    }

    void beginElement(const QString &name, const char **attributes)
    {
        XmlElement element{.name = name};
        for (; *attributes; attributes += 2) {
            const QString key = QString::fromUtf8(attributes[0]);
            element.attributes.insert(key,
                                      parseAttributeValue(key, QString::fromUtf8(attributes[1])));
        }
        element.line = getLineNumber();
        if (name == "data" || name == "chunk")
            m_layerDataOffset =
                XML_GetCurrentByteIndex(m_parser.get()) + XML_GetCurrentByteCount(m_parser.get());
        m_openElements.push_back(std::move(element));
        if (m_openElements.size() > maxNestingDepth)
            abortParsing(makeNestingLimitError().message);
    }

    void endElement()
    {
        XmlElement element = std::move(m_openElements.back());
        m_openElements.pop_back();
        m_layerDataOffset = -1;
        XmlElement &parent = m_openElements.back();
        if (element.name != "tile" || (parent.name != "data" && parent.name != "chunk"))
            return parent.children.push_back(std::move(element));
        const QJsonValue gid = element.attributes.value("gid");
        if (const qint64 number = gid.isUndefined() ? 0 : gid.toInteger(-1); number >> 32 == 0)
            parent.gids.push_back(quint32(number));
        else
            abortParsing(Tr::tr("A gid must be a whole number from 0 to %1.").arg(UINT32_MAX));
    }

    void abortParsing(const QString &cause)
    {
        m_error = makeLineError(getLineNumber(), cause);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    bool m_isTranscoded;
    QByteArray m_unknownEncoding; // The declared encoding, if Expat does not support it.
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser{
        XML_ParserCreate(m_isTranscoded ? "UTF-8" : nullptr), XML_ParserFree};
    std::vector<XmlElement> m_openElements{1};
    qint64 m_parsedByteCount = 0; // Excludes the layer data that bypasses Expat.
    // The offset at which the current <data> or <chunk> tag ends, or -1.
    qint64 m_layerDataOffset = -1;
    int m_skippedLineCount = 0;
    std::optional<Error> m_error;
};

QJsonValue parsePoints(const QString &text)
{
    QJsonArray points;
    for (const QString &point : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        points.append(QJsonObject{{"x", parseAttributeValue("x", point.section(',', 0, 0))},
                                  {"y", parseAttributeValue("y", point.section(',', 1))}});
    }
    return points;
}

// Converts an element tree to a ParsedDocument.
class XmlTreeConverter {
public:
    explicit XmlTreeConverter(const QString &targetPath) : m_lineFinder(targetPath) {}

    ParsedDocument convertDocument(XmlElement &root)
    {
        QJsonObject json = convertElement(root);
        json["type"] = root.name;
        return {json, std::move(m_layerData), std::max(root.line, m_lineFinder.getLine())};
    }

private:
    QJsonObject convertElement(XmlElement &element)
    {
        QJsonObject json = std::move(element.attributes);
        QMap<QString, QJsonArray> lists;
        for (XmlElement &child : element.children) {
            if (!convertUnmappedChild(child, json))
                convertMappedChild(element.name, child, json, lists);
        }
        for (const auto [key, list] : lists.asKeyValueRange())
            json[key] = list;
        return json;
    }

    // Unknown elements are skipped, as they are in Tiled.
    void convertMappedChild(const QString &parentName, XmlElement &child, QJsonObject &json,
                            QMap<QString, QJsonArray> &lists)
    {
        for (const ElementMapping &mapping : getElementMappings()) {
            if (!isChildOf(mapping, parentName))
                continue;
            if (mapping.wrapper && child.name == QLatin1String(mapping.wrapper)) {
                for (XmlElement &wrappedChild : child.children)
                    convertMappedChild(parentName, wrappedChild, json, lists);
            }
            if (child.name != QLatin1String(mapping.element))
                continue;
            const QString key = QString::fromLatin1(mapping.key);
            const auto convertChild = [&] {
                QJsonObject item = convertElement(child);
                if (mapping.type)
                    item["type"] = mapping.type;
                return item;
            };
            if (mapping.isList)
                appendItem(lists[key], key, child, convertChild);
            else
                json[key] = makeValueAtPath(key, child, convertChild);
        }
    }

    // Converts the elements that have no ElementMapping. Returns false if `child` is not one of
    // them.
    bool convertUnmappedChild(XmlElement &child, QJsonObject &json)
    {
        if (child.name == "properties") {
            json["properties"] = convertProperties(child, "properties");
        } else if (child.name == "image") {
            convertImage(child, json);
        } else if (child.name == "data") {
            convertLayerData(child, json);
        } else if (child.name == "text") {
            child.attributes["text"] = QString::fromUtf8(child.text);
            json["text"] = child.attributes;
        } else if (child.name.startsWith("poly") && getShapeKeys().contains(child.name)) {
            json[child.name] = makeValueAtPath(child.name, child, [&] {
                return parsePoints(child.attributes["points"].toString());
            });
        } else if (getShapeKeys().contains(child.name)) {
            json[child.name] = true;
        } else {
            return false;
        }
        return true;
    }

    // Converts the children of `parent`, which are properties, class members or list items.
    QJsonArray convertProperties(XmlElement &parent, const QString &key)
    {
        QJsonArray list;
        for (XmlElement &child : parent.children) {
            if (child.name == "property" || child.name == "item")
                appendItem(list, key, child, [&] { return convertProperty(child); });
        }
        return list;
    }

    QJsonObject convertProperty(XmlElement &element)
    {
        QJsonObject json = std::move(element.attributes);
        const QString type = json.value("type").toString();
        if (type == "class" && !element.children.empty())
            json["value"] = convertProperties(element.children.front(), "value");
        else if (type == "class" || type == "list")
            json["value"] = convertProperties(element, "value");
        else if (!json.contains("value"))
            json["value"] = QString::fromUtf8(element.text);
        return json;
    }

    void convertImage(const XmlElement &image, QJsonObject &json)
    {
        const QJsonObject &attributes = image.attributes;
        json["image"] =
            makeValueAtPath("image", image, [&] { return attributes["source"].toString(); });
        json.insert("imagewidth", attributes["width"]);
        json.insert("imageheight", attributes["height"]);
        json.insert("transparentcolor", attributes["trans"]);
        // As in Tiled, `source` has precedence, and empty data means that there is no image.
        if (attributes["source"].toString().isEmpty() && !image.children.empty()
            && image.children.front().name == "data"
            && !QByteArrayView(image.children.front().text).trimmed().isEmpty()) {
            json["image"] = "data:image/" + attributes["format"].toString("png") + ";base64,"
                            + QString::fromLatin1(image.children.front().text.trimmed());
        }
    }

    void convertLayerData(XmlElement &data, QJsonObject &json)
    {
        const QString encoding = data.attributes.value("encoding").toString();
        json["encoding"] = encoding.isEmpty() ? "xml" : encoding;
        json.insert("compression", data.attributes.value("compression"));
        const auto storeLayerData = [&](XmlElement &element) {
            m_layerData.push_back(encoding.isEmpty() ? LayerData(std::move(element.gids))
                                                     : LayerData(std::move(element.text)));
            return qint64(m_layerData.size()) - 1;
        };
        QJsonArray chunks;
        for (XmlElement &chunk : data.children) {
            if (chunk.name != "chunk")
                continue;
            appendItem(chunks, "chunks", chunk, [&] {
                chunk.attributes["data"] = storeLayerData(chunk);
                return chunk.attributes;
            });
        }
        const bool isBlank = data.gids.empty() && QByteArrayView(data.text).trimmed().isEmpty();
        if (!chunks.isEmpty() || isBlank)
            json["chunks"] = chunks;
        else
            json["data"] = makeValueAtPath("data", data, [&] { return storeLayerData(data); });
    }

    // Returns the result of `makeValue`, which runs with `component` appended to the line finder's
    // path.
    template <typename PathComponent, typename ValueFactory>
    QJsonValue makeValueAtPath(const PathComponent &component, const XmlElement &element,
                               const ValueFactory &makeValue)
    {
        m_lineFinder.enter(component, [&] { return element.line; });
        const QJsonValue value = makeValue();
        m_lineFinder.leave();
        return value;
    }

    template <typename ValueFactory>
    void appendItem(QJsonArray &list, const QString &key, const XmlElement &element,
                    const ValueFactory &makeValue)
    {
        list.append(makeValueAtPath(
            key, element, [&] { return makeValueAtPath(list.size(), element, makeValue); }));
    }

    LineFinder m_lineFinder;
    std::vector<LayerData> m_layerData;
};

} // namespace

Result<ParsedDocument> parseXml(const QByteArray &bytes, const QString &targetPath)
{
    Result<XmlElement> root = XmlTreeBuilder().parse(bytes);
    if (!root)
        return root.error();
    return XmlTreeConverter(targetPath).convertDocument(*root);
}

} // namespace keepsmith::model::tiled
