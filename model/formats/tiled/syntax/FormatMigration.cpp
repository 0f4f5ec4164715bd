#include "model/formats/tiled/syntax/FormatMigration.h"

#include "model/formats/tiled/syntax/XmlSchema.h"
#include "model/io/Json.h"
#include "model/tileset/WangSet.h"

#include <QJsonArray>

namespace keepsmith::model::tiled {

namespace {

// Tiled's JSON does not store the types of class members.
QString inferPropertyType(const QJsonValue &value)
{
    if (value.isDouble())
        return value.toDouble() == value.toInt() ? "int" : "float";
    if (value.isObject())
        return "class";
    return value.isArray() ? "list" : value.isBool() ? "bool" : "string";
}

QJsonValue parseTypedValue(const QString &type, const QString &text)
{
    if (type == "bool") {
        const QString normalizedText = text.trimmed().toLower();
        return parseAttributeValue("visible", normalizedText.isEmpty() ? "0" : normalizedText);
    }
    if (type == "int" || type == "float" || type == "object")
        return parseAttributeValue("x", text.isEmpty() ? "0" : text);
    const auto color = type == "color" ? parseProperty(PropertyType::Color, text) : std::nullopt;
    return color ? formatProperty(*color) : text;
}

// Before Tiled 1.2, properties were keyed by name, as class members still are, and their types were
// stored separately.
QJsonValue migrateProperties(const QJsonValue &properties, const QJsonValue &types = {})
{
    if (!properties.isArray() && !properties.isObject())
        return properties;
    QJsonArray list = properties.toArray();
    const QJsonObject propertiesByName = properties.toObject();
    for (auto entry = propertiesByName.begin(); entry != propertiesByName.end(); ++entry)
        list.append(
            QJsonObject{{"name", entry.key()}, {"value", *entry}, {"type", types[entry.key()]}});

    QJsonArray migratedProperties;
    for (const QJsonValueConstRef item : std::as_const(list)) {
        QJsonObject property = item.toObject();
        const QJsonValue value = property.value("value");
        QString type = property.value("type").toString();
        if (type.isEmpty())
            type = inferPropertyType(value);
        property["type"] = type;
        if (type == "class" || type == "list")
            property["value"] = migrateProperties(value);
        else if (value.isString() || value.isNull() || value.isUndefined())
            property["value"] = parseTypedValue(type, value.toString());
        else if (type == "string")
            property["value"] = value.toVariant().toString();
        migratedProperties.append(property);
    }
    return migratedProperties;
}

QJsonArray parseNumberList(const QString &text)
{
    QJsonArray numbers;
    for (const QStringView field : text.tokenize(u',')) {
        if (field.size() == 1 && field.front() >= u'0' && field.front() <= u'9')
            numbers.append(field.front().digitValue());
        else
            numbers.append(field.isEmpty() ? -1 : parseAttributeValue("x", field.toString()));
    }
    return numbers;
}

// Before Tiled 1.5, a Wang id was a hexadecimal number with north as the lowest digit.
QJsonValue migrateWangId(const QJsonValue &labels)
{
    const QString text = labels.toString();
    if (!labels.isString() || text.contains(','))
        return labels.isString() ? parseNumberList(text) : labels;
    bool ok = false;
    const uint digits = text.toUInt(&ok, 16);
    QJsonArray numbers;
    for (int index = 0; index < 8; ++index)
        numbers.append(int(digits >> 4 * index & 15));
    return ok ? numbers : labels;
}

// Before Tiled 1.5, edges and corners had separate color lists, each numbered from 1.
void migrateWangSet(QJsonObject &wangSet)
{
    const QJsonArray edgeColors = wangSet.take("edgecolors").toArray();
    const QJsonArray cornerColors = wangSet.take("cornercolors").toArray();
    QJsonArray tiles;
    for (const QJsonValueConstRef item : wangSet.value("wangtiles").toArray()) {
        QJsonObject tile = item.toObject();
        QJsonArray labels = migrateWangId(tile.value("wangid")).toArray();
        for (int index = 1; index < labels.size() && !cornerColors.isEmpty(); index += 2) {
            if (const int label = labels.at(index).toInt(); label > 0)
                labels[index] = qint64(label) + edgeColors.size();
        }
        tile["wangid"] = labels;
        if (!tile.value("hflip").toBool() && !tile.value("vflip").toBool()
            && !tile.value("dflip").toBool())
            tiles.append(tile);
    }
    wangSet["wangtiles"] = tiles;
    if (edgeColors.isEmpty() && cornerColors.isEmpty())
        return;
    QJsonArray colors = edgeColors;
    for (const QJsonValueConstRef color : cornerColors)
        colors.append(color);
    wangSet["colors"] = colors;
    if (!wangSet.contains("type"))
        wangSet["type"] = edgeColors.isEmpty()     ? "corner"
                          : cornerColors.isEmpty() ? "edge"
                                                   : "mixed";
}

// Before Tiled 1.2, JSON keyed tiles by id and stored their properties separately.
void migrateKeyedTiles(QJsonObject &tileset)
{
    const QJsonObject properties = tileset.take("tileproperties").toObject();
    const QJsonObject types = tileset.take("tilepropertytypes").toObject();
    const QJsonObject tilesById = tileset.value("tiles").toObject();
    if (!tileset.value("tiles").isObject() && properties.isEmpty())
        return;
    QStringList ids = tilesById.keys() + properties.keys();
    ids.removeDuplicates();
    QJsonArray tiles;
    for (const QString &id : std::as_const(ids)) {
        QJsonObject tile = tilesById[id].toObject();
        tile.insert("id", parseAttributeValue("id", id));
        tile.insert("properties", properties[id]);
        tile.insert("propertytypes", types[id]);
        tiles.append(tile);
    }
    tileset["tiles"] = tiles;
}

// Before Tiled 1.5, a tileset had terrains, and a tile listed the zero-based terrain indices of its
// NW, NE, SW and SE corners.
void convertTerrainsToWangSet(QJsonObject &tileset)
{
    QJsonArray colors;
    for (const QJsonValueConstRef item : tileset.take("terrains").toArray()) {
        QJsonObject color = item.toObject();
        color["color"] = getDefaultWangColor(int(colors.size())).name();
        color["probability"] = 1;
        colors.append(color);
    }
    if (colors.isEmpty())
        return;
    QJsonArray tiles;
    QJsonArray wangTiles;
    for (const QJsonValueConstRef item : tileset.value("tiles").toArray()) {
        QJsonObject tile = item.toObject();
        const QJsonValue terrain = tile.take("terrain");
        const QJsonArray corners =
            terrain.isString() ? parseNumberList(terrain.toString()) : terrain.toArray();
        const auto getLabel = [&](int corner) { return corners.at(corner).toDouble(-1) + 1; };
        if (corners.size() == 4) {
            wangTiles.append(QJsonObject{{"tileid", tile.value("id")},
                                         {"wangid", QJsonArray{0, getLabel(1), 0, getLabel(3), 0,
                                                               getLabel(2), 0, getLabel(0)}}});
        }
        tiles.append(tile);
    }
    QJsonArray wangSets = tileset.value("wangsets").toArray();
    wangSets.prepend(QJsonObject{
        {"name", "Terrains"}, {"type", "corner"}, {"colors", colors}, {"wangtiles", wangTiles}});
    tileset["tiles"] = tiles;
    tileset["wangsets"] = wangSets;
}

void migrateElementKeys(QJsonObject &json, const QString &elementName)
{
    if (elementName == "tileset") {
        migrateKeyedTiles(json);
        convertTerrainsToWangSet(json);
    } else if (elementName == "wangset") {
        migrateWangSet(json);
    } else if (elementName == "imagelayer" && !json.contains("offsetx")
               && !json.contains("offsety")) {
        json.insert("offsetx", json.take("x"));
        json.insert("offsety", json.take("y"));
    } else if (elementName == "object" || elementName == "tile") {
        // Only Tiled 1.9 named this key "class".
        if (const QJsonValue type = json.take("class"); !type.toString().isEmpty())
            json["type"] = type;
        for (const QString &key : getShapeKeys()) {
            if (json.value(key) == QJsonValue(false))
                json.remove(key);
        }
    }
    if (const QString key = json.value("transparentcolor").toString(); key.size() == 6)
        json["transparentcolor"] = '#' + key;
    const QJsonValue types = json.take("propertytypes");
    if (json.contains("properties")) {
        const QJsonValue properties = migrateProperties(json.value("properties"), types);
        json.insert("properties", properties == QJsonArray() ? QJsonValue::Undefined : properties);
    }
}

} // namespace

QJsonObject migrateElement(QJsonObject json, const QString &elementName)
{
    migrateElementKeys(json, elementName);
    for (const ElementMapping &mapping : getElementMappings()) {
        const QLatin1String key(mapping.key);
        if (!isChildOf(mapping, elementName) || !json.contains(key))
            continue;
        const auto migrateChild = [&](const QJsonValue &item) -> QJsonValue {
            if (!item.isObject() || !matchesMapping(item.toObject(), mapping))
                return item;
            return migrateElement(item.toObject(), QString::fromLatin1(mapping.element));
        };
        const QJsonValue oldValue = json.value(key);
        const QJsonArray items = oldValue.toArray();
        json[key] =
            oldValue.isArray()
                ? buildJsonArray(items.size(), [&](qsizetype i) { return migrateChild(items[i]); })
                : migrateChild(oldValue);
    }
    // A template instance inherits its missing keys from the template, so it gets no defaults.
    return json.contains("template") ? json : applyAttributeDefaults(std::move(json), elementName);
}

} // namespace keepsmith::model::tiled
