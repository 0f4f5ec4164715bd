#include "model/edits/painting/PaintEdits.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/MapBounds.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/internal/ManualPaint.h"
#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/level/Composition.h"
#include "model/level/Zones.h"
#include "model/pathfinding/RoadRouting.h"

namespace keepsmith::model {

namespace {

// Returns the value of `layer` at `cell` before automatic walls and bridges are added.
Cell getPaintedCell(const Level &level, const Layer &layer, QPoint cell)
{
    Cell value = composeBeneathPaint(level, layer, makeCellRect(cell))[cell];
    forEachManualCell(level, layer, &Paint::cells, makeCellRect(cell),
                      [&](QPoint, Cell manualValue) { value = manualValue; });
    return value.material == Material::Erased ? Cell() : value;
}

Patch<Cell> readManualCells(const Level &level, const Layer &layer, QRect area)
{
    Patch<Cell> cells(area);
    forEachManualCell(level, layer, &Paint::cells, area,
                      [&](QPoint cell, Cell manualValue) { cells[cell] = manualValue; });
    return cells;
}

void clearPins(Level &level, LayerId paintLayer, const CellSet &cells)
{
    for (const Layer &layer : QList(level.layers)) {
        if (level.getPaintLayer(layer).id == paintLayer)
            clearManualPaint(level, layer.id, &Paint::pins, cells);
    }
}

// Fills the empty terrain under each room that `cells` adjoin, so that moving a house that is
// surrounded by grass leaves no hole.
void extendTerrainUnderRooms(Level &level, const CellSet &cells, Material material)
{
    Grid<Cell> &terrain = level.findLayer(level.getLayer(LayerKind::Floor).id)->terrain;
    for (const Room *room : level.rooms.findIntersecting(expandRect(cells.getBounds(), 1))) {
        bool isAdjacent = false;
        cells.forEachIn(expandRect(room->getBounds(), 2),
                        [&](QPoint cell) { isAdjacent |= !room->contains(cell); });
        for (const QRect footprintRect : isAdjacent ? room->getFootprint() : Room::RectList()) {
            forEachCell(footprintRect, [&](QPoint cell) {
                if (terrain.at(cell) == Cell())
                    terrain.set(cell, {material});
            });
        }
    }
}

// Stores an erasure in each of `cells`, owned by the room at that cell or by the level. This is a
// manual edit, so erasing a corridor's ground locks its rooms.
void addErasures(Level &level, const Layer &layer, const CellSet &cells)
{
    std::map<RoomId, CellSet> cellsByOwner;
    cells.forEach([&](QPoint cell) {
        cellsByOwner[findOwnerRoom(level, makeCellRect(cell))].add(makeCellRect(cell));
    });
    for (const auto &[owner, ownedCells] : cellsByOwner) {
        setManualPaint(level, layer.id, &Paint::cells, ownedCells, owner,
                       [](QPoint) { return Cell{Material::Erased}; });
    }
    if (!isGroundLayer(layer.kind))
        return;
    for (const QRect area : cellsByOwner[{}].toRects()) {
        for (const Corridor *corridor : level.corridors.findIntersecting(area)) {
            lockRoom(level, corridor->from.room);
            lockRoom(level, corridor->to.room);
        }
    }
}

} // namespace

const Layer &getLayerForMaterial(const Level &level, const MaterialStyle &style,
                                 LayerId preferredLayer)
{
    const Layer *layer = level.findLayer(preferredLayer);
    return layer && layer->kind == style.layer ? *layer : level.getLayer(style.layer);
}

Result<Level> paintMaterial(Level level, const Theme &theme, const QString &material,
                            const CellSet &unclippedCells, LayerId preferredLayer)
{
    const CellSet cells = clipToPaintableArea(level, unclippedCells);
    const MaterialStyle *style = theme.findMaterial(material);
    if (!style)
        return theme.makeUnknownMaterialError(material);
    if (cells.isEmpty())
        return level;
    const std::optional<Material> levelMaterial = level.materials.add(material);
    if (!levelMaterial)
        return MaterialNames::makeLimitError();

    const Layer layer = level.getPaintLayer(getLayerForMaterial(level, *style, preferredLayer));
    const Level before = level;
    Patch<Cell> oldCells;
    setMaterialCells(level, layer.id, cells, [&](QPoint cell) {
        if (!oldCells.getArea().contains(cell))
            oldCells = readManualCells(before, layer, getChunkRect(getChunkKey(cell)));
        // Preserves cutSides.
        return oldCells[cell].material == *levelMaterial ? oldCells[cell] : Cell{*levelMaterial};
    });
    if (style->layer == LayerKind::Floor && !style->isWalled && !style->isSolid)
        extendTerrainUnderRooms(level, cells, *levelMaterial);
    clearPins(level, layer.id, cells);
    expandBounds(level, expandRect(cells.getBounds(), style->isWalled ? 1 : 0));
    return level;
}

Result<Level> routeRoad(const Scene &scene, const QString &material, QPoint from, QPoint to,
                        LayerId preferredLayer)
{
    const MaterialStyle *style = scene.getTheme().findMaterial(material);
    if (!style)
        return scene.getTheme().makeUnknownMaterialError(material);
    const Layer &layer = getLayerForMaterial(scene.getLevel(), *style, preferredLayer);
    const auto road =
        findRoad(scene.getLevel(), scene.getPalette(), scene.getFooting(), layer, from, to);
    if (!road) {
        return Error{Tr::tr("There is no route for a road from cell %1 to cell %2.")
                         .arg(formatCoordinates(from), formatCoordinates(to))};
    }
    // Existing roads along the route keep their material.
    QList<QPoint> cells = *road;
    if (!isGroundLayer(layer.kind))
        cells.removeIf(
            [&](QPoint cell) { return getPaintedCell(scene.getLevel(), layer, cell) != Cell(); });
    return paintMaterial(scene.getLevel(), scene.getTheme(), material, CellSet(cells), layer.id);
}

Result<LayerId> ensureTileLayer(Level &level, LayerId layer)
{
    if (level.findLayer(layer))
        return layer;
    const QString name = makeUniqueName("Tiles", [&](const QString &candidateName) {
        return findBy(std::as_const(level.layers), &Layer::name, candidateName);
    });
    const Result<Level> result =
        addLayer(level, LayerKind::Tiles, name, level.getLayer(LayerKind::Plants).id);
    if (!result)
        return result.error();
    level = *result;
    return LayerId{level.lastId};
}

Level paintTiles(Level level, LayerId layer, const CellSet &unclippedCells,
                 const std::function<Tile(QPoint)> &getTile)
{
    const CellSet cells = clipToPaintableArea(level, unclippedCells);
    setManualPaint(level, layer, &Paint::tiles, cells, findOwnerRoom(level, cells), getTile);
    expandBounds(level, cells.getBounds());
    return level;
}

Level eraseCells(Level level, LayerId id, const CellSet &cells)
{
    const Layer layer = level.getPaintLayer(*level.findLayer(id));
    if (!isMaterialLayer(layer.kind)) {
        clearManualPaint(level, layer.id, &Paint::tiles, cells);
        return level;
    }

    CellSet clearedCells;
    CellSet hiddenCells;
    for (const QRect chunk : cells.getChunkRects()) {
        const Patch<Cell> baseCells = composeBeneathPaint(level, layer, chunk);
        const Patch<Cell> manualCells = readManualCells(level, layer, chunk);
        const Patch<Zone> zones = computeZones(level, chunk);
        cells.forEachIn(chunk, [&](QPoint cell) {
            const Material manualMaterial = manualCells[cell].material;
            const Material baseMaterial = baseCells[cell].material;
            // Walls are not hidden, because a wall beside floor would be generated again at once.
            const bool canHide = baseMaterial != Material::None && baseMaterial != Material::Wall;
            const bool showsBase =
                manualMaterial == Material::None || manualMaterial == baseMaterial;
            if (showsBase && zones[cell] == Zone::Empty && layer.terrain.at(cell) != Cell()) {
                level.findLayer(layer.id)->terrain.set(cell, {});
                clearedCells.add(makeCellRect(cell));
            } else if (showsBase && canHide) {
                hiddenCells.add(makeCellRect(cell));
            } else if (manualMaterial != Material::None && manualMaterial != Material::Erased) {
                clearedCells.add(makeCellRect(cell));
            }
        });
    }
    clearManualPaint(level, layer.id, &Paint::cells, clearedCells);
    addErasures(level, layer, hiddenCells);
    clearPins(level, layer.id, cells);
    return level;
}

Result<Level> setLinkCut(Level level, LayerId id, QPoint cell, int side, bool isCut)
{
    const Layer layer = *level.findLayer(id);
    const QPoint neighbor = cell + sideOffsets[side];
    if (!isMaterialLayer(layer.kind) || isGroundLayer(layer.kind)) {
        return Error{Tr::tr("A link requires a layer of the kind “roads” or “plants”, got “%1” of "
                            "the kind “%2”.")
                         .arg(layer.name, layerKindNames.getName(layer.kind))};
    }
    if (getPaintedCell(level, layer, cell) == Cell()
        || getPaintedCell(level, layer, neighbor) == Cell()) {
        return Error{Tr::tr("A link requires a road in both cells %1 and %2.")
                         .arg(formatCoordinates(cell), formatCoordinates(neighbor))};
    }
    for (const auto &[endCell, endSide] : {std::pair(cell, side), std::pair(neighbor, side ^ 2)}) {
        Cell value = getPaintedCell(level, *level.findLayer(id), endCell);
        value.cutSides = quint8((value.cutSides & ~(1 << endSide)) | int(isCut) << endSide);
        // The cell keeps its owner. Otherwise, moving a room would break a road that runs through
        // it.
        const Room *room = level.findRoomAt(endCell);
        const bool isOwnedByRoom =
            room && room->paint.value(id).cells.at(endCell - room->position) != Cell();
        setManualPaint(level, id, &Paint::cells, CellSet(makeCellRect(endCell)),
                       isOwnedByRoom ? room->id : RoomId(), [&](QPoint) { return value; });
    }
    return level;
}

bool isLinkCut(const Scene &scene, const Layer &layer, QPoint cell, int side)
{
    return (scene.getCell(layer, cell).cutSides >> side & 1)
           || (scene.getCell(layer, cell + sideOffsets[side]).cutSides >> (side ^ 2) & 1);
}

Result<Level> pinTile(const Scene &scene, LayerId id, QPoint cell, Tile tile)
{
    Level level = scene.getLevel();
    const CellSet cells(makeCellRect(cell));
    if (!tile) {
        clearManualPaint(level, id, &Paint::pins, cells);
        return level;
    }
    const Layer &layer = *scene.getLevel().findLayer(id);
    Pattern pattern = isMaterialLayer(layer.kind) ? scene.getPattern(layer, cell) : Pattern();
    if (pattern == Pattern())
        return Error{Tr::tr("“%1” has no automatic tile there to pin over.").arg(layer.name)};
    const auto levelMaterial =
        level.materials.add(scene.getPalette().getMaterialNames().getName(pattern.material));
    if (!levelMaterial)
        return MaterialNames::makeLimitError();
    pattern.material = *levelMaterial;
    setManualPaint(level, id, &Paint::pins, cells, findOwnerRoom(level, cells),
                   [&](QPoint) { return Pin{tile, pattern}; });
    return level;
}

} // namespace keepsmith::model
