#pragma once

#include "model/level/Level.h"
#include "model/level/Theme.h"

namespace keepsmith::model {

// Returns the cells of `layer` in `area`. Results for different areas agree where they overlap. The
// patch may extend beyond `area`, but only the cells within `area` are valid.
//
// Ground is composed in this order: generated cells and terrain; passages and corridors; main
// rooms; doors; manual paint and erasures; then a wall on every empty cell beside a walled
// material. Road and plant layers have only generated cells and manual edits, and a road over water
// becomes a bridge. Generated roads and plants appear only on ground that supports them.
Patch<Cell> composeLayer(const Level &level, const Palette &palette, const Layer &layer,
                         QRect area);

// Returns composeLayer() for each road or plant layer, from bottom to top.
std::vector<Patch<Cell>> composeOverlays(const Level &level, const Palette &palette, QRect area);

// Returns the cells of `layer` without manual paint, derived walls or bridges. These are the cells
// that the eraser reveals.
Patch<Cell> composeBeneathPaint(const Level &level, const Layer &layer, QRect area);

// Returns the ground with its manual paint and erasures, before derived walls are added.
Patch<Cell> composeGroundWithoutWalls(const Level &level, QRect area);

// Calls visit(cell, value) for the manual edits of `layer` in `area`. `grid` selects the member of
// Paint. The rooms' paint is visited after the level's, and so takes precedence.
template <typename T, typename Visit>
void forEachManualCell(const Level &level, const Layer &layer, Grid<T> Paint::*grid, QRect area,
                       Visit visit)
{
    (layer.paint.*grid).forEachIn(area, visit);
    for (const Room *room : level.rooms.findIntersecting(area)) {
        const auto paint = room->paint.constFind(layer.id);
        if (paint == room->paint.constEnd())
            continue;
        ((*paint).*grid).forEachIn(area.translated(-room->position), [&](QPoint cell, T value) {
            visit(cell + room->position, value);
        });
    }
}

} // namespace keepsmith::model
