#include "model/edits/clipboard/ClipboardData.h"

#include "model/base/Tr.h"
#include "model/level/Composition.h"

namespace keepsmith::model {

namespace {

Level copyWithoutContent(const Level &level)
{
    Level copy = level;
    copy.rooms = {};
    copy.corridors = {};
    copy.objects = {};
    copy.runs.clear();
    for (Layer &layer : copy.layers) {
        layer.paint = {};
        layer.terrain = {};
    }
    return copy;
}

template <typename T>
T clearOrigin(T entity)
{
    entity.origin = {};
    if constexpr (std::is_same_v<T, Corridor>)
        entity.from.door.origin = entity.to.door.origin = {};
    return entity;
}

// Returns `room` with the generated plants that are visible on its floor as its own paint.
Room addGeneratedPlants(Room room, const Level &level, const Palette &palette)
{
    const QRect bounds = room.getBounds();
    for (const Layer &layer : level.layers) {
        if (layer.kind != LayerKind::Plants)
            continue;
        Patch<Cell> plants = composeLayer(level, palette, layer, bounds);
        forEachManualCell(level, layer, &Paint::cells, bounds,
                          [&](QPoint cell, Cell) { plants[cell] = {}; });
        for (const QRect floorRect : room.getFloorRects()) {
            forEachCell(floorRect, [&](QPoint cell) {
                if (plants[cell] != Cell())
                    room.paint[layer.id].cells.set(cell - room.position, plants[cell]);
            });
        }
    }
    return room;
}

} // namespace

Project copyEntities(const Project &project, const Level &level, const EntitySelection &entities)
{
    Level clipboardLevel = copyWithoutContent(level);
    const EntitySelection copiedEntities = entities.includeContents(level);
    const Palette palette(project.getTheme(level), level.materials);
    for (const RoomId id : copiedEntities.rooms)
        clipboardLevel.rooms.insertOrReplace(
            addGeneratedPlants(clearOrigin(level.rooms[id]), level, palette));
    for (const CorridorId id : copiedEntities.corridors)
        clipboardLevel.corridors.insertOrReplace(clearOrigin(level.corridors[id]));
    for (const ObjectId id : copiedEntities.objects) {
        Object object = clearOrigin(level.objects[id]);
        if (!copiedEntities.rooms.contains(object.room))
            object.room = {};
        clipboardLevel.objects.insertOrReplace(object);
    }
    return copyPrefab(project, clipboardLevel);
}

Project copyCells(const Project &project, const Scene &scene, const CellSet &cells)
{
    const Level &level = scene.getLevel();
    Level clipboardLevel = copyWithoutContent(level);
    for (Layer &layer : clipboardLevel.layers) {
        if (!level.isVisible(layer))
            continue;
        const Layer &sourceLayer = *level.findLayer(layer.id);
        for (const QRect chunk : cells.getChunkRects()) {
            const auto copyGrid = [&](auto grid) {
                forEachManualCell(level, sourceLayer, grid, chunk, [&](QPoint cell, auto value) {
                    if (cells.contains(cell))
                        (layer.paint.*grid).set(cell, value);
                });
            };
            if (isMaterialLayer(layer.kind) && level.getPaintLayer(sourceLayer).id == layer.id) {
                const Patch<Cell> baseCells =
                    layer.kind == LayerKind::Plants
                        ? composeLayer(level, scene.getPalette(), sourceLayer, chunk)
                        : composeBeneathPaint(level, sourceLayer, chunk);
                cells.forEachIn(chunk,
                                [&](QPoint cell) { layer.paint.cells.set(cell, baseCells[cell]); });
            }
            copyGrid(&Paint::cells);
            copyGrid(&Paint::pins);
            copyGrid(&Paint::tiles);
        }
        Grid<Cell>(layer.paint.cells).forEach([&](QPoint cell, Cell value) {
            if (value.material == Material::Erased)
                layer.paint.cells.set(cell, {});
        });
    }
    return copyPrefab(project, clipboardLevel);
}

QRect getClipboardBounds(const Level &clipboardLevel)
{
    QRect bounds;
    for (const Room *room : clipboardLevel.rooms.getAll())
        bounds |= room->getBounds();
    for (const Object *object : clipboardLevel.objects.getAll())
        bounds |= object->getCellBounds();
    for (const Layer &layer : clipboardLevel.layers)
        bounds |= layer.paint.getBounds();
    return bounds;
}

Result<Project> savePrefab(Project project, const Level &level, const EntitySelection &entities,
                           const QString &name)
{
    if (entities.rooms.empty() && entities.objects.empty())
        return Error{Tr::tr("A prefab needs at least one room or object.")};
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("A prefab needs a name.")};
    Level prefab = copyEntities(project, level, entities).levels.first();
    prefab.name = name;
    project.prefabs.removeIf([&](const Level &otherPrefab) { return otherPrefab.name == name; });
    project.prefabs.append(prefab);
    return project;
}

Result<Project> removePrefab(Project project, const QString &name)
{
    if (project.prefabs.removeIf([&](const Level &prefab) { return prefab.name == name; }) == 0)
        return Error{Tr::tr("There is no prefab “%1”.").arg(name)};
    return project;
}

Result<Project> renamePrefab(Project project, const QString &name, const QString &newName)
{
    const QString trimmedName = newName.trimmed();
    if (trimmedName.isEmpty())
        return Error{Tr::tr("A prefab needs a name.")};
    if (trimmedName != name && findBy(project.prefabs, &Level::name, trimmedName))
        return Error{Tr::tr("There is already a prefab named “%1”.").arg(trimmedName)};
    Level *prefab = findBy(project.prefabs, &Level::name, name);
    if (!prefab)
        return Error{Tr::tr("There is no prefab “%1”.").arg(name)};
    prefab->name = trimmedName;
    return project;
}

Project copyPrefab(const Project &project, const Level &prefab)
{
    return Project(prefab, {project.getTheme(prefab)}, project.tilesets);
}

} // namespace keepsmith::model
