#pragma once

#include "model/tileset/Tile.h"
#include "model/tileset/Tileset.h"

#include <vector>

namespace keepsmith::model {

// The tiles that match one pattern, with their weights.
class TileVariants {
public:
    // Returns the tiles of `wangSet`, in every orientation that the tileset permits, that differ
    // from `labels` at the fewest WangId indexes. Ties go to the tiles with the fewest mismatches
    // among the indexes whose bits are set in `priorityMask`.
    static TileVariants findMatching(const QList<Tileset> &tilesets, int tilesetIndex,
                                     const WangSet &wangSet, const WangId &labels,
                                     quint8 priorityMask = 0);
    static TileVariants fromTileIds(const QList<Tileset> &tilesets, int tilesetIndex,
                                    const QList<int> &tileIds);

    // Returns false if the Wang set lacks the pattern, so that the variants are the closest
    // matches.
    bool isExactMatch() const { return m_isExactMatch; }

    // Returns a weighted choice that depends only on `hash`, or an empty tile if there is no
    // variant.
    Tile pickTile(quint32 hash) const
    {
        // The most significant byte of the hash nearly always determines the tile.
        const Tile tile = m_tileByHighByte[(hash >> 24) & (m_tileByHighByte.size() - 1)];
        return tile || m_choices.empty() ? tile : pickTileByWeight(hash);
    }

private:
    Tile pickTileByWeight(quint32 hash) const
    {
        const quint32 sample = quint32((quint64(hash) * m_choices.back().cumulativeWeight) >> 32);
        // Counting is branchless. A binary search would be mispredicted at nearly every cell.
        std::size_t index = 0;
        for (const Choice &choice : m_choices)
            index += choice.cumulativeWeight <= sample;
        return m_choices[index].tile;
    }

    struct Choice {
        Tile tile;
        quint32 cumulativeWeight; // Includes all preceding choices.
    };

    TileVariants(const QList<std::pair<Tile, double>> &weightedTiles, bool isExactMatch);

    std::vector<Choice> m_choices;
    // Indexed by the most significant byte of a hash. Empty where that does not determine the tile.
    std::vector<Tile> m_tileByHighByte{Tile()};
    bool m_isExactMatch;
};

} // namespace keepsmith::model
