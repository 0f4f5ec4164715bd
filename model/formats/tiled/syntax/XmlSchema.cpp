#include "model/formats/tiled/syntax/XmlSchema.h"

#include <QLocale>
#include <QSet>

#include <cmath>

namespace keepsmith::model::tiled {

namespace {

constexpr auto elementMappings = std::to_array<ElementMapping>({
    {"map", "editorsettings", "editorsettings"},
    {"editorsettings", "chunksize", "chunksize"},
    {"editorsettings", "export", "export"},
    {"map", "tileset", "tilesets", true},
    {"layers", "layer", "layers", true, nullptr, "tilelayer"},
    {"layers", "objectgroup", "layers", true, nullptr, "objectgroup"},
    {"layers", "imagelayer", "layers", true, nullptr, "imagelayer"},
    {"layers", "group", "layers", true, nullptr, "group"},
    {"objectgroup", "object", "objects", true},
    {"template", "tileset", "tileset"},
    {"template", "object", "object"},
    {"tileset", "editorsettings", "editorsettings"},
    {"tileset", "tileoffset", "tileoffset"},
    {"tileset", "grid", "grid"},
    {"tileset", "transformations", "transformations"},
    {"tileset", "terrain", "terrains", true, "terraintypes"},
    {"tileset", "tile", "tiles", true},
    {"tileset", "wangset", "wangsets", true, "wangsets"},
    {"tile", "objectgroup", "objectgroup", false, nullptr, "objectgroup"},
    {"tile", "frame", "animation", true, "animation"},
    {"wangset", "wangcolor", "colors", true},
    {"wangset", "wangedgecolor", "edgecolors", true},
    {"wangset", "wangcornercolor", "cornercolors", true},
    {"wangset", "wangtile", "wangtiles", true},
});

QSet<QString> splitNames(const char *names)
{
    const QStringList list = QString::fromLatin1(names).split(' ');
    return {list.begin(), list.end()};
}

} // namespace

std::span<const ElementMapping> getElementMappings()
{
    return elementMappings;
}

bool isChildOf(const ElementMapping &mapping, QStringView parentName)
{
    const QLatin1String expectedParent(mapping.parent);
    return expectedParent == QLatin1String("layers")
               ? parentName == u"map" || parentName == u"group"
               : parentName == expectedParent;
}

bool matchesMapping(const QJsonObject &item, const ElementMapping &mapping)
{
    return !mapping.isList || !mapping.type || item["type"] == QLatin1String(mapping.type);
}

QJsonValue parseAttributeValue(const QString &name, const QString &text)
{
    static const QSet<QString> numberAttributes = splitNames(
        "columns compressionlevel duration firstgid gid height hexsidelength id margin nextlayerid "
        "nextobjectid offsetx offsety opacity parallaxoriginx parallaxoriginy parallaxx parallaxy "
        "pixelsize probability rotation skewx skewy spacing tile tilecount tileheight tileid "
        "tilewidth width x y");
    static const QSet<QString> booleanAttributes = splitNames(
        "bold dflip hflip infinite italic kerning locked preferuntransformed repeatx repeaty "
        "rotate strikeout underline vflip visible wrap");
    const bool isBoolean = booleanAttributes.contains(name);
    if (!isBoolean && !numberAttributes.contains(name))
        return text;
    if (text.isEmpty())
        return QJsonValue::Undefined;
    if (isBoolean && (text == "true" || text == "false"))
        return text == "true";
    bool ok = false;
    const double number = text.toDouble(&ok);
    if (!ok || !qIsFinite(number))
        return text;
    return isBoolean ? QJsonValue(number != 0) : QJsonValue(number);
}

const QJsonObject &getAttributeDefaults(const QString &elementName)
{
    static const QJsonObject noDefaults;
    static const QJsonObject layerDefaults{{"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}};
    static const QHash<QString, QJsonObject> defaultsByElement = [] {
        QJsonObject objectLayerDefaults = layerDefaults;
        objectLayerDefaults["draworder"] = "topdown";
        objectLayerDefaults["name"] = "";
        return QHash<QString, QJsonObject>{{"map", {{"compressionlevel", -1}}},
                                           {"layer", layerDefaults},
                                           {"imagelayer", layerDefaults},
                                           {"group", layerDefaults},
                                           {"objectgroup", objectLayerDefaults},
                                           {"object",
                                            {{"name", ""},
                                             {"type", ""},
                                             {"width", 0},
                                             {"height", 0},
                                             {"rotation", 0},
                                             {"visible", true}}}};
    }();
    const auto it = defaultsByElement.constFind(elementName);
    return it == defaultsByElement.constEnd() ? noDefaults : *it;
}

QJsonObject applyAttributeDefaults(QJsonObject json, const QString &elementName)
{
    const QJsonObject &defaults = getAttributeDefaults(elementName);
    for (auto value = defaults.begin(); value != defaults.end(); ++value) {
        if (!json.contains(value.key()))
            json.insert(value.key(), *value);
    }
    return json;
}

const QStringList &getShapeKeys()
{
    static const QStringList keys{"ellipse", "capsule", "point", "polygon", "polyline", "text"};
    return keys;
}

QString formatNumber(double number)
{
    if (std::abs(number) < 0x1p53 && number == std::trunc(number))
        return QString::number(qint64(number));
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

} // namespace keepsmith::model::tiled
