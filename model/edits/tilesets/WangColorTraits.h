#pragma once

#include "model/tileset/Tileset.h"

// Tiled's Wang labels do not state which color is a road and which is the background around it.
// These functions infer that.

namespace keepsmith::model {

// The painting behavior of one color of a Wang set.
struct WangColorTraits {
    // True if the color connects adjacent cells, as a road or a blob does. Otherwise it covers a
    // whole cell, and extends into the neighbors.
    bool connectsCells = false;
    bool isBackground = false; // True if the set's other colors are drawn on this one.
    int outsideLabel = 0;      // The label that surrounds this color.
    // The tile id for a cell without connections: the color's icon if that has no labels, or -1.
    int isolatedTile = -1;
};

WangColorTraits inferColorTraits(const Tileset &tileset, const WangSet &set, int label);

// Returns the patterns that painting can require but that no tile has in any permitted orientation.
// Each color is paired with its outside label, and with each color that shares a tile with it.
QList<WangId> findMissingPatterns(const Tileset &tileset, const WangSet &set);

// Returns labels in which each position i that `set` uses is `label` if bit i of `mask` is set, and
// otherwise `outsideLabel`.
WangId makeLabelsFromMask(const WangSet &set, int mask, int label, int outsideLabel);
// Returns whether each corner in `mask` has both adjacent edges, which holds for 47 of 256 masks.
bool isBlobMask(int mask);

// Red, green, blue and alpha, premultiplied.
using MeanColor = std::array<int, 4>;
// Returns the mean color of a small sample of `tile`: at its center if `direction` is (0, 0), and
// otherwise at its border in that direction. Each coordinate of `direction` is -1, 0 or 1.
MeanColor computeMeanColor(const QImage &tile, QPoint direction);
// Returns the sum of the absolute channel differences.
int getColorDistance(const MeanColor &lhs, const MeanColor &rhs);

} // namespace keepsmith::model
