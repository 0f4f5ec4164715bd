#pragma once

#include "app/theme_builder/TileBitmap.h"

#include <QList>

#include <span>

namespace keepsmith::app::art {

// The weight that Tiled writes as probability 1.
constexpr int fullWeight = 1000;

struct BitmapVariant {
    TileBitmap bitmap;
    int weight = fullWeight;
};

// Interchangeable bitmaps for one tile, which are chosen at random by weight.
using BitmapVariants = QList<BitmapVariant>;

// A small sprite that decorates some instances of a tile.
struct Decal {
    int weight;
    QPoint origin;
    std::string_view sprite;
};

// Returns `baseBitmap`, followed by one copy of it for each of `decals`.
[[nodiscard]] inline BitmapVariants makeDecalVariants(const TileBitmap &baseBitmap,
                                                      std::span<const Decal> decals,
                                                      SpritePalette palette)
{
    BitmapVariants variants{{baseBitmap}};
    for (const Decal &decal : decals)
        variants.append({baseBitmap.drawSprite(decal.sprite, palette, decal.origin), decal.weight});
    return variants;
}

} // namespace keepsmith::app::art
