#pragma once

#include "model/grid/Grid.h"
#include "model/level/Material.h"
#include "model/tileset/Tile.h"
#include "model/tileset/WangSet.h"

namespace keepsmith::model {

struct Cell {
    Material material = Material::None;
    // A mask of the sides on which the cell does not join its neighbor; see sideOffsets.
    quint8 cutSides = 0;

    bool operator==(const Cell &) const = default;
};

// The material and Wang labels that a cell requires of its tile.
struct Pattern {
    Material material = Material::None;
    WangId labels{};

    bool operator==(const Pattern &) const = default;
};

// A tile that the user chose. It is shown as long as its cell requires `pattern`.
struct Pin {
    Tile tile;
    Pattern pattern;

    bool operator==(const Pin &) const = default;
};

extern template class Grid<Cell>;
extern template class Grid<Pin>;
extern template class Grid<Tile>;

// The manual edits on one layer.
struct Paint {
    Grid<Cell> cells;
    Grid<Pin> pins;
    Grid<Tile> tiles; // Used only by a tile layer, which has no cells or pins.

    bool isEmpty() const { return cells.isEmpty() && pins.isEmpty() && tiles.isEmpty(); }
    QRect getBounds() const { return cells.getBounds() | tiles.getBounds(); }

    // Applies `transform` to `other` and draws the result over this paint.
    void add(const Paint &other, GridTransform transform);

    bool operator==(const Paint &) const = default;
};

} // namespace keepsmith::model
