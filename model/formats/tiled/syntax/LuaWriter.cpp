#include "model/formats/tiled/syntax/Writer.h"
#include "model/formats/tiled/syntax/XmlSchema.h"

#include <QColor>
#include <QJsonArray>
#include <QRegularExpression>

// Tiled's Lua format differs from its JSON in that properties are keyed by name, colors are numeric
// arrays and a few keys are renamed. Defaults are written explicitly, because the STI library reads
// them without checking for nil.

namespace keepsmith::model::tiled {

namespace {

void renameKey(QJsonObject &json, const char *oldKey, const char *newKey)
{
    json.insert(QLatin1String(newKey), json.take(QLatin1String(oldKey)));
}

void convertColorToArray(QJsonObject &json, const char *key)
{
    const QColor color = QColor::fromString(json.take(QLatin1String(key)).toString());
    QJsonArray channels{color.red(), color.green(), color.blue()};
    if (color.alpha() < 255)
        channels.append(color.alpha());
    if (color.isValid())
        json.insert(QLatin1String(key), channels);
}

QJsonArray convertItems(const QJsonValue &list, QJsonObject (*convert)(QJsonObject))
{
    QJsonArray result;
    for (const QJsonValue item : list.toArray())
        result.append(convert(item.toObject()));
    return result;
}

QJsonValue toLuaValue(const QJsonValue &property)
{
    const QJsonValue value = property["value"];
    if (!value.isArray())
        return value;
    QJsonArray items;
    QJsonObject members;
    for (const QJsonValue child : value.toArray()) {
        if (property["type"] == "list")
            items.append(toLuaValue(child));
        else
            members.insert(child["name"].toString(), toLuaValue(child));
    }
    return property["type"] == "list" ? QJsonValue(items) : members;
}

// Only a top-level object reference is a table with an id. In a class or a list it is a number.
QJsonObject toLuaProperties(const QJsonArray &properties)
{
    QJsonObject table;
    for (const QJsonValue property : properties) {
        const QJsonValue value = toLuaValue(property);
        table.insert(property["name"].toString(),
                     property["type"] == "object" ? QJsonObject{{"id", value}} : value);
    }
    return table;
}

// Returns `json` with its properties keyed by name, and with missing keys filled in from
// `defaults`.
QJsonObject completeLuaTable(QJsonObject json, const QJsonObject &defaults = {})
{
    json["properties"] = toLuaProperties(json.value("properties").toArray());
    for (auto entry = defaults.begin(); entry != defaults.end(); ++entry) {
        if (!json.contains(entry.key()))
            json.insert(entry.key(), *entry);
    }
    return json;
}

QJsonObject toLuaObject(QJsonObject json)
{
    json["shape"] = "rectangle";
    for (const QString &shape : getShapeKeys()) {
        if (json.contains(shape))
            json["shape"] = shape;
        if (json.value(shape).isBool())
            json.remove(shape);
    }
    QJsonObject defaults = json.take("text").toObject();
    convertColorToArray(defaults, "color");
    defaults["opacity"] = 1;
    return completeLuaTable(applyAttributeDefaults(json, "object"), defaults);
}

QJsonObject toLuaLayer(QJsonObject json)
{
    const QString type = json.value("type").toString();
    QJsonObject defaults{
        {"class", ""}, {"offsetx", 0}, {"offsety", 0}, {"parallaxx", 1}, {"parallaxy", 1}};
    convertColorToArray(json, "tintcolor");
    if (type == "group") {
        json["layers"] = convertItems(json.value("layers"), toLuaLayer);
    } else if (type == "objectgroup") {
        json["objects"] = convertItems(json.value("objects"), toLuaObject);
    } else if (type == "imagelayer") {
        defaults["repeatx"] = false;
        defaults["repeaty"] = false;
    } else if (json.value("encoding") != "base64") {
        json["encoding"] = "lua";
    }
    return completeLuaTable(json, defaults);
}

QJsonObject toLuaTile(QJsonObject json)
{
    if (json.contains("objectgroup")) {
        QJsonObject shapes =
            applyAttributeDefaults(json.take("objectgroup").toObject(), "objectgroup");
        shapes["type"] = "objectgroup";
        json["objectGroup"] = toLuaLayer(shapes);
    }
    if (!json.contains("width")) {
        renameKey(json, "imagewidth", "width");
        renameKey(json, "imageheight", "height");
    }
    return json.contains("properties") ? completeLuaTable(json) : json;
}

QJsonObject toLuaWangSet(QJsonObject json)
{
    renameKey(json, "type", "wangsettype");
    json["colors"] = convertItems(json.value("colors"), [](QJsonObject color) {
        convertColorToArray(color, "color");
        return completeLuaTable(color, {{"class", ""}});
    });
    return completeLuaTable(json, {{"class", ""}});
}

QJsonObject toLuaTileset(QJsonObject json)
{
    renameKey(json, "source", "filename"); // Only a missing tileset has a source.
    json["tiles"] = convertItems(json.value("tiles"), toLuaTile);
    json["wangsets"] = convertItems(json.value("wangsets"), toLuaWangSet);
    return completeLuaTable(json, {{"class", ""},
                                   {"objectalignment", "unspecified"},
                                   {"tilerendersize", "tile"},
                                   {"fillmode", "stretch"},
                                   {"tileoffset", QJsonObject{{"x", 0}, {"y", 0}}},
                                   {"grid", QJsonObject{{"orientation", "orthogonal"},
                                                        {"width", json.value("tilewidth")},
                                                        {"height", json.value("tileheight")}}}});
}

QJsonObject toLuaMap(QJsonObject json)
{
    for (const char *key : {"type", "compressionlevel", "editorsettings"})
        json.remove(QLatin1String(key));
    if (json.contains("parallaxoriginx") || json.contains("parallaxoriginy")) {
        json["parallaxorigin"] = QJsonObject{{"x", json.take("parallaxoriginx").toDouble()},
                                             {"y", json.take("parallaxoriginy").toDouble()}};
    }
    convertColorToArray(json, "backgroundcolor");
    json["tilesets"] = convertItems(json.value("tilesets"), toLuaTileset);
    json["layers"] = convertItems(json.value("layers"), toLuaLayer);
    return completeLuaTable(json, {{"class", ""}, {"luaversion", "5.1"}});
}

bool isLuaIdentifier(const QString &key)
{
    static const QRegularExpression identifierPattern(
        R"(\A(?!(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|)"
        R"(repeat|return|then|true|until|while)\z)[A-Za-z_][A-Za-z_0-9]*\z)");
    return key.contains(identifierPattern);
}

class LuaWriter {
public:
    LuaWriter(const OutputDocument &document, Progress &progress)
        : m_document(document)
        , m_progress(progress)
    {
    }

