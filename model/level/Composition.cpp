#include "model/level/Composition.h"

#include "model/level/Doorways.h"
#include "model/level/Zones.h"

namespace keepsmith::model {

namespace {

Patch<Cell> composeBaseCells(const Level &level, const Layer &layer, QRect area)
{
    Patch<Cell> cells(area);
    const auto setCell = [&](QPoint cell, Cell value) { cells[cell] = value; };
    bool isFirstGrid = true;
    for (const GeneratorRun &run : level.runs) {
        const auto grid = run.cells.constFind(layer.id);
        if (grid != run.cells.constEnd() && std::exchange(isFirstGrid, false))
            cells = grid->read(area);
        else if (grid != run.cells.constEnd())
            grid->forEachIn(area, setCell);
    }
    std::optional<Patch<Zone>> zones; // Computed lazily, and never for a ground layer.
    layer.terrain.forEachIn(area, [&](QPoint cell, Cell value) {
        if (!isGroundLayer(layer.kind) && !zones)
            zones = computeZones(level, area);
        if (!zones || (*zones)[cell] == Zone::Empty)
            setCell(cell, value);
    });
    return cells;
}

void addRoomsAndCorridors(Patch<Cell> &cells, const Level &level)
{
    const QRect area = cells.getArea();
    if (level.rooms.isEmpty())
        return;
    const Patch<Zone> zones = computeZones(level, area);
    for (QPoint rowStart = area.topLeft(); rowStart.y() <= area.bottom(); ++rowStart.ry()) {
        Cell *const row = &cells[rowStart];
        std::transform(row, row + area.width(), &zones[rowStart], row, [](Cell cell, Zone zone) {
            const Cell zoneCell{zone == Zone::Ring ? Material::Wall : Material::Floor};
            return zone == Zone::Empty ? cell : zoneCell;
        });
    }
}

void addDoors(Patch<Cell> &cells, const Level &level)
{
    for (const Doorway &doorway : findDoorways(level, cells.getArea())) {
        const Material doorMaterial =
            doorway.door ? getDoorMaterial(doorway.door->state) : Material::Floor;
        forEachCell(doorway.cells & cells.getArea(), [&](QPoint cell) {
            // Corridors that share a doorway get the most restrictive of their doors.
            Material &material = cells[cell].material;
            if (material < Material::OpenDoor || material > Material::LockedDoor)
                material = doorMaterial;
            material = std::max(material, doorMaterial);
        });
    }
}

// Hides generated roads and plants that the ground does not support or that were built over. They
// stay in their GeneratorRun, and reappear if the obstruction is removed.
void hideUnsupportedCells(Patch<Cell> &cells, const Level &level, const Palette &palette,
                          const Layer &layer)
{
    const QRect area = cells.getArea();
    const auto hasCells = [&](const GeneratorRun &run) {
        return !run.cells.value(layer.id).getChunkRects(area).isEmpty();
    };
    if (std::ranges::none_of(level.runs, hasCells))
        return;

    const bool isPlantLayer = layer.kind == LayerKind::Plants;
    Patch<Cell> ground = composeLayer(level, palette, level.getLayer(LayerKind::Floor), area);
    for (const Layer &roadLayer : level.layers) {
        if (!isPlantLayer || roadLayer.kind != LayerKind::Roads)
            continue;
        const Patch<Cell> roadCells = composeLayer(level, palette, roadLayer, area);
        forEachCell(area, [&](QPoint cell) {
            if (roadCells[cell] != Cell())
                ground[cell] = {};
        });
    }
    const Patch<Zone> zones = computeZones(level, area);
    Patch<RoomId> roomIds(area);
    for (const Room *room : level.rooms.findIntersecting(area)) {
        for (const QRect rect : room->getFloorRects())
            roomIds.fill(rect, room->id);
    }

    const Patch<Cell> terrain = layer.terrain.read(area);
    for (const GeneratorRun &run : level.runs) {
        run.cells.value(layer.id).forEachIn(area, [&](QPoint cell, Cell value) {
            if (cells[cell] != value || (terrain[cell] == value && zones[cell] == Zone::Empty))
                return;
            const MaterialStyle *groundStyle = palette[ground[cell].material];
            const MaterialStyle *style = palette[value.material];
            const bool isSupported =
                groundStyle
                && (isPlantLayer ? groundStyle->layer == LayerKind::Floor && !groundStyle->isSolid
                                 : groundStyle->layer != LayerKind::Walls);
            const auto hasDoorAt = [&](QPoint offset) {
                const MaterialStyle *neighborStyle = palette[ground[cell + offset].material];
                return neighborStyle && neighborStyle->layer == LayerKind::Doors;
            };
            const bool blocksAccess =
                style && style->isSolid
                && (zones[cell] == Zone::Corridor || std::ranges::any_of(sideOffsets, hasDoorAt));
            // Ids increase over time, so a room with a higher id was created after the run.
            if (!isSupported || blocksAccess || roomIds[cell].value > run.id.value)
                cells[cell] = {};
        });
    }
}

void addManualPaint(Patch<Cell> &cells, const Level &level, const Layer &layer)
{
    forEachManualCell(level, layer, &Paint::cells, cells.getArea(), [&](QPoint cell, Cell value) {
        cells[cell] = value.material == Material::Erased ? Cell() : value;
    });
}

void addWalls(Patch<Cell> &cells, const Palette &palette, QRect area)
{
    std::array<quint8, maxMaterials> isWalled{};
    for (int materialIndex = 0; materialIndex < palette.getMaterialNames().size(); ++materialIndex)
        isWalled[materialIndex] =
            palette[Material(materialIndex)] && palette[Material(materialIndex)]->isWalled;
    // A byte mask of the whole patch lets the compiler vectorize the loops below.
    const std::vector<Cell> &values = cells.getValues();
    const int stride = cells.getArea().width();
    std::vector<quint8> walledMask(values.size());
    std::ranges::transform(values, walledMask.begin(),
                           [&](Cell cell) { return isWalled[int(cell.material)]; });
    for (QPoint rowStart = area.topLeft(); rowStart.y() <= area.bottom(); ++rowStart.ry()) {
        Cell *const row = &cells[rowStart];
        const quint8 *const maskRow = walledMask.data() + (row - values.data());
        for (int x = 0, width = area.width(); x < width; ++x) {
            const auto hasWalledNear = [&](int index) {
                return maskRow[index - 1] | maskRow[index] | maskRow[index + 1];
            };
            const bool hasWalledNeighbor =
                hasWalledNear(x - stride) | hasWalledNear(x) | hasWalledNear(x + stride);
            const Material material = row[x].material;
            row[x].material =
                material == Material::None && hasWalledNeighbor ? Material::Wall : material;
        }
    }
}

void addBridges(Patch<Cell> &cells, const Level &level, const Palette &palette)
{
    if (std::ranges::count(cells.getValues(), Material::None, &Cell::material)
        == std::ssize(cells.getValues()))
        return;
    std::optional<Patch<Cell>> ground; // Computed lazily, at the first road cell.
    forEachCell(cells.getArea(), [&](QPoint cell) {
        const MaterialStyle *style = palette[cells[cell].material];
        if (!style || style->bridge.isEmpty())
            return;
        if (!ground)
            ground =
                composeLayer(level, palette, level.getLayer(LayerKind::Floor), cells.getArea());
        if (palette.isBridgeable((*ground)[cell].material))
            cells[cell].material =
                palette.getMaterialNames().find(style->bridge).value_or(Material::None);
    });
}

} // namespace

Patch<Cell> composeBeneathPaint(const Level &level, const Layer &layer, QRect area)
{
    Patch<Cell> cells = composeBaseCells(level, level.getPaintLayer(layer), area);
    if (isGroundLayer(layer.kind)) {
        addRoomsAndCorridors(cells, level);
        addDoors(cells, level);
    }
    return cells;
}

Patch<Cell> composeGroundWithoutWalls(const Level &level, QRect area)
{
    const Layer &floorLayer = level.getLayer(LayerKind::Floor);
    Patch<Cell> cells = composeBeneathPaint(level, floorLayer, area);
    addManualPaint(cells, level, floorLayer);
    return cells;
}

Patch<Cell> composeLayer(const Level &level, const Palette &palette, const Layer &layer, QRect area)
{
    const bool isGround = isGroundLayer(layer.kind);
    Patch<Cell> cells = composeBeneathPaint(level, layer, expandRect(area, isGround ? 1 : 0));
    if (!isGround)
        hideUnsupportedCells(cells, level, palette, layer);
    addManualPaint(cells, level, level.getPaintLayer(layer));
    if (isGround)
        addWalls(cells, palette, area);
    else
        addBridges(cells, level, palette);
    return cells;
}

std::vector<Patch<Cell>> composeOverlays(const Level &level, const Palette &palette, QRect area)
{
    std::vector<Patch<Cell>> overlays;
    for (const Layer &layer : level.layers) {
        if (isMaterialLayer(layer.kind) && !isGroundLayer(layer.kind))
            overlays.push_back(composeLayer(level, palette, layer, area));
    }
    return overlays;
}

} // namespace keepsmith::model
