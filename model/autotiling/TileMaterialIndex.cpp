#include "model/autotiling/TileMaterialIndex.h"

namespace keepsmith::model {

TileMaterialIndex::TileMaterialIndex(const Palette &palette, const QList<Tileset> &tilesets)
    : m_palette(palette)
    , m_candidates(tilesets.size())
{
    m_wangKinds.fill(WangSet::Kind::Mixed);
    for (int materialIndex = 0; materialIndex < maxMaterials; ++materialIndex) {
        const auto material = Material(materialIndex);
        const MaterialStyle *style = palette[material];
        if (!style)
            continue;
        m_materialsByPriority.push_back(material);
        const int tilesetIndex = findTilesetIndex(tilesets, style->tileset);
        const auto addCandidate = [&](int tile, Candidate candidate) {
            auto &candidatesByTile = m_candidates[tilesetIndex];
            candidatesByTile.resize(std::max<std::size_t>(candidatesByTile.size(), tile + 1));
            candidatesByTile[tile].push_back(candidate);
        };
        for (const int tile : style->tiles)
            addCandidate(tile, {material});
        const WangSet *wangSet =
            style->wangSet.isEmpty() ? nullptr : tilesets[tilesetIndex].findWangSet(style->wangSet);
        if (!wangSet)
            continue;
        m_wangKinds[materialIndex] = wangSet->kind;
        const int label = wangSet->findLabel(style->color);
        for (const WangTile &tile : wangSet->tiles) {
            int matchCount = 0;
            Candidate candidate{material};
            for (int wangIndex = 0; wangIndex < 8; ++wangIndex) {
                const bool hasLabel =
                    wangSet->usesPosition(wangIndex) && tile.labels[wangIndex] == label;
                matchCount += hasLabel;
                candidate.openSides |= (hasLabel && wangIndex % 2 == 0) << wangIndex / 2;
            }
            candidate.coversTile = wangSet->kind != WangSet::Kind::Corner || matchCount == 4;
            if (matchCount > 0)
                addCandidate(tile.tile, candidate);
        }
    }
    std::ranges::stable_sort(m_materialsByPriority, std::greater(),
                             [&](Material material) { return palette[material]->priority; });
}

Material TileMaterialIndex::findMaterial(LayerKind layer, Tile tile, Material preferredMaterial,
                                         bool allowsSolid) const
{
    // The cell's own material has at most the lowest priority of those in the tile's corners.
    const Candidate *lowestCandidate = nullptr;
    for (const Candidate &candidate : getCandidates(tile)) {
        const MaterialStyle &style = *m_palette[candidate.material];
        if (style.layer != layer)
            continue;
        if (candidate.material == preferredMaterial
            && m_wangKinds[int(preferredMaterial)] != WangSet::Kind::Corner)
            return preferredMaterial;
        if (!lowestCandidate || style.priority < m_palette[lowestCandidate->material]->priority)
            lowestCandidate = &candidate;
    }
    if (!lowestCandidate)
        return tile ? getFallbackMaterial(layer, preferredMaterial) : Material::None;
    if (m_wangKinds[int(lowestCandidate->material)] != WangSet::Kind::Corner)
        return lowestCandidate->material;

    const bool canBeOwnMaterial = lowestCandidate->coversTile || getCandidates(tile).size() > 1;
    const auto isCompatible = [&](Material material) {
        const MaterialStyle *style = m_palette[material];
        return style && style->layer == layer && (allowsSolid || !style->isSolid)
               && (material == lowestCandidate->material
                       ? canBeOwnMaterial
                       : style->priority < m_palette[lowestCandidate->material]->priority);
    };
    if (isCompatible(preferredMaterial)
        && !(lowestCandidate->coversTile && allowsSolid
             && m_palette[lowestCandidate->material]->isSolid))
        return preferredMaterial;
    const auto it = std::ranges::find_if(m_materialsByPriority, isCompatible);
    return it != m_materialsByPriority.end() ? *it
           : canBeOwnMaterial                ? lowestCandidate->material
                                             : Material::None;
}

Material TileMaterialIndex::getFallbackMaterial(LayerKind layer, Material preferredMaterial) const
{
    const auto isOnLayer = [&](Material material) {
        return m_palette[material] && m_palette[material]->layer == layer;
    };
    if (isOnLayer(preferredMaterial))
        return preferredMaterial;
    for (const Material builtInMaterial : {Material::Floor, Material::Wall, Material::Door}) {
        if (isOnLayer(builtInMaterial))
            return builtInMaterial;
    }
    const auto it = std::ranges::find_if(m_materialsByPriority, isOnLayer);
    return it == m_materialsByPriority.end() ? Material::None : *it;
}

bool TileMaterialIndex::canJoin(Material material, Material otherMaterial) const
{
    return m_wangKinds[int(material)] == WangSet::Kind::Edge && m_palette[otherMaterial]
           && (otherMaterial == material
               || m_palette[material]->joins.contains(m_palette[otherMaterial]->name));
}

bool TileMaterialIndex::isOpenTowards(Tile tile, Material material, int side) const
{
    const Orientation orientation = tile.getOrientation();
    return std::ranges::any_of(getCandidates(tile), [&](const Candidate &candidate) {
        for (int sourceSide = 0; sourceSide < 4 && candidate.material == material; ++sourceSide) {
            if ((candidate.openSides >> sourceSide & 1)
                && orientation.map(sideOffsets[sourceSide]) == sideOffsets[side])
                return true;
        }
        return false;
    });
}

const std::vector<TileMaterialIndex::Candidate> &TileMaterialIndex::getCandidates(Tile tile) const
{
    static const std::vector<Candidate> noCandidates;
    return tile && tile.getId() < std::ssize(m_candidates[tile.getTilesetIndex()])
               ? m_candidates[tile.getTilesetIndex()][tile.getId()]
               : noCandidates;
}

} // namespace keepsmith::model