    QByteArray writeDocument()
    {
        m_output = "return ";
        writeValue(toLuaMap(m_document.json), 0, true);
        return std::move(m_output += '\n');
    }

private:
    // `isLayer` is also true for the map and for chunks. Anywhere else, a "data" key is a user
    // property and not tile data.
    void writeValue(const QJsonValue &value, int depth, bool isLayer)
    {
        if (value.isObject() || value.isArray())
            writeTable(value, depth, isLayer);
        else if (value.isString())
            writeString(value.toString());
        else if (value.isDouble())
            m_output += formatNumber(value.toDouble()).toLatin1();
        else
            m_output += !value.isBool() ? "nil" : value.toBool() ? "true" : "false";
    }

    void writeTable(const QJsonValue &table, int depth, bool isLayer)
    {
        const QJsonObject json = table.toObject();
        const QJsonArray list = table.toArray();
        const auto areNumbers = [](const auto &values) {
            return std::all_of(values.begin(), values.end(),
                               [](auto value) { return value.isDouble(); });
        };
        const bool isOneLine = !isLayer && areNumbers(json) && areNumbers(list);
        const auto makeSeparator = [&](int indent) {
            return isOneLine ? QByteArray(" ") : '\n' + QByteArray(2 * indent, ' ');
        };
        bool isEmpty = true;
        const auto beginItem = [&] {
            m_output += std::exchange(isEmpty, false) ? '{' : ',';
            m_output += makeSeparator(depth + 1);
        };
        for (const QJsonValue item : list) {
            beginItem();
            writeValue(item, depth + 1, isLayer);
        }
        for (const auto &[key, value] : getOrderedEntries(json)) {
            beginItem();
            writeKey(key);
            if (isLayer && key == "data")
                writeTiles(m_document.blocks[value.toInt()]);
            else
                writeValue(value, depth + 1, isLayer && (key == "layers" || key == "chunks"));
        }
        m_output += isEmpty ? "{}" : makeSeparator(depth) + '}';
    }

    void writeKey(const QString &key)
    {
        if (isLuaIdentifier(key)) {
            m_output += key.toLatin1();
        } else {
            m_output += '[';
            writeString(key);
            m_output += ']';
        }
        m_output += " = ";
    }

    void writeString(const QString &text)
    {
        m_output += '"';
        for (const char byte : text.toUtf8()) {
            if (byte == '"' || byte == '\\')
                m_output.append('\\').append(byte);
            else if (byte == '\n')
                m_output += "\\n";
            else if (uchar(byte) < ' ') // Pad to three digits, in case a digit follows.
                m_output += '\\' + QByteArray::number(int(byte)).rightJustified(3, '0');
            else
                m_output += byte;
        }
        m_output += '"';
    }

    void writeTiles(const TileBlock &block)
    {
        const bool isList = block.encoding < Encoding::Base64;
        m_output += isList ? "{\n" : "\"";
        encodeTiles(block, m_document.gidMapper, m_output, m_progress);
        m_output += isList ? '}' : '"';
    }

    const OutputDocument &m_document;
    Progress &m_progress;
    QByteArray m_output;
};

} // namespace

QByteArray writeLua(const OutputDocument &document, Progress &progress)
{
    return LuaWriter(document, progress).writeDocument();
}

} // namespace keepsmith::model::tiled
