#include "model/formats/common/ThemeJson.h"

#include "model/io/Files.h"

#include <QDir>

namespace keepsmith::model {

namespace {

QJsonObject serializeMaterialStyle(const MaterialStyle &style)
{
    QJsonObject json{{"name", style.name},
                     {"layer", layerKindNames.getName(style.layer)},
                     {"tileset", style.tileset}};
    insertUnlessDefault(json, "set", style.wangSet, "");
    insertUnlessDefault(json, "colour", style.color, "");
    insertUnlessDefault(json, "outside", style.outsideColor, "");
    insertUnlessDefault(json, "tiles", toJsonArray(style.tiles, std::identity()), QJsonArray());
    insertUnlessDefault(json, "joins", QJsonArray::fromStringList(style.joins), QJsonArray());
    insertUnlessDefault(json, "under", style.underlay, "");
    insertUnlessDefault(json, "bridge", style.bridge, "");
    insertUnlessDefault(json, "priority", style.priority, 0);
    insertUnlessDefault(json, "solid", style.isSolid, false);
    insertUnlessDefault(json, "walled", style.isWalled, false);
    insertUnlessDefault(json, "bridges", style.isBridge, false);
    return json;
}

MaterialStyle deserializeMaterialStyle(const JsonReader &json)
{
    const std::vector<int> tiles = json["tiles"].readIntegers();
    return {.name = json["name"].readString(),
            .layer = json["layer"].readEnum(layerKindNames),
            .tileset = json["tileset"].readString(),
            .wangSet = json["set"].readString(""),
            .color = json["colour"].readString(""),
            .outsideColor = json["outside"].readString(""),
            .tiles = {tiles.begin(), tiles.end()},
            .joins = json["joins"].readStrings(),
            .underlay = json["under"].readString(""),
            .bridge = json["bridge"].readString(""),
            .priority = int(json["priority"].readInteger(-1000, 1000, 0)),
            .isSolid = json["solid"].readBool(),
            .isWalled = json["walled"].readBool(),
            .isBridge = json["bridges"].readBool()};
}

} // namespace

QJsonObject serializeTheme(const Theme &theme)
{
    QJsonObject markers;
    for (auto marker = theme.markers.begin(); marker != theme.markers.end(); ++marker)
        markers[marker.key()] = QJsonObject{{"tileset", marker->tileset}, {"tile", marker->tile}};
    return {{"name", theme.name},
            {"background", theme.background.name()},
            {"tilesets", QJsonArray::fromStringList(theme.tilesets)},
            {"materials", toJsonArray(theme.materials, serializeMaterialStyle)},
            {"markers", markers}};
}

Theme deserializeTheme(const JsonReader &json)
{
    Theme theme{.name = json["name"].readString(),
                .background = QColor::fromString(json["background"].readString()),
                .tilesets = json["tilesets"].readStrings()};
    if (!theme.background.isValid())
        json["background"].reportExpected("#rrggbb");
    for (const JsonReader &style : json["materials"].readItems())
        theme.materials.append(deserializeMaterialStyle(style));
    for (const QString &type : json["markers"].readKeys()) {
        const JsonReader marker = json["markers"][type];
        theme.markers[type] = {marker["tileset"].readString(),
                               int(marker["tile"].readInteger(0, Tile::maxTiles - 1))};
    }
    return theme;
}

Result<Theme> readThemeDefinition(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    const Result<JsonReader> json = bytes ? JsonReader::parse(*bytes, path) : bytes.error();
    return json ? json->toResult(deserializeTheme(*json)) : json.error();
}

QStringList getBuiltInThemeNames()
{
    QStringList names;
    for (const QFileInfo &file :
         QDir(":/themes").entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        names.append(file.baseName());
    std::ranges::stable_partition(names, [](const QString &name) { return name == "dungeon"; });
    return names;
}

std::optional<Theme> loadBuiltInThemeDefinition(const QString &name)
{
    if (!getBuiltInThemeNames().contains(name))
        return std::nullopt;
    Theme theme = readThemeDefinition(":/themes/" + name + ".json").value();
    theme.tilesets = {name};
    return theme;
}

} // namespace keepsmith::model
