#pragma once

#include "model/autotiling/TileRule.h"

namespace keepsmith::model {

// Converts cells to tiles. A tile depends only on its cell, the eight neighbors, and its hash, so a
// `cells` argument must extend one cell beyond the requested area.
class Autotiler {
public:
    Autotiler(const Theme &theme, const MaterialNames &names, const QList<Tileset> &tilesets);

    const Palette &getPalette() const { return m_palette; }

    // Returns the tiles of `layer` for the area of `hashes`, which select among tile variants.
    // Where the theme lacks a cell's pattern or material, stores that material in
    // `missingPatterns`.
    Patch<Tile> computeTiles(LayerKind layer, const Patch<Cell> &cells,
                             const Patch<quint32> &hashes, Patch<Material> &missingPatterns) const;
    // Returns the pattern that `cell` requires, or an empty pattern if it has no tile on `layer`.
    Pattern getPattern(LayerKind layer, const Patch<Cell> &cells, QPoint cell) const;

private:
    // How each material appears on one kind of layer. The arrays are indexed by material.
    struct LayerTable {
        enum Trait : quint8 {
            Shown = 1,    // Drawn in its own cell only.
            Overlaps = 2, // Corner-tiled, so it extends into neighboring cells.
            Unknown = 4   // Missing from the theme.
        };

        // The material itself, its underlay, or Material::None.
        std::array<Material, maxMaterials> shownMaterials{};
        // Nonzero for corner-tiled materials. The highest rank takes a shared corner.
        std::array<int, maxMaterials> ranks{};
        std::array<quint8, maxMaterials> traits{}; // 0 if the layer ignores the material.
        bool hasCorners = false;
        bool overlapsEmptyCells = false;
    };

    struct TileRequirement {
        Material material = Material::None;
        const TileRule::Entry *entry = nullptr;
    };

    LayerTable makeLayerTable(LayerKind layer) const;
    TileRequirement getRequirement(const LayerTable &table, const Cell *cell, int stride) const;
    TileRequirement getOwnRequirement(const LayerTable &table, const Cell *cell, int stride) const;
    TileRequirement getCornerRequirement(const LayerTable &table, const Cell *cell,
                                         int stride) const;
    bool isCornerTiled(Material material) const;

    Palette m_palette;
    std::vector<TileRule> m_rules; // Indexed by material.
    std::array<LayerTable, std::size_t(LayerKind::Objects)> m_layerTables;
};

} // namespace keepsmith::model
