#include "model/formats/tiled/elements/ObjectJson.h"

#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/tiled/elements/ValueJson.h"
#include "model/formats/tiled/syntax/XmlSchema.h"
#include "model/level/ObjectTransform.h"

namespace keepsmith::model::tiled {

namespace {

// The keys under which applyTemplate() records what an instance overrides.
constexpr QLatin1String overriddenKeysKey("ownkeys");
constexpr QLatin1String overriddenPropertiesKey("ownproperties");

Shape detectShape(const QJsonObject &json)
{
    const auto key = std::ranges::find_if(
        getShapeKeys(), [&](const QString &shapeKey) { return json.contains(shapeKey); });
    return key == getShapeKeys().end() ? Shape::Rectangle : *shapeNames.findValue(*key);
}

QJsonObject removeShapeKeys(QJsonObject json)
{
    for (const QString &key : getShapeKeys())
        json.remove(key);
    return json;
}

QJsonObject indexPropertiesByName(const QJsonValue &properties)
{
    QJsonObject propertiesByName;
    for (const QJsonValue property : properties.toArray())
        propertiesByName.insert(property["name"].toString(), property);
    return propertiesByName;
}

void writeIndexedProperties(QJsonObject &json, const QJsonObject &propertiesByName)
{
    insertUnlessDefault(json, "properties", toJsonArray(propertiesByName, std::identity()),
                        QJsonArray());
}

// Returns `instance` without the values that Tiled does not count as overrides: an empty name or
// type, gid 0, and a size that is not positive in both dimensions.
QJsonObject removeEmptyOverrides(QJsonObject instance)
{
    for (const QLatin1String key : {QLatin1String("name"), QLatin1String("type")}) {
        if (instance.value(key) == QJsonValue(""))
            instance.remove(key);
    }
    if (instance.value("gid") == QJsonValue(0))
        instance.remove("gid");
    if (instance.value("width").toDouble() <= 0 || instance.value("height").toDouble() <= 0)
        return removeKeys(instance, "width height");
    return instance;
}

// Tiled cannot draw a tile object with swapped axes, so this replaces the swap with a rotation by
// 90 degrees about the object's center.
Object convertAxisSwapToRotation(Object object)
{
    const Tile originalTile =
        object.tile.copyWithFlags(quint32(object.tiled.value("gid").toInteger()));
    if (object.tile.getOrientation().swapsAxes && !originalTile.getOrientation().swapsAxes) {
        const QPointF center = object.area.center();
        object.tile = object.tile.applyOrientation(rotationCounterclockwise);
        object.rotation += 90;
        object.area.setSize(object.area.size().transposed());
        object.area.moveCenter(center);
    }
    return object;
}

} // namespace

QTransform ObjectContext::getMapTransform() const
{
    const QSizeF unit = projection.getObjectUnit();
    return QTransform::fromScale(unit.width(), unit.height()).translate(-origin.x(), -origin.y());
}

Object deserializeObject(const JsonReader &json, const ObjectContext &context)
{
    const auto gid = quint32(json["gid"].readInteger(0, UINT32_MAX, 0));
    const std::optional<Tile> tile = context.gidMapper.toTile(gid);
    if (!tile)
        json["gid"].reportError(makeUnknownGidError(gid).message);
    Object object{.type = json["type"].readString(),
                  .name = json["name"].readString(),
                  .shape = tile.value_or(Tile()) ? Shape::Tile : detectShape(json.readObject()),
                  .rotation = json["rotation"].readNumber(),
                  .tile = tile.value_or(Tile()),
                  .properties = deserializeProperties(json["properties"]),
                  .isVisible = json["visible"].readBool(),
                  .opacity = std::clamp(json["opacity"].readNumber(1), 0.0, 1.0),
                  .tiled =
                      removeKeys(json.readObject(), "id name type properties visible opacity")};
    if (object.shape == Shape::Text)
        object.text = json["text"]["text"].readString("");

    QSizeF size(json["width"].readNumber(), json["height"].readNumber());
    if (object.tile) {
        const QSize tileSize =
            context.tilesets[object.tile.getTilesetIndex()].getTileSize(object.tile.getId());
        size = {size.width() == 0 ? tileSize.width() : size.width(),
                size.height() == 0 ? tileSize.height() : size.height()};
    }
    const QSizeF unit = context.projection.getObjectUnit();
    const auto toCells = [&](double x, double y) {
        return QPointF(x / unit.width(), y / unit.height());
    };
    // `area` is relative to the anchor and not yet rotated.
    QRectF area = QRectF({}, toCells(size.width(), size.height())).normalized();
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        QPolygonF outline;
        for (const JsonReader &point : json[shapeNames.getName(object.shape)].readItems())
            outline.append(toCells(point["x"].readNumber(), point["y"].readNumber()));
        object.setOutline(outline);
        area = object.area;
    } else if (object.shape == Shape::Point) {
        area = {};
    } else if (object.tile) {
        object.area = area;
        area.translate(-getObjectAnchor(object, context.projection, context.tilesets));
    }
    const QPointF anchor =
        toCells(json["x"].readNumber(0), json["y"].readNumber(0)) + context.origin;
    object.area = area.translated(anchor);
    if (object.rotation != 0)
        object.area.moveCenter(anchor + QTransform().rotate(object.rotation).map(area.center()));
    if (!object.hasValidSize()) {
        json.reportError(Tr::tr("The object is too large: %1×%2 cells.")
                             .arg(object.area.width())
                             .arg(object.area.height()));
    } else if (!object.isWithinLimits()) {
        json.reportError(
            Tr::tr("The object at cell %1, %2 extends more than %3 cells from the origin.")
                .arg(object.area.x())
                .arg(object.area.y())
                .arg(maxDrawableBounds.right()));
    }
    return object;
}

