#pragma once

#include "app/theme_builder/Artwork.h"
#include "model/tileset/Tileset.h"

namespace keepsmith::app::art {

// Packs tile bitmaps into a tileset with a single sheet image.
class TilesetBuilder {
public:
    explicit TilesetBuilder(const QString &name);

    // These functions return the ids of the new tiles.
    int add(const QString &material, const TileBitmap &bitmap, int weight = fullWeight);
    QList<int> add(const QString &material, const BitmapVariants &variants);
    int addMarker(const QString &type, const TileBitmap &bitmap);
    void add(WangSet wangSet);

    Tileset buildTileset() const;

private:
    int add(const TileBitmap &bitmap, const TileInfo &info);

    Tileset m_tileset;
    QList<TileBitmap> m_tiles;
};

// Returns a Wang id with `colorIndex` at the positions in `mask`, and 0 elsewhere.
WangId makeWangId(NeighborMask mask, int colorIndex = 1);

} // namespace keepsmith::app::art
