#pragma once

#include "model/grid/GridTransform.h"

namespace keepsmith::model {

// A reference to a tile of a project's tileset, with an orientation. The default value is empty.
class Tile {
    static constexpr int idBits = 18;

public:
    static constexpr int maxTiles = 1 << idBits; // Per tileset.
    static constexpr int maxTilesets = 1023;
    static constexpr quint32 flagBits = 0xf0000000U;
    static constexpr quint32 rotation120Bit = 0x10000000U;

    constexpr Tile() = default;
    constexpr Tile(int tilesetIndex, int id, Orientation orientation = {})
        : m_bits(quint32(orientation.mirrorsX) << 31 | quint32(orientation.mirrorsY) << 30
                 | quint32(orientation.swapsAxes) << 29 | quint32(tilesetIndex + 1) << idBits
                 | quint32(id))
    {
    }

    constexpr explicit operator bool() const { return m_bits != 0; }
    // Returns an index into the project's tilesets, or -1 for an empty tile.
    constexpr int getTilesetIndex() const { return int(m_bits >> idBits & maxTilesets) - 1; }
    constexpr int getId() const { return int(m_bits & (maxTiles - 1)); }

    constexpr Orientation getOrientation() const
    {
        return {(m_bits >> 29 & 1) != 0, (m_bits >> 31) != 0, (m_bits >> 30 & 1) != 0};
    }
    // Returns the orientation as the top four bits of a Tiled gid. On a hexagonal grid, swapped
    // axes mean a rotation by 60 degrees, and the fourth bit a rotation by 120 degrees.
    constexpr quint32 getFlags() const { return m_bits & flagBits; }

    // Returns this tile with the flag bits of `gid`. An empty tile stays empty.
    constexpr Tile copyWithFlags(quint32 gid) const
    {
        Tile tile;
        tile.m_bits = *this ? (m_bits & ~flagBits) | (gid & flagBits) : 0;
        return tile;
    }

    constexpr Tile applyOrientation(Orientation orientation) const
    {
        return copyWithFlags(Tile(0, 0, getOrientation().composeWith(orientation)).getFlags()
                             | (m_bits & rotation120Bit));
    }

    bool operator==(const Tile &) const = default;

private:
    quint32 m_bits = 0;
};

} // namespace keepsmith::model
