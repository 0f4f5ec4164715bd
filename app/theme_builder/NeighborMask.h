#pragma once

#include <QList>

#include <array>

namespace keepsmith::app::art {

// A set of a tile's edges and corners. Bit i corresponds to index i of a Tiled wangid.
using NeighborMask = int;

constexpr NeighborMask north = 1;
constexpr NeighborMask northEast = 2;
constexpr NeighborMask east = 4;
constexpr NeighborMask southEast = 8;
constexpr NeighborMask south = 16;
constexpr NeighborMask southWest = 32;
constexpr NeighborMask west = 64;
constexpr NeighborMask northWest = 128;

constexpr NeighborMask allEdges = north | east | south | west;
constexpr NeighborMask allCorners = northEast | southEast | southWest | northWest;
constexpr NeighborMask allNeighbors = allEdges | allCorners;

// Returns true if `mask` belongs to a long, straight border, where a repeated tile would be
// noticeable.
[[nodiscard]] constexpr bool isStraightBorder(NeighborMask mask)
{
    const NeighborMask unsetBits = allNeighbors & ~mask;
    return mask == (east | west) || mask == (north | south)
           || unsetBits == (northWest | north | northEast)
           || unsetBits == (northEast | east | southEast)
           || unsetBits == (southEast | south | southWest)
           || unsetBits == (southWest | west | northWest);
}

struct TileCorner {
    NeighborMask bit;
    NeighborMask horizontalEdge;
    NeighborMask verticalEdge;
};

constexpr std::array<TileCorner, 4> tileCorners{{{northEast, north, east},
                                                 {southEast, south, east},
                                                 {southWest, south, west},
                                                 {northWest, north, west}}};

[[nodiscard]] constexpr bool hasAllBits(NeighborMask mask, NeighborMask bits)
{
    return (mask & bits) == bits;
}

[[nodiscard]] inline QList<NeighborMask> enumerateSubmasks(NeighborMask bits)
{
    QList<NeighborMask> masks;
    for (NeighborMask mask = 0; mask <= bits; ++mask) {
        if (hasAllBits(bits, mask))
            masks.append(mask);
    }
    return masks;
}

// Returns the 47 masks in which a corner is set only if both adjacent edges are set.
[[nodiscard]] inline QList<NeighborMask> enumerateBlobMasks()
{
    QList<NeighborMask> masks = enumerateSubmasks(allNeighbors);
    for (const TileCorner &corner : tileCorners) {
        masks.removeIf([&corner](NeighborMask mask) {
            return hasAllBits(mask, corner.bit)
                   && !hasAllBits(mask, corner.horizontalEdge | corner.verticalEdge);
        });
    }
    return masks;
}

} // namespace keepsmith::app::art
