#pragma once

#include "model/base/Progress.h"
#include "model/formats/tiled/syntax/Parser.h"
#include "model/grid/Grid.h"
#include "model/tileset/Tile.h"

#include <span>

// A gid (global tile id) is a tile's id plus the first gid of its tileset, combined with flip
// flags.

namespace keepsmith::model::tiled {

// The encoding of a layer's gids. In JSON, both Csv and Xml are written as a plain array.
enum class Encoding { Csv, Xml, Base64, Zlib, Gzip, Zstd };

inline constexpr EnumNames<Encoding, 6> encodingNames{"csv",  "xml",  "base64",
                                                      "zlib", "gzip", "zstd"};

// These functions read and write a layer's "encoding" and "compression" keys.
Encoding readEncoding(const JsonReader &layer);
void writeEncoding(QJsonObject &layer, Encoding encoding);

// Converts between a map's gids and a project's tiles.
class GidMapper {
public:
    // `tilesets` maps each first gid to the index of a tileset in the project.
    explicit GidMapper(const QMap<quint32, int> &tilesets);

    // Returns nullopt if `gid` belongs to no tileset.
    std::optional<Tile> toTile(quint32 gid) const;
    // Converts `gids` into `tiles`. Returns the index of the first gid that belongs to no tileset,
    // or `gids.size()` on success.
    std::size_t toTiles(std::span<const quint32> gids, Tile *tiles) const;
    quint32 toGid(Tile tile) const
    {
        return (m_firstGids[tile.getTilesetIndex() + 1] + quint32(tile.getId())) | tile.getFlags();
    }

private:
    std::vector<std::pair<quint32, int>> m_tilesets;
    // Indexed by tileset index + 1; entry 0 is the empty tile.
    std::vector<quint32> m_firstGids;
};

Error makeUnknownGidError(quint32 gid);

// Decodes `data` into `area` of `tiles`. Fails unless `data` has exactly one gid for each cell.
Status decodeTiles(LayerData data, Encoding encoding, const GidMapper &gidMapper, QRect area,
                   Grid<Tile> &tiles);

// A layer or chunk that is to be written.
struct TileBlock {
    Grid<Tile> tiles;
    QRect area;
    Encoding encoding;
    QByteArray encodedData; // Base64 text; empty unless compressBlocks() has set it.
};

// Sets `encodedData` of all blocks with a compressed encoding, in parallel. Advances `progress` by
// one for each row.
void compressBlocks(QList<TileBlock> &blocks, const GidMapper &gidMapper, Progress &progress);

// Appends the gids of `block` to `output`, either comma-separated with one row per line or as
// base64. Advances `progress` by one for each row that it encodes.
void encodeTiles(const TileBlock &block, const GidMapper &gidMapper, QByteArray &output,
                 Progress &progress);

} // namespace keepsmith::model::tiled
