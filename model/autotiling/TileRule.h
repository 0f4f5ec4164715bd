#pragma once

#include "model/autotiling/TileVariants.h"
#include "model/level/Theme.h"

namespace keepsmith::model {

// Maps the neighborhood of a cell of one material to its tile variants. The neighbors' materials
// form a key, which indexes a lookup table.
struct TileRule {
    enum class Kind {
        Single, // One key.
        Edge,   // 16 keys: north 1, east 2, south 4, west 8.
        Blob,   // 256 keys, with bit i for WangId index i. They share 47 entries.
        Corner, // One digit per corner: NE, SE, SW, NW, least significant first.
    };

    struct Entry {
        WangId labels;
        TileVariants variants;
    };

    static TileRule fromStyle(const MaterialStyle &style, const Palette &palette,
                              const QList<Tileset> &tilesets);

    const Entry &getEntry(int key) const { return entries[entryIndexByKey[key]]; }

    Kind kind = Kind::Single;
    // The contribution of a neighbor's material to the key. For Edge and Blob, 1 if the material
    // joins this one. For Corner, the material's digit.
    std::array<quint8, maxMaterials> keyValueByMaterial{};
    int radix = 2; // The radix of a key.
    std::vector<quint16> entryIndexByKey;
    std::vector<Entry> entries;
};

} // namespace keepsmith::model