QJsonObject serializeObject(const Object &sourceObject, const ObjectContext &context)
{
    const Object object = convertAxisSwapToRotation(sourceObject);
    const QString shape = shapeNames.getName(object.shape);
    QJsonObject json = removeShapeKeys(object.tiled);
    json["id"] = object.id.value;
    json["name"] = object.name;
    json["type"] = object.type;
    json["rotation"] = object.rotation;
    json["visible"] = object.isVisible;
    insertUnlessDefault(json, "opacity", object.opacity, 1);
    insertUnlessDefault(json, "gid", qint64(context.gidMapper.toGid(object.tile)), 0);
    writeProperties(json, object.properties);

    const QSizeF unit = context.projection.getObjectUnit();
    const QPointF anchor = getObjectAnchor(object, context.projection, context.tilesets);
    const QPointF position = (object.getTransform() * context.getMapTransform()).map(anchor);
    writeNumberIfChanged(json, "x", position.x());
    writeNumberIfChanged(json, "y", position.y());
    const bool isOutline = object.shape == Shape::Polygon || object.shape == Shape::Polyline;
    if (!isOutline && object.shape != Shape::Point) {
        writeNumberIfChanged(json, "width", object.area.width() * unit.width());
        writeNumberIfChanged(json, "height", object.area.height() * unit.height());
    }

    const QJsonValue originalShape = object.tiled[shape];
    if (isOutline) {
        QJsonArray points;
        for (const QPointF point : object.points.translated(-anchor)) {
            QJsonObject vertex = originalShape[points.size()].toObject();
            writeNumberIfChanged(vertex, "x", point.x() * unit.width());
            writeNumberIfChanged(vertex, "y", point.y() * unit.height());
            points.append(vertex);
        }
        json[shape] = points;
    } else if (object.shape == Shape::Text) {
        json[shape] = mergeObjects(originalShape.toObject(), {{"text", object.text}});
    } else if (getShapeKeys().contains(shape)) {
        json[shape] = true;
    }
    return applyAttributeDefaults(json, "object");
}

QJsonObject applyTemplate(const QJsonObject &instance, const QJsonObject &templateObject)
{
    const QJsonObject overrides = removeEmptyOverrides(instance);
    QJsonObject resolvedObject = applyAttributeDefaults(
        mergeObjects(detectShape(instance) == Shape::Rectangle ? templateObject
                                                               : removeShapeKeys(templateObject),
                     overrides),
        "object");
    const QJsonObject instanceProperties = indexPropertiesByName(instance["properties"]);
    if (!instanceProperties.isEmpty() && templateObject.contains("properties"))
        writeIndexedProperties(
            resolvedObject,
            mergeObjects(indexPropertiesByName(templateObject["properties"]), instanceProperties));
    resolvedObject[overriddenKeysKey] = QJsonArray::fromStringList(overrides.keys());
    resolvedObject[overriddenPropertiesKey] = QJsonArray::fromStringList(instanceProperties.keys());
    return resolvedObject;
}

std::optional<QJsonObject> toTemplateInstance(const QJsonObject &resolvedObject,
                                              const QJsonObject &templateObject)
{
    const QJsonObject templateValues = applyAttributeDefaults(templateObject, "object");
    const auto removeInheritedValues = [](QJsonObject json, const QJsonObject &inheritedValues,
                                          const QJsonValue &overriddenKeys) {
        for (auto entry = inheritedValues.begin(); entry != inheritedValues.end(); ++entry) {
            if (json.value(entry.key()) == *entry
                && !overriddenKeys.toArray().contains(entry.key()))
                json.remove(entry.key());
        }
        return json;
    };
    const QJsonObject properties = indexPropertiesByName(resolvedObject["properties"]);
    const QJsonObject inheritedProperties = indexPropertiesByName(templateValues["properties"]);
    // An instance can override its template's properties and tile, but cannot remove them.
    if (mergeObjects(inheritedProperties, properties).size() > properties.size()
        || (templateValues.contains("gid") && !resolvedObject.contains("gid")))
        return std::nullopt;

    QJsonObject instance =
        removeInheritedValues(resolvedObject, templateValues, resolvedObject[overriddenKeysKey]);
    instance.remove(overriddenKeysKey);
    instance.remove(overriddenPropertiesKey);
    writeIndexedProperties(instance,
                           removeInheritedValues(properties, inheritedProperties,
                                                 resolvedObject[overriddenPropertiesKey]));
    if (templateValues.contains("opacity") && !resolvedObject.contains("opacity"))
        instance["opacity"] = 1;
    // Tiled requires an instance to override both width and height, or neither.
    if (instance.contains("width") || instance.contains("height"))
        instance = mergeObjects(
            instance, {{"width", resolvedObject["width"]}, {"height", resolvedObject["height"]}});
    // An empty value cannot override the template's. An instance of a missing template, whose
    // `templateObject` is empty, keeps its link.
    const QJsonObject overrides = removeEmptyOverrides(instance);
    for (auto entry = instance.constBegin(); entry != instance.constEnd(); ++entry) {
        if (!templateObject.isEmpty() && !overrides.contains(entry.key())
            && templateValues[entry.key()] != *entry)
            return std::nullopt;
    }
    return overrides;
}

QJsonObject detachFromTemplate(const QJsonObject &resolvedObject)
{
    return removeKeys(resolvedObject, "template ownkeys ownproperties");
}

} // namespace keepsmith::model::tiled
