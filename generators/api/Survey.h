#pragma once

#include "generators/api/Generator.h"
#include "model/pathfinding/Footing.h"

namespace keepsmith {

// The maximum cell count of a Survey or Draft, which hold their whole area in memory.
inline constexpr qint64 maxSurveyCells = qint64(6000) * 6000;
// Fails if `area` has more than maxSurveyCells cells.
Status checkSurveySize(QRect area);

// A dense snapshot of the cells in one area of a level, for generators that furnish a layout. Each
// patch covers area() plus a margin of one cell, so the neighbors of any cell in the area can be
// read.
class Survey {
public:
    // Takes the snapshot of `area`. Fails if it has more than maxSurveyCells cells.
    static Result<Survey> of(const Level &level, const Theme &theme, QRect area);

    // Returns the surveyed area, without the margin.
    QRect area() const { return expandRect(footing.getArea(), -1); }
    // Returns whether `cell`, which must be in the area or its margin, can be walked on.
    bool isWalkable(QPoint cell) const { return footing[cell] == Footing::Walkable; }
    // Returns whether `cell` is walkable and is neither a door nor a bridge.
    bool isFloor(QPoint cell) const;

    // Returns whether `room` is a main room that stands on open ground rather than in solid rock.
    bool isHouse(const Room &room) const;

    Palette palette;    // Maps the materials of the cells to their styles.
    Patch<Cell> ground; // The floor layer, with rooms and corridors.
    Patch<Cell> roads;  // All road layers, merged.
    Patch<Cell> plants; // All plant layers, merged.
    Patch<Footing> footing;
    Patch<quint8> isSpared;  // Nonzero in protected rooms, which must not be changed.
    Patch<quint8> hasObject; // Nonzero under sites and objects that need floor.
};

// Returns whether the walkable `cell` can be made solid without disconnecting its neighbors from
// each other. Only its eight neighbors are examined, and `footing` must contain them.
bool canBlock(const Patch<Footing> &footing, QPoint cell);

} // namespace keepsmith
