#pragma once

#include "model/level/Theme.h"

namespace keepsmith::model {

// The inverse of the Autotiler: maps a theme's tiles to the materials that they represent.
class TileMaterialIndex {
public:
    TileMaterialIndex(const Palette &palette, const QList<Tileset> &tilesets);

    // Returns the material that `tile` represents on `layer`. If the tile belongs to no material of
    // that layer, returns a material on which it can be pinned.
    //
    // A corner tile can represent several materials. The result is then `preferredMaterial` if that
    // is compatible, or else the compatible material with the highest priority. Solid materials are
    // compatible only if `allowsSolid` is true.
    Material findMaterial(LayerKind layer, Tile tile, Material preferredMaterial = Material::None,
                          bool allowsSolid = true) const;

    // Returns true if `material` uses an edge set and joins `otherMaterial`.
    bool canJoin(Material material, Material otherMaterial) const;
    // Returns true if `tile` continues `material` across `side`, an index into sideOffsets.
    bool isOpenTowards(Tile tile, Material material, int side) const;

private:
    struct Candidate {
        Material material;
        quint8 openSides = 0;   // A bit per side, in the order of sideOffsets.
        bool coversTile = true; // False if the material covers only some corners.
    };

    Material getFallbackMaterial(LayerKind layer, Material preferredMaterial) const;
    const std::vector<Candidate> &getCandidates(Tile tile) const;

    Palette m_palette;
    // Indexed by tileset, then by tile id.
    std::vector<std::vector<std::vector<Candidate>>> m_candidates;
    std::vector<Material> m_materialsByPriority; // In descending order.
    std::array<WangSet::Kind, maxMaterials> m_wangKinds{};
};

} // namespace keepsmith::model
