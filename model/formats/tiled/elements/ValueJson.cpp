#include "model/formats/tiled/elements/ValueJson.h"

#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/io/Files.h"

#include <QFileInfo>

namespace keepsmith::model::tiled {

namespace {

using PathMapper = std::function<QString(const QString &)>;

// Returns `value` with `rebasePath` applied to every path in it, or nullopt if it contains no path,
// which avoids nearly all copies.
std::optional<QJsonValue> rebasePaths(const QJsonValue &value, const PathMapper &rebasePath)
{
    std::optional<QJsonValue> noChange;
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        bool hasChanged = false;
        for (qsizetype i = 0; i < items.size(); ++i) {
            if (const auto item = rebasePaths(items.at(i), rebasePath)) {
                items[i] = *item;
                hasChanged = true;
            }
        }
        return hasChanged ? QJsonValue(items) : noChange;
    }
    const QJsonObject json = value.toObject();
    std::optional<QJsonObject> changedJson;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        std::optional<QJsonValue> newValue;
        if (entry->isArray() || entry->isObject())
            newValue = rebasePaths(*entry, rebasePath);
        else if (entry->isString()
                 && ((json["type"] == "file" && entry.key() == "value")
                     || (entry.key() == "target" && json.contains("format"))))
            newValue = rebasePath(entry->toString());
        if (newValue)
            (changedJson ? *changedJson : changedJson.emplace(json))[entry.key()] = *newValue;
    }
    return changedJson ? QJsonValue(*changedJson) : noChange;
}

} // namespace

int readPixelLength(const JsonReader &json, int minimum, std::optional<int> fallback)
{
    return int(json.readInteger(minimum, maxPixelLength, fallback));
}

QColor readColor(const JsonReader &json)
{
    const QString name = json.readString("");
    const QColor color = QColor::fromString(name);
    // Tiled treats a color without a leading '#' as unset, so that is not an error.
    if (!color.isValid() && !name.isEmpty() && !QColor::isValidColorName('#' + name))
        json.reportExpected("#rrggbb | #aarrggbb");
    return color;
}

QString formatColor(QColor color)
{
    return !color.isValid() ? QString()
                            : color.name(color.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb);
}

QJsonObject mergeObjects(QJsonObject json, const QJsonObject &overrides)
{
    if (json.isEmpty())
        return overrides;
    for (auto entry = overrides.begin(); entry != overrides.end(); ++entry)
        json.insert(entry.key(), *entry);
    return json;
}

void writeProperties(QJsonObject &json, const Properties &properties)
{
    insertUnlessDefault(json, "properties", serializeProperties(properties), QJsonArray());
}

void writeNumberIfChanged(QJsonObject &json, const char *key, double value)
{
    constexpr double stepsPerPixel = 1e8;
    const QJsonValue oldValue = json.value(QLatin1String(key));
    if (!oldValue.isDouble() || std::abs(oldValue.toDouble() - value) > 1 / stepsPerPixel)
        json.insert(QLatin1String(key), std::round(value * stepsPerPixel) / stepsPerPixel);
}

QJsonObject serializeRenderSettings(const LayerRenderSettings &renderSettings)
{
    QJsonObject json;
    if (!renderSettings.offset.isNull())
        json = {{"offsetx", renderSettings.offset.x()}, {"offsety", renderSettings.offset.y()}};
    insertUnlessDefault(json, "parallaxx", renderSettings.parallax.x(), 1);
    insertUnlessDefault(json, "parallaxy", renderSettings.parallax.y(), 1);
    insertUnlessDefault(json, "tintcolor", formatColor(renderSettings.tint), "");
    insertUnlessDefault(json, "mode", blendModeNames.getName(renderSettings.blendMode), "normal");
    insertUnlessDefault(json, "repeatx", renderSettings.repeatsHorizontally, false);
    insertUnlessDefault(json, "repeaty", renderSettings.repeatsVertically, false);
    return json;
}

LayerRenderSettings deserializeRenderSettings(const JsonReader &json)
{
    const auto readBoundedNumber = [&](const char *key, double defaultValue) {
        constexpr int maximum = 1 << 24;
        const double value = json[key].readNumber(defaultValue);
        if (std::abs(value) > maximum)
            json[key].reportExpected(Tr::tr("a number from %1 to %2").arg(-maximum).arg(maximum));
        return value;
    };
    return {{readBoundedNumber("offsetx", 0), readBoundedNumber("offsety", 0)},
            {readBoundedNumber("parallaxx", 1), readBoundedNumber("parallaxy", 1)},
            readColor(json["tintcolor"]),
            readEnumOr(json["mode"], blendModeNames, BlendMode::Normal),
            json["repeatx"].readBool(),
            json["repeaty"].readBool()};
}

QJsonObject serializeProjection(const GridProjection &projection)
{
    QJsonObject json{{"orientation", projectionKindNames.getName(projection.kind)},
                     {"renderorder", renderOrderNames.getName(projection.renderOrder)},
                     {"tilewidth", projection.cellSize.width()},
                     {"tileheight", projection.cellSize.height()}};
    if (projection.isStaggered() || projection.staggersColumns || projection.staggersEven) {
        json["staggeraxis"] = projection.staggersColumns ? "x" : "y";
        json["staggerindex"] = projection.staggersEven ? "even" : "odd";
    }
    insertUnlessDefault(json, "hexsidelength", projection.hexSideLength,
                        projection.kind == GridProjection::Kind::Hexagonal ? -1 : 0);
    insertUnlessDefault(json, "skewx", projection.skew.x(), 0);
    insertUnlessDefault(json, "skewy", projection.skew.y(), 0);
    return json;
}

GridProjection deserializeProjection(const JsonReader &json)
{
    return {
        json["orientation"].readEnum(projectionKindNames),
        {readPixelLength(json["tilewidth"], 1), readPixelLength(json["tileheight"], 1)},
        readEnumOr(json["renderorder"], renderOrderNames, GridProjection::RenderOrder::RightDown),
        readEnumOr(json["staggeraxis"], EnumNames<bool, 2>{"y", "x"}, false),
        readEnumOr(json["staggerindex"], EnumNames<bool, 2>{"odd", "even"}, false),
        readPixelLength(json["hexsidelength"], 0, 0),
        {readPixelLength(json["skewx"], -maxPixelLength, 0),
         readPixelLength(json["skewy"], -maxPixelLength, 0)}};
}

QPointF getImageOrigin(const GridProjection &projection, QRect mapArea)
{
    const bool isIsometric = projection.kind == GridProjection::Kind::Isometric;
    return projection.getPixelTransform().map(QPointF(mapArea.topLeft()))
           - QPointF(isIsometric ? double(mapArea.height()) * projection.cellSize.width() / 2 : 0,
                     0);
}

QJsonObject rebaseFileProperties(const QJsonObject &json, const QString &fromFile,
                                 const QString &toFile)
{
    if (fromFile.isEmpty() || toFile.isEmpty()
        || QFileInfo(fromFile).absolutePath() == QFileInfo(toFile).absolutePath())
        return json;
    const auto rebasePath = [&](const QString &path) {
        return makeRelativePath(toFile, resolveAbsolutePath(fromFile, path));
    };
    return rebasePaths(json, rebasePath).value_or(json).toObject();
}

} // namespace keepsmith::model::tiled
