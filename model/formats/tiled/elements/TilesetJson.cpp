#include "model/formats/tiled/elements/TilesetJson.h"

#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/tileset/Tile.h"

// Each serializer is followed by its deserializer. Keys that a deserializer does not interpret are
// preserved in the `tiled` member.

namespace keepsmith::model::tiled {

namespace {

constexpr int maxWangColors = 254;

int readTileId(const JsonReader &json)
{
    return int(json.readInteger(0, Tile::maxTiles - 1));
}

int readIconTileId(const JsonReader &json)
{
    return int(json["tile"].readInteger(-1, INT_MAX, -1));
}

double readProbability(const JsonReader &json, double fallback)
{
    const double probability = json["probability"].readNumber(fallback);
    if (probability < 0)
        json["probability"].reportExpected(Tr::tr("a number, 0 or more"));
    return probability;
}

QJsonObject serializeWangSet(const WangSet &wangSet)
{
    const auto serializeColor = [](const WangColor &color) {
        return mergeObjects(color.tiled, {{"name", color.name},
                                          {"color", formatColor(color.color)},
                                          {"tile", color.tile},
                                          {"probability", color.probability}});
    };
    const auto serializeWangTile = [](const WangTile &tile) {
        return QJsonObject{{"tileid", tile.tile},
                           {"wangid", toJsonArray(tile.labels, [](int label) { return label; })}};
    };
    return mergeObjects(wangSet.tiled,
                        {{"name", wangSet.name},
                         {"type", wangKindNames.getName(wangSet.kind)},
                         {"tile", wangSet.tile},
                         {"colors", toJsonArray(wangSet.colors, serializeColor)},
                         {"wangtiles", toJsonArray(wangSet.tiles, serializeWangTile)}});
}

WangSet deserializeWangSet(const JsonReader &json)
{
    WangSet wangSet{.name = json["name"].readString(""),
                    .kind = readEnumOr(json["type"], wangKindNames, WangSet::Kind::Mixed),
                    .tile = readIconTileId(json),
                    .tiled = removeKeys(json.readObject(), "name type tile colors wangtiles")};
    for (const JsonReader &color : json["colors"].readItems()) {
        wangSet.colors.append({color["name"].readString(""), readColor(color["color"]),
                               readIconTileId(color), readProbability(color, 0),
                               removeKeys(color.readObject(), "name color tile probability")});
    }
    const auto colorCount = std::min<qsizetype>(wangSet.colors.size(), maxWangColors);
    for (const JsonReader &item : json["wangtiles"].readItems()) {
        WangTile tile{readTileId(item["tileid"])};
        const std::vector<int> labels = item["wangid"].readIntegers(tile.labels.size());
        if (std::ranges::any_of(labels, [&](int label) { return label < 0 || label > colorCount; }))
            item["wangid"].reportExpected(
                Tr::tr("a list of eight color indices from 0 to %1").arg(colorCount));
        std::ranges::copy(labels, tile.labels.begin());
        if (tile.labels != WangId())
            wangSet.tiles.append(tile);
    }
    return wangSet;
}

QJsonObject serializeTileInfo(int id, const TileInfo &info, const ImageNamer &getImageName)
{
    QJsonObject json = mergeObjects(info.tiled, {{"id", id}});
    insertUnlessDefault(json, "probability", info.probability, 1);
    writeProperties(json, info.properties);
    const auto serializeFrame = [](const AnimationFrame &frame) {
        return QJsonObject{{"tileid", frame.tile}, {"duration", frame.durationMs}};
    };
    insertUnlessDefault(json, "animation", toJsonArray(info.animation, serializeFrame),
                        QJsonArray());
    writeImageKeys(json, info.image, getImageName);
    if (const QRect area = info.sourceRect; !area.isNull()) {
        json = mergeObjects(
            json,
            {{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}});
    }
    return json;
}

TileInfo deserializeTileInfo(const JsonReader &json, const ImageLoader &loadImage)
{
    TileInfo info{.probability = readProbability(json, 1),
                  .properties = deserializeProperties(json["properties"]),
                  .image = deserializeImage(json, loadImage),
                  .tiled = removeKeys(removeKeys(json.readObject(), imageKeys),
                                      "id probability properties animation x y width height")};
    for (const JsonReader &frame : json["animation"].readItems())
        info.animation.append(
            {readTileId(frame["tileid"]), int(frame["duration"].readInteger(0, INT_MAX))});
    const QRect imageRect({}, info.image.getSize());
    const QRect area(readPixelLength(json["x"], 0, 0), readPixelLength(json["y"], 0, 0),
                     readPixelLength(json["width"], 0, imageRect.width()),
                     readPixelLength(json["height"], 0, imageRect.height()));
    if (area != imageRect && !area.isEmpty())
        info.sourceRect = area;
    return info;
}

} // namespace

void writeImageKeys(QJsonObject &json, const ImageAsset &image, const ImageNamer &getImageName)
{
    if (image.isNull())
        return;
    json["image"] = getImageName(image);
    insertUnlessDefault(json, "imagewidth", image.getSize().width(), 0);
    insertUnlessDefault(json, "imageheight", image.getSize().height(), 0);
    insertUnlessDefault(json, "transparentcolor", formatColor(image.transparentColor), "");
}

ImageAsset deserializeImage(const JsonReader &json, const ImageLoader &loadImage)
{
    const QString name = json["image"].readString("");
    if (name.isEmpty() || json.hasFailed())
        return {};
    Result<ImageAsset> image = loadImage(name, readColor(json["transparentcolor"]));
    if (!image) {
        json["image"].reportError(image.error().message);
        return {};
    }
    if (image->isMissing())
        image->declaredSize = QSize(readPixelLength(json["imagewidth"], -1, 0),
                                    readPixelLength(json["imageheight"], -1, 0))
                                  .expandedTo({0, 0});
    return *image;
}

QJsonObject serializeTileset(const Tileset &tileset, const ImageNamer &getImageName)
{
    QJsonObject json{{"name", tileset.name},
                     {"tilewidth", tileset.tileSize.width()},
                     {"tileheight", tileset.tileSize.height()},
                     {"margin", tileset.margin},
                     {"spacing", tileset.spacing},
                     {"tilecount", tileset.getTileCount()},
                     {"columns", tileset.getColumnCount()}};
    json = mergeObjects(json, tileset.tiled);
    writeImageKeys(json, tileset.image, getImageName);
    writeProperties(json, tileset.properties);
    if (!tileset.offset.isNull())
        json["tileoffset"] = QJsonObject{{"x", tileset.offset.x()}, {"y", tileset.offset.y()}};
    if (const TransformationFlags &transformations = tileset.transformations;
        transformations != TransformationFlags()) {
        json["transformations"] =
            QJsonObject{{"hflip", transformations.flipsHorizontally},
                        {"vflip", transformations.flipsVertically},
                        {"rotate", transformations.rotates},
                        {"preferuntransformed", transformations.prefersUntransformed}};
    }
    // The tiles of an image collection can have a custom order that differs from the order of their
    // ids.
    QList<int> ids;
    for (const QJsonValueConstRef id : json.take("tileorder").toArray())
        ids.append(id.toInt());
    QJsonArray tiles;
    for (const int id : ids.size() == tileset.tiles.size() ? ids : tileset.tiles.keys())
        tiles.append(serializeTileInfo(id, tileset.tiles[id], getImageName));
    insertUnlessDefault(json, "tiles", tiles, QJsonArray());
    insertUnlessDefault(json, "wangsets", toJsonArray(tileset.wangSets, serializeWangSet),
                        QJsonArray());
    return json;
}

Tileset deserializeTileset(const JsonReader &json, const ImageLoader &loadImage)
{
    const int minTileSize = json["image"].readString("").isEmpty() ? 0 : 1;
    const JsonReader transformations = json["transformations"];
    Tileset tileset{
        .name = json["name"].readString(""),
        .tileSize = {readPixelLength(json["tilewidth"], minTileSize),
                     readPixelLength(json["tileheight"], minTileSize)},
        .margin = readPixelLength(json["margin"], 0, 0),
        .spacing = readPixelLength(json["spacing"], 0, 0),
        .image = deserializeImage(json, loadImage),
        .transformations = {transformations["hflip"].readBool(),
                            transformations["vflip"].readBool(),
                            transformations["rotate"].readBool(),
                            transformations["preferuntransformed"].readBool()},
        .offset = {readPixelLength(json["tileoffset"]["x"], -maxPixelLength, 0),
                   readPixelLength(json["tileoffset"]["y"], -maxPixelLength, 0)},
        .properties = deserializeProperties(json["properties"]),
        .tiled = removeKeys(removeKeys(json.readObject(), imageKeys),
                            "type version tiledversion firstgid name tilewidth tileheight margin "
                            "spacing transformations tileoffset properties tiles wangsets")};
    // If the image size is known, the column and tile counts are computed from it.
    if (!tileset.image.getSize().isEmpty())
        tileset.tiled.remove("columns");
    if (!tileset.image.getSize().isEmpty() || tileset.isCollection())
        tileset.tiled.remove("tilecount");
    if (tileset.getTileCount() > Tile::maxTiles)
        json["image"].reportError(Tr::tr("A tileset can have at most %1 tiles, got %2.")
                                      .arg(Tile::maxTiles)
                                      .arg(tileset.getTileCount()));

    QList<int> tileOrder;
    for (const JsonReader &item : json["tiles"].readItems()) {
        tileOrder.append(readTileId(item["id"]));
        if (const TileInfo info = deserializeTileInfo(item, loadImage);
            info != TileInfo() || tileset.isCollection())
            tileset.tiles[tileOrder.last()] = info;
    }
    if (tileset.isCollection() && tileOrder.size() == tileset.tiles.size()
        && !std::ranges::is_sorted(tileOrder))
        tileset.tiled["tileorder"] = toJsonArray(tileOrder, std::identity());
    for (const JsonReader &wangSet : json["wangsets"].readItems())
        tileset.wangSets.append(deserializeWangSet(wangSet));
    return tileset;
}

} // namespace keepsmith::model::tiled
