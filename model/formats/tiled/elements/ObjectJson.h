#pragma once

#include "model/formats/tiled/syntax/TileData.h"
#include "model/level/Object.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::model::tiled {

// The coordinate system and the gid mapping of a map's objects.
struct ObjectContext {
    GridProjection projection;
    QPoint origin; // The level cell that is the map's cell (0, 0).
    QList<Tileset> tilesets;
    GidMapper gidMapper{{}};

    // Returns the transform from level coordinates, in cells, to the map's object coordinates.
    QTransform getMapTransform() const;
};

// Reads everything except the object's id and layer, which the caller assigns. If the object has a
// template, applyTemplate() must have been applied to `json`.
Object deserializeObject(const JsonReader &json, const ObjectContext &context);
QJsonObject serializeObject(const Object &object, const ObjectContext &context);

// Returns `instance` merged with the values that it inherits from `templateObject`. The result
// records which keys and properties the instance overrides.
QJsonObject applyTemplate(const QJsonObject &instance, const QJsonObject &templateObject);
// Reverses applyTemplate(): returns only the values that the instance must store itself, or nullopt
// if `resolvedObject` cannot be expressed as an instance of `templateObject`.
std::optional<QJsonObject> toTemplateInstance(const QJsonObject &resolvedObject,
                                              const QJsonObject &templateObject);
// Returns `resolvedObject` without its template reference and its record of overrides.
QJsonObject detachFromTemplate(const QJsonObject &resolvedObject);

} // namespace keepsmith::model::tiled
