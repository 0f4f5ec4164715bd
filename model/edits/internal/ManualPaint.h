#pragma once

#include "model/grid/CellSet.h"
#include "model/level/Level.h"

#include <functional>
#include <set>

// These functions write manual paint so that each cell has one owner: the level or a room. They
// modify `level` in place.

namespace keepsmith::model {

// Applies `update` to one paint grid of room `id`, and locks the room if the grid changed.
template <typename T, typename Update>
void updateRoomPaint(Level &level, RoomId id, LayerId layer, Grid<T> Paint::*grid, Update update)
{
    Room room = level.rooms[id];
    update(room.paint[layer].*grid, std::as_const(room));
    if (room.paint[layer].isEmpty())
        room.paint.remove(layer);
    if (room.paint == level.rooms[id].paint)
        return;
    room.isLocked = true;
    level.rooms.insertOrReplace(std::move(room));
}

// Clears `cells` of `grid` in the level's paint and in that of every room.
template <typename T>
void clearManualPaint(Level &level, LayerId layer, Grid<T> Paint::*grid, const CellSet &cells)
{
    Grid<T> &levelGrid = level.findLayer(layer)->paint.*grid;
    std::set<RoomId> ownerRooms;
    for (const QRect chunk : cells.getChunkRects()) {
        if (!levelGrid.getChunkRects(chunk).isEmpty())
            cells.forEachIn(chunk, [&](QPoint cell) { levelGrid.set(cell, {}); });
        for (const Room *room : level.rooms.findIntersecting(chunk)) {
            if (room->paint.contains(layer))
                ownerRooms.insert(room->id);
        }
    }
    for (const RoomId id : ownerRooms) {
        updateRoomPaint(level, id, layer, grid, [&](Grid<T> &roomGrid, const Room &room) {
            cells.forEachIn(expandRect(room.getBounds(), 1),
                            [&](QPoint cell) { roomGrid.set(cell - room.position, {}); });
        });
    }
}

// Sets each of `cells` to `getValue(cell)` in the paint of room `owner`, or in the level's paint if
// `owner` is null.
template <typename T, typename GetValue>
void setManualPaint(Level &level, LayerId layer, Grid<T> Paint::*grid, const CellSet &cells,
                    RoomId owner, GetValue getValue)
{
    clearManualPaint(level, layer, grid, cells);
    if (owner) {
        updateRoomPaint(level, owner, layer, grid, [&](Grid<T> &roomGrid, const Room &room) {
            cells.forEach([&](QPoint cell) { roomGrid.set(cell - room.position, getValue(cell)); });
        });
    } else {
        Grid<T> &levelGrid = level.findLayer(layer)->paint.*grid;
        cells.forEach([&](QPoint cell) { levelGrid.set(cell, getValue(cell)); });
    }
}

// Sets `cells` of a material layer. They belong to the room that contains all of them, or otherwise
// to the level. The level stores ground and plants outside rooms and corridors as terrain.
void setMaterialCells(Level &level, LayerId layer, const CellSet &cells,
                      const std::function<Cell(QPoint)> &getValue);

} // namespace keepsmith::model
