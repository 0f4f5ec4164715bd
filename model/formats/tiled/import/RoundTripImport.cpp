#include "model/formats/tiled/import/RoundTripImport.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/formats/common/ThemeJson.h"
#include "model/formats/tiled/elements/ReservedNames.h"
#include "model/formats/tiled/elements/RoomObjects.h"
#include "model/formats/tiled/import/MaterialReconstruction.h"
#include "model/validation/Integrity.h"

namespace keepsmith::model::tiled {

namespace {

Result<Theme> readMapTheme(const Project &project)
{
    const QString text =
        getPropertyOr(project.levels.first().properties, reserved::theme, QString());
    if (!text.isEmpty()) {
        const Result<JsonReader> json = JsonReader::parse(text.toUtf8(), reserved::theme);
        return json ? json->toResult(deserializeTheme(*json)) : json.error();
    }
    for (const Tileset &tileset : project.tilesets) {
        if (const std::optional<Theme> theme = loadBuiltInThemeDefinition(tileset.name))
            return *theme;
    }
    return Error{Tr::tr("The map has neither a %1 property nor the tileset of a built-in theme.")
                     .arg(reserved::theme)};
}

// Returns the last layer with `name` and `kind` that is not marked as created by the user, or null.
Layer *findExportedLayer(Level &level, const QString &name, LayerKind kind)
{
    const auto it = std::find_if(level.layers.rbegin(), level.layers.rend(), [&](Layer &layer) {
        return layer.name == name && layer.kind == kind
               && !layer.properties.contains(reserved::kind);
    });
    return it == level.layers.rend() ? nullptr : &*it;
}

void eraseLayer(Level &level, LayerId id)
{
    level.layers.removeIf([id](const Layer &layer) { return layer.id == id; });
}

// Converts the map's objects back to native objects. An object keeps its Tiled data only if it uses
// features that native objects lack. Objects on derived layers are removed.
void convertToNativeObjects(Level &level)
{
    const EntityStore<Object> objects = level.objects;
    for (const Object *exportedObject : objects.getAll()) {
        Object object = *exportedObject;
        object.tiled = {};
        if (object.shape == Shape::Text || exportedObject->tiled.contains("template")
            || object.tile.getOrientation().swapsAxes || !checkEntityLimits(object))
            object.tiled = exportedObject->tiled;
        const ObjectId targetId{getPropertyOr(object.properties, "target", 0)};
        const Object *targetObject = objects.find(targetId);
        if (object.type == ObjectType::portal && targetObject
            && targetObject->type == ObjectType::portal && !object.properties.contains("level")) {
            object.linkedPortal = {level.id, targetId};
            object.properties.remove("target");
        }
        const Layer &layer = *level.findLayer(object.layer);
        if (getPropertyOr(layer.properties, reserved::kind, QString()) == reserved::derived)
            level.objects.remove(object.id);
        else
            level.objects.insertOrReplace(object);
    }
}

// Restores the kind of each material layer, and adds the default layers that were omitted because
// they were empty. Returns the map's tiles for each material layer.
QMap<LayerId, Grid<Tile>> restoreLayers(Level &level)
{
    const QList<Layer> defaultLayers = Level::makeBlank({}, {}).layers;
    QMap<LayerId, Grid<Tile>> tiles;
    level.layers.removeIf([](const Layer &layer) {
        return layer.kind == LayerKind::Objects
               && getPropertyOr(layer.properties, reserved::kind, QString()) == reserved::derived;
    });
    for (Layer &layer : level.layers) {
        const Layer *defaultLayer = findBy(defaultLayers, &Layer::name, layer.name);
        const LayerKind kind =
            layerKindNames.findValue(formatProperty(layer.properties.take(reserved::kind)))
                .value_or(defaultLayer ? defaultLayer->kind : layer.kind);
        const bool isDuplicateKind =
            isGroundLayer(kind) && findBy(std::as_const(level.layers), &Layer::kind, kind);
        if (layer.kind == LayerKind::Tiles && isMaterialLayer(kind) && !isDuplicateKind) {
            layer.kind = kind;
            tiles[layer.id] = std::exchange(layer.paint.tiles, {});
        }
    }
    qsizetype insertIndex = 0;
    for (Layer layer : defaultLayers) {
        const Layer *existingLayer = findBy(std::as_const(level.layers), &Layer::kind, layer.kind);
        if (existingLayer) {
            insertIndex = existingLayer - level.layers.constData() + 1;
            continue;
        }
        layer.id = level.allocateId<Layer>();
        layer.group = insertIndex > 0 ? level.layers.at(insertIndex - 1).group : LayerId();
        level.layers.insert(insertIndex++, layer);
    }
    return tiles;
}

// Returns true if the level must keep an explicit projection. Without one, it uses its theme's tile
// size, as it did before the export.
bool needsProjection(const Project &project)
{
    const GridProjection projection = *project.levels.first().projection;
    return projection != GridProjection{.cellSize = projection.cellSize}
           || std::ranges::any_of(project.tilesets, [&](const Tileset &tileset) {
                  return tileset.tileSize != projection.cellSize;
              });
}

} // namespace

Result<OpenedMap> restoreExportedLevel(Project project, Progress &progress)
{
    const Result<Theme> theme = readMapTheme(project);
    if (const Status status = theme ? theme->validateReferences(project.tilesets) : theme.error();
        !status)
        return status.error();
    project.themes = {*theme};

    Level level = project.levels.first();
    Properties &properties = level.properties;
    const QPoint origin = clampToRect({std::get<int>(properties.take(reserved::originX)),
                                       std::get<int>(properties.take(reserved::originY))},
                                      maxLevelBounds);
    level.name = formatProperty(properties.take(reserved::level));
    level.seed = quint32(formatProperty(properties.take(reserved::seed)).toInt());
    level.theme = theme->name;
    properties.remove(reserved::theme);
    // The next export reuses the derived layers' ids.
    level.source.tiled.remove("nextlayerid");
    if (!needsProjection(project))
        level.projection.reset();
    if (QColor::fromString(level.source.tiled.value("backgroundcolor").toString())
        == theme->background)
        level.source.tiled.remove("backgroundcolor");

    convertToNativeObjects(level);
    Result<QList<QRect>> paintedLocks = QList<QRect>();
    if (const Layer *layer = findExportedLayer(level, reserved::rooms, LayerKind::Objects)) {
        const LayerId id = layer->id;
        paintedLocks = restoreRooms(level, id, origin);
        if (!paintedLocks)
            return paintedLocks.error();
        if (std::ranges::count(level.objects.getAll(), id, &Object::layer) == 0)
            eraseLayer(level, id);
    }
    Grid<Tile> collisionTiles;
    if (const Layer *layer = findExportedLayer(level, reserved::collision, LayerKind::Tiles)) {
        collisionTiles = layer->paint.tiles;
        eraseLayer(level, layer->id);
    }
    const QMap<LayerId, Grid<Tile>> tiles = restoreLayers(level);
    const EntityStore<Object> objects = level.objects;
    for (const Object *levelObject : objects.getAll()) {
        Object object = *levelObject;
        object.room = findOwnerRoom(level, object.getCellBounds());
        if (object.room)
            level.objects.insertOrReplace(object);
    }

    Result<ReconstructedLevel> reconstruction =
        reconstructMaterials(project, level, tiles, collisionTiles, progress);
    if (!reconstruction)
        return reconstruction.error();
    restorePaintedLocks(reconstruction->level, *paintedLocks);
    OpenedMap openedMap{project.replaceLevel(reconstruction->level)};
    if (const Status status = checkIntegrity(openedMap.project); !status)
        return status.error();
    for (const QString &name : reconstruction->addedLayers) {
        openedMap.notes.append(
            Tr::tr("Tiles that no material accounts for are on a new layer, “%1”.").arg(name));
    }
    return openedMap;
}

} // namespace keepsmith::model::tiled
