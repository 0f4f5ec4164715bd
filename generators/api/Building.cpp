#include "generators/api/Building.h"

#include "generators/api/RegionPartition.h"
#include "model/base/Tr.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/pathfinding/ConnectedComponents.h"
#include "model/pathfinding/CorridorRouting.h"
#include "model/pathfinding/DistanceField.h"
#include "model/progression/LockedCells.h"

#include <ranges>

namespace keepsmith {

namespace {

// Returns the grids of `layer` that lie beneath rooms and manual paint, from bottom to top.
QList<Grid<Cell>> getGroundGrids(const Level &level, const Layer &layer)
{
    QList<Grid<Cell>> grids;
    for (const GeneratorRun &run : level.runs)
        grids.append(run.cells.value(layer.id));
    return grids << layer.terrain;
}

void transformEntities(Level &level, GridTransform transform)
{
    const auto transformStore = [&]<typename T>(EntityStore<T> &store) {
        EntityStore<T> transformedStore;
        for (const T *entity : store.getAll())
            transformedStore.insertOrReplace(entity->applyTransform(transform));
        store = transformedStore;
    };
    transformStore(level.rooms);
    transformStore(level.corridors);
    transformStore(level.objects);
}

} // namespace

RoomId addGeneratedRoom(Level &level, QRect floorBounds, RoomRole role, RunId run)
{
    Room room = Room::fromFloorRect(floorBounds);
    const RoomId id = room.id = level.allocateId<Room>();
    room.role = role;
    room.origin = run;
    level.rooms.insertOrReplace(std::move(room));
    return id;
}

bool addGeneratedCorridor(Level &level, Corridor corridor, const Request &request)
{
    const int margin =
        std::max({corridor.width, corridor.from.door.width, corridor.to.door.width}) / 2 + 1;
    const bool hasFixedBounds = request.region && !request.isPartial;
    ForbiddenAreas findBoundaries;
    if (const RegionPartition *partition = request.getPartition()) {
        if (partition->getRegion(level.rooms[corridor.from.room])
            != partition->getRegion(level.rooms[corridor.to.room]))
            return false;
        findBoundaries = [partition, halfWidth = margin - 1](QRect window) {
            QList<QRect> areas = partition->findBoundaryAreas(expandRect(window, halfWidth));
            for (QRect &area : areas)
                area = expandRect(area, halfWidth) & window;
            return areas;
        };
    }
    const auto route = findRoute(
        level, corridor, hasFixedBounds ? expandRect(*request.region, -margin) : maxDrawableBounds,
        findBoundaries);
    if (!route)
        return false;
    corridor.id = level.allocateId<Corridor>();
    corridor.route = *route;
    corridor.origin = request.run;
    level.corridors.insertOrReplace(std::move(corridor));
    return true;
}

ObjectId addGeneratedObject(Level &level, Object object, RunId run)
{
    const ObjectId id = object.id = level.allocateId<Object>();
    object.layer = level.getLayer(LayerKind::Objects).id;
    object.room = findOwnerRoom(level, object.getCellBounds());
    object.origin = run;
    level.objects.insertOrReplace(std::move(object));
    return id;
}

ObjectId addGeneratedObject(Level &level, const QString &type, QRect cells, RunId run,
                            const Properties &properties)
{
    return addGeneratedObject(level, {.type = type, .area = cells, .properties = properties}, run);
}

void addGeneratedDoor(Level &level, QRect cells, const QString &key, RunId run)
{
    Properties properties{
        {"state", doorStateNames.getName(key.isEmpty() ? DoorState::Closed : DoorState::Locked)}};
    if (!key.isEmpty())
        properties["key"] = key;
    addGeneratedObject(level, ObjectType::door, cells, run, properties);
}

void linkGeneratedPortals(Level &level, ObjectId firstPortal, ObjectId secondPortal)
{
    for (const auto &[sourceId, targetId] :
         {std::pair(firstPortal, secondPortal), std::pair(secondPortal, firstPortal)}) {
        Object portal = level.objects[sourceId];
        portal.linkedPortal = {level.id, targetId};
        level.objects.insertOrReplace(portal);
    }
}

void addFarStartAndExit(Level &level, const Grid<Footing> &footing, RunId run,
                        const std::function<bool(QPoint)> &isSuitable)
{
    const auto findFarthestCell = [&](std::optional<QPoint> from) -> std::optional<QPoint> {
        if (!from)
            return std::nullopt;
        const DistanceField distances(level, footing, *from);
        const auto &cells = distances.getReachedCells();
        const auto it = std::find_if(cells.rbegin(), cells.rend(), [&](QPoint cell) {
            return isSuitable(cell) && level.objects.findIntersecting(makeCellRect(cell)).empty();
        });
        return it == cells.rend() ? std::nullopt : std::optional(*it);
    };
    const auto addIfMissing = [&](const QString &type, const QString &oppositeType) {
        if (level.findObject(type))
            return;
        std::optional<QPoint> from = findCellOfObjectType(oppositeType, level, footing);
        if (const auto components = from ? std::vector<ConnectedComponents::Component>()
                                         : ConnectedComponents(footing).getAll();
            !components.empty())
            from = std::ranges::max(components, {}, &ConnectedComponents::Component::cellCount)
                       .firstCell;
        if (const std::optional<QPoint> cell = findFarthestCell(from))
            addGeneratedObject(level, type, makeCellRect(*cell), run);
    };
    addIfMissing(ObjectType::start, ObjectType::exit);
    addIfMissing(ObjectType::exit, ObjectType::start);
}

Result<Material> materialFor(Level &level, const Theme &theme, const QString &name, LayerKind kind)
{
    const MaterialStyle *style = theme.findMaterial(name);
    if (!style)
        return theme.makeUnknownMaterialError(name);
    if (style->layer != kind && !(isGroundLayer(style->layer) && isGroundLayer(kind))) {
        QList<MaterialStyle> validMaterials = theme.materials;
        validMaterials.removeIf(
            [&](const MaterialStyle &candidate) { return candidate.layer != kind; });
        return Error{
            Tr::tr("The material “%1” does not belong on the layer “%2”. Valid materials: %3.")
                .arg(name, level.getLayer(kind).name,
                     joinNames(validMaterials, &MaterialStyle::name))};
    }
    const std::optional<Material> material = level.materials.add(name);
    if (!material)
        return MaterialNames::makeLimitError();
    return *material;
}

QRect extentOf(Level level, const Theme &theme)
{
    if (!theme.isOutdoors())
        return level.getContentBounds();
    const Palette palette(theme, level.materials);
    const LayerId floorLayer = level.getLayer(LayerKind::Floor).id;
    QRect extent;
    for (const Grid<Cell> &ground : getGroundGrids(level, *level.findLayer(floorLayer))) {
        extent |= ground.getBounds();
        ground.forEach([&](QPoint cell, Cell value) {
            if (palette[value.material] && palette[value.material]->isWalled)
                extent |= expandRect(makeCellRect(cell), 1);
        });
    }
    level.findLayer(floorLayer)->terrain = {};
    for (GeneratorRun &run : level.runs)
        run.cells.remove(floorLayer);
    return extent | level.getContentBounds();
}

QList<QRect> keptAreas(const Request &request)
{
    const Level &level = request.kept;
    QList<QRect> areas;
    for (const Room *room : level.rooms.getAll()) {
        for (const QRect part : room->getFootprint())
            areas.append(expandRect(part, room->isMain() ? 1 : 0));
    }
    for (const Corridor *corridor : level.corridors.getAll()) {
        for (const QRect part : corridor->getFootprint())
            areas.append(part);
    }

    const Palette palette(request.theme, level.materials);
    CellSet paintedCells;
    for (const Layer &layer : level.layers) {
        paintedCells.add(CellSet::fromGrid(layer.paint.cells));
        paintedCells.add(CellSet::fromGrid(layer.paint.tiles));
        const bool isPlantLayer = layer.kind == LayerKind::Plants;
        for (const Grid<Cell> &cells :
             isPlantLayer ? QList{layer.terrain} : getGroundGrids(level, layer)) {
            cells.forEach([&](QPoint cell, Cell value) {
                const MaterialStyle *style = palette[value.material];
                if (!style || !isGroundLayer(layer.kind) || style->isWalled || style->isSolid)
                    paintedCells.add(makeCellRect(cell));
            });
        }
    }
    for (const Object *object : level.objects.getAll()) {
        if ((object->origin || object->needsFloor()) && !object->room)
            areas.append(object->getCellBounds());
    }
    // On open ground, a new wall could otherwise block the approach to a locked door.
    for (const LockedCell &lockedCell : findLockedCells(level))
        areas.append(expandRect(makeCellRect(lockedCell.cell), 2));
    return areas + paintedCells.toRects();
}

void addAnchors(Request &request)
{
    Level &level = request.kept;
    const Level originalLevel = level;
    const auto addAnchor = [&](QRect floor) {
        if (level.rooms.findIntersecting(floor).empty())
            addGeneratedRoom(level, floor, RoomRole::Passage, request.run);
    };
    const QList<Grid<Cell>> groundGrids =
        getGroundGrids(originalLevel, originalLevel.getLayer(LayerKind::Floor));
    for (const Object *object : originalLevel.objects.getAll()) {
        const QRect cells = object->getCellBounds();
        const auto hasNoGround = [&](const Grid<Cell> &ground) {
            return ground.at(getCenterCell(cells)) == Cell();
        };
        if (object->needsFloor() && !object->room && std::ranges::all_of(groundGrids, hasNoGround))
            addAnchor(cells.width() <= 32 && cells.height() <= 32
                          ? cells
                          : makeCellRect(getCenterCell(cells)));
    }

    const Palette palette(request.theme, level.materials);
    const Grid<Footing> footing = computeLevelFooting(originalLevel, palette);
    Grid<Footing> floor;
    const auto classifyCell = [&](QPoint cell, Cell value) {
        const MaterialStyle *style = palette[value.material];
        const bool isEnclosed = style && style->isWalled && footing.at(cell) == Footing::Walkable
                                && !originalLevel.findRoomAt(cell);
        floor.set(cell, isEnclosed ? Footing::Walkable : Footing::Void);
    };
    for (const Grid<Cell> &ground : groundGrids)
        ground.forEach(classifyCell);
    originalLevel.getLayer(LayerKind::Floor).paint.cells.forEach(classifyCell);
    for (const LockedCell &lockedCell : findLockedCells(originalLevel))
        floor.set(lockedCell.cell, Footing::Void);
    const ConnectedComponents components(floor);
    auto anchors = components.getAll()
                   | std::views::transform(&ConnectedComponents::Component::firstCell)
                   | std::ranges::to<std::vector>();
    // Move each anchor as close to the selection as possible, so that corridors need not leave it.
    if (request.isPartial) {
        const auto getDistanceToSelection = [&, region = *request.region](QPoint cell) {
            return std::pair((cell - clampToRect(cell, region)).manhattanLength(),
                             (cell - getCenterCell(region)).manhattanLength());
        };
        floor.forEach([&](QPoint cell, Footing) {
            QPoint &anchor = anchors[components.findComponent(cell) - components.getAll().data()];
            anchor = std::ranges::min(anchor, cell, {}, getDistanceToSelection);
        });
    }
    for (const QPoint anchor : anchors)
        addAnchor(makeCellRect(anchor));
}

void moveToOrigin(Level &level, Timeline *timeline)
{
    const QPoint offset = -level.getContentBounds().topLeft();
    transformEntities(level, GridTransform::makeTranslation(offset));
    for (qsizetype i = 0; timeline && i < timeline->size(); ++i) {
        Stage &stage = (*timeline)[i];
        transformEntities(stage.level, GridTransform::makeTranslation(offset));
        for (Stage::Marks *marks : {&stage.faint, &stage.strong}) {
            for (QRect &area : marks->areas)
                area.translate(offset);
            for (QLine &line : marks->lines)
                line.translate(offset);
        }
    }
}

} // namespace keepsmith
