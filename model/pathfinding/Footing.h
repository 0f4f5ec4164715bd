#pragma once

#include "model/level/Level.h"
#include "model/level/Theme.h"

#include <span>

namespace keepsmith::model {

// Whether a cell is walkable. Footing is derived from materials, never from tiles.
enum class Footing : quint8 { Void, Walkable, Solid };

extern template class Grid<Footing>;

// Returns the footing in `area`, which `ground` and `overlays` must cover. This is the one
// definition of walkability for checks, generators and exports.
Patch<Footing> computeFooting(QRect area, const Palette &palette, const Patch<Cell> &ground,
                              std::span<const Patch<Cell>> overlays);

// Returns the same grid as Scene::getFooting(), without the cost of computing tiles.
Grid<Footing> computeLevelFooting(const Level &level, const Palette &palette);

// Returns the first walkable cell that `object` covers, in row-major order.
std::optional<QPoint> findWalkableCell(const Grid<Footing> &footing, const Object &object);
// Returns the first walkable cell of the floor of `room`.
std::optional<QPoint> findWalkableCell(const Grid<Footing> &footing, const Room &room);

} // namespace keepsmith::model
