#pragma once

#include "model/grid/GridProjection.h"
#include "model/io/Json.h"
#include "model/io/Limits.h"
#include "model/level/LayerRenderSettings.h"
#include "model/properties/Properties.h"

// Conversion of the values that several Tiled elements share to and from Tiled's JSON.

namespace keepsmith::model::tiled {

// Reads an integer from `minimum` to maxPixelLength. Without a `fallback`, the value is required.
int readPixelLength(const JsonReader &json, int minimum, std::optional<int> fallback = {});

// An invalid QColor corresponds to a missing or empty string.
QColor readColor(const JsonReader &json);
QString formatColor(QColor color);

template <typename Enum, std::size_t Count>
Enum readEnumOr(const JsonReader &json, const EnumNames<Enum, Count> &names, Enum fallback)
{
    return json.readString("").isEmpty() ? fallback : json.readEnum(names);
}

// Returns `json` with the entries of `overrides` added. They replace entries with the same key.
QJsonObject mergeObjects(QJsonObject json, const QJsonObject &overrides);

void writeProperties(QJsonObject &json, const Properties &properties);

// Sets `key` to `value`, unless it differs from the stored number only by a rounding error. An
// unedited value is therefore written exactly as it was read.
void writeNumberIfChanged(QJsonObject &json, const char *key, double value);

QJsonObject serializeRenderSettings(const LayerRenderSettings &renderSettings);
LayerRenderSettings deserializeRenderSettings(const JsonReader &json);
inline constexpr auto renderSettingsKeys =
    "offsetx offsety parallaxx parallaxy tintcolor mode repeatx repeaty";

QJsonObject serializeProjection(const GridProjection &projection);
GridProjection deserializeProjection(const JsonReader &json);
inline constexpr auto projectionKeys = "orientation renderorder tilewidth tileheight staggeraxis "
                                       "staggerindex hexsidelength skewx skewy";

// Returns the origin of a map's image layers, in pixels from the corner of cell (0, 0).
QPointF getImageOrigin(const GridProjection &projection, QRect mapArea);

// Returns `json` with the paths in its file properties, at any depth, made relative to the
// directory of `toFile` instead of that of `fromFile`.
QJsonObject rebaseFileProperties(const QJsonObject &json, const QString &fromFile,
                                 const QString &toFile);

} // namespace keepsmith::model::tiled
