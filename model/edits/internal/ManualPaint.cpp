#include "model/edits/internal/ManualPaint.h"

#include "model/edits/rooms/RoomOwnership.h"
#include "model/level/Zones.h"

namespace keepsmith::model {

void setMaterialCells(Level &level, LayerId layer, const CellSet &cells,
                      const std::function<Cell(QPoint)> &getValue)
{
    const RoomId owner = findOwnerRoom(level, cells);
    if (owner || level.findLayer(layer)->kind == LayerKind::Roads) {
        setManualPaint(level, layer, &Paint::cells, cells, owner, getValue);
        return;
    }
    clearManualPaint(level, layer, &Paint::cells, cells);
    Layer &targetLayer = *level.findLayer(layer);
    for (const QRect chunk : cells.getChunkRects()) {
        const Patch<Zone> zones = computeZones(level, chunk);
        Patch<Cell> terrain = targetLayer.terrain.read(chunk);
        Patch<Cell> paint = targetLayer.paint.cells.read(chunk);
        cells.forEachIn(chunk, [&](QPoint cell) {
            (zones[cell] == Zone::Empty ? terrain : paint)[cell] = getValue(cell);
        });
        targetLayer.terrain.write(terrain);
        targetLayer.paint.cells.write(paint);
    }
}

} // namespace keepsmith::model
