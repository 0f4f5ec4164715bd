#include "model/progression/LockedCells.h"

#include "model/level/Composition.h"
#include "model/level/Doorways.h"
#include "model/level/LevelDiff.h"

#include <map>

namespace keepsmith::model {

std::vector<LockedCell> findLockedCells(const Level &level)
{
    // Composing the whole level would be slow, so this collects the cells that may be locked, and
    // composes only the areas around them.
    std::map<std::pair<int, int>, KeySet> keysByRowAndColumn;
    QList<QRect> areas;
    for (const auto &[cells, door] : findDoorways(level, maxLevelBounds)) {
        if (!door || door->state != DoorState::Locked)
            continue;
        areas.append(cells);
        forEachCell(cells, [&](QPoint cell) {
            keysByRowAndColumn[{cell.y(), cell.x()}].insert(door->key);
        });
    }
    const auto addPaintedAreas = [&](const Grid<Cell> &cells, QPoint origin) {
        cells.forEach([&](QPoint cell, Cell value) {
            if (value.material == Material::LockedDoor)
                areas.append(makeCellRect(origin + cell));
        });
    };
    const Layer &floorLayer = level.getLayer(LayerKind::Floor);
    addPaintedAreas(floorLayer.paint.cells, {});
    addPaintedAreas(floorLayer.terrain, {});
    for (const GeneratorRun &run : level.runs)
        addPaintedAreas(run.cells.value(floorLayer.id), {});
    for (const Room *room : level.rooms.getAll()) {
        if (!room->paint.isEmpty())
            addPaintedAreas(room->paint.value(floorLayer.id).cells, room->position);
    }

    std::vector<LockedCell> lockedCells;
    for (const QRect area : mergeAreasByChunk(areas)) {
        const Patch<Cell> ground = composeGroundWithoutWalls(level, area);
        forEachCell(area, [&](QPoint cell) {
            if (ground[cell].material != Material::LockedDoor)
                return;
            const auto keys = keysByRowAndColumn.find({cell.y(), cell.x()});
            const bool isPainted = keys == keysByRowAndColumn.end();
            lockedCells.push_back({cell, isPainted ? KeySet{QString()} : keys->second, isPainted});
        });
    }
    std::ranges::sort(lockedCells, {}, [](const LockedCell &lockedCell) {
        return std::pair(lockedCell.cell.y(), lockedCell.cell.x());
    });
    return lockedCells;
}

Grid<Footing> blockLockedCells(Grid<Footing> footing, std::span<const LockedCell> lockedCells,
                               const KeySet &heldKeys)
{
    for (const LockedCell &lockedCell : lockedCells) {
        if (!std::ranges::includes(heldKeys, lockedCell.keys))
            footing.set(lockedCell.cell, Footing::Solid);
    }
    return footing;
}

} // namespace keepsmith::model
