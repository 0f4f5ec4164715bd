#include "model/autotiling/Autotiler.h"

#include <bit>
#include <span>

namespace keepsmith::model {

namespace {

inline int computeEdgeKey(const TileRule &rule, const Cell *cell, int stride)
{
    const std::array offsets{-stride, 1, stride, -1};
    int key = 0;
    for (int side = 0; side < 4; ++side) {
        const Cell &neighbor = cell[offsets[side]];
        const int isCut = (cell->cutSides >> side | neighbor.cutSides >> (side ^ 2)) & 1;
        key |= (rule.keyValueByMaterial[int(neighbor.material)] & ~isCut) << side;
    }
    return key;
}

inline int computeBlobKey(const TileRule &rule, const Cell *cell, int stride)
{
    const std::array offsets{-stride, 1 - stride, 1,  stride + 1,
                             stride,  stride - 1, -1, -stride - 1};
    int key = 0;
    for (int wangIndex = 0; wangIndex < 8; ++wangIndex)
        key |= rule.keyValueByMaterial[int(cell[offsets[wangIndex]].material)] << wangIndex;
    return key;
}

// Packs `cell` and its upper and lower neighbors into one integer, for fast comparison.
quint64 packColumn(const Cell *cell, int stride)
{
    const auto getCellBits = [cell](int offset) {
        return quint64(std::bit_cast<quint16>(cell[offset]));
    };
    return getCellBits(-stride) | getCellBits(0) << 16 | getCellBits(stride) << 32;
}

} // namespace

Autotiler::Autotiler(const Theme &theme, const MaterialNames &names, const QList<Tileset> &tilesets)
    : m_palette(theme, names)
    , m_rules(m_palette.getMaterialNames().size())
{
    for (int materialIndex = 0; materialIndex < int(m_rules.size()); ++materialIndex) {
        if (const MaterialStyle *style = m_palette[Material(materialIndex)])
            m_rules[materialIndex] = TileRule::fromStyle(*style, m_palette, tilesets);
    }
    for (std::size_t layer = 0; layer < m_layerTables.size(); ++layer)
        m_layerTables[layer] = makeLayerTable(LayerKind(layer));
}

Patch<Tile> Autotiler::computeTiles(LayerKind layer, const Patch<Cell> &cells,
                                    const Patch<quint32> &hashes,
                                    Patch<Material> &missingPatterns) const
{
    const LayerTable &table = m_layerTables[int(layer)];
    const QRect area = hashes.getArea();
    const int stride = cells.getArea().width();
    Patch<Tile> tiles(area);
    int combinedTraits = 0;
    for (const Cell cell : cells.getValues())
        combinedTraits |= table.traits[int(cell.material)];
    if (combinedTraits == 0)
        return tiles;

    std::vector<int> relevantColumns(area.width());
    for (QPoint rowStart = area.topLeft(); rowStart.y() <= area.bottom(); ++rowStart.ry()) {
        const Cell *const cellRow = &cells[rowStart];
        const quint32 *const hashRow = &hashes[rowStart];
        Tile *const tileRow = &tiles[rowStart];
        Material *const missingRow = &missingPatterns[rowStart];
        const auto placeTile = [&](int x, TileRequirement requirement) {
            if (requirement.entry)
                tileRow[x] = requirement.entry->variants.pickTile(hashRow[x]);
            if (requirement.entry && !requirement.entry->variants.isExactMatch())
                missingRow[x] = requirement.material;
            else if (table.traits[int(cellRow[x].material)] & LayerTable::Unknown)
                missingRow[x] = cellRow[x].material;
        };
        if (combinedTraits & LayerTable::Overlaps) {
            // Most cells have the same neighborhood as the previous cell and reuse its requirement.
            TileRequirement requirement;
            quint64 column = packColumn(cellRow, stride);
            int equalColumnCount = column == packColumn(cellRow - 1, stride) ? 1 : 0;
            for (int x = 0, width = area.width(); x < width; ++x) {
                const quint64 nextColumn = packColumn(cellRow + x + 1, stride);
                equalColumnCount =
                    nextColumn == std::exchange(column, nextColumn) ? equalColumnCount + 1 : 0;
                if (equalColumnCount < 3)
                    requirement = getRequirement(table, cellRow + x, stride);
                placeTile(x, requirement);
            }
            continue;
        }
        // Collects the relevant cells first, because a branch per cell would be mispredicted.
        std::size_t columnCount = 0;
        for (int x = 0, width = area.width(); x < width; ++x) {
            relevantColumns[columnCount] = x;
            columnCount += table.traits[int(cellRow[x].material)] != 0;
        }
        for (const int x : std::span(relevantColumns).first(columnCount))
            placeTile(x, getOwnRequirement(table, cellRow + x, stride));
    }
    return tiles;
}

Pattern Autotiler::getPattern(LayerKind layer, const Patch<Cell> &cells, QPoint cell) const
{
    const TileRequirement requirement =
        getRequirement(m_layerTables[int(layer)], &cells[cell], cells.getArea().width());
    return requirement.entry ? Pattern{requirement.material, requirement.entry->labels} : Pattern();
}

Autotiler::LayerTable Autotiler::makeLayerTable(LayerKind layer) const
{
    const MaterialNames &names = m_palette.getMaterialNames();
    // Ground must not overlap empty cells, because an export would make those walkable.
    LayerTable table{.overlapsEmptyCells = !isGroundLayer(layer)};
    const auto isOnLayer = [&](Material material) {
        return m_palette[material] && m_palette[material]->layer == layer;
    };
    std::vector<Material> cornerMaterials;
    for (int materialIndex = 0; materialIndex < names.size(); ++materialIndex) {
        const auto material = Material(materialIndex);
        if (isOnLayer(material)) {
            table.shownMaterials[materialIndex] = material;
            if (isCornerTiled(material))
                cornerMaterials.push_back(material);
        } else if (m_palette[material]) {
            const Material underlay =
                names.find(m_palette[material]->underlay).value_or(Material::None);
            table.shownMaterials[materialIndex] = isOnLayer(underlay) ? underlay : Material::None;
        } else if (material != Material::None
                   && (layer == LayerKind::Floor || !isGroundLayer(layer))) {
            table.traits[materialIndex] = LayerTable::Unknown;
        }
        if (const Material shownMaterial = table.shownMaterials[materialIndex];
            shownMaterial != Material::None)
            table.traits[materialIndex] =
                isCornerTiled(shownMaterial) ? LayerTable::Overlaps : LayerTable::Shown;
    }
    // Names break ties, because material indexes depend on the order of painting.
    std::ranges::sort(cornerMaterials, {}, [this](Material material) {
        const MaterialStyle &style = *m_palette[material];
        return std::pair(style.priority, style.name);
    });
    for (std::size_t i = 0; i < cornerMaterials.size(); ++i)
        table.ranks[int(cornerMaterials[i])] = int(i) + 1;
    table.hasCorners = !cornerMaterials.empty();
    return table;
}

Autotiler::TileRequirement Autotiler::getRequirement(const LayerTable &table, const Cell *cell,
                                                     int stride) const
{
    const bool isEmpty = table.shownMaterials[int(cell->material)] == Material::None;
    if (table.hasCorners && (!isEmpty || table.overlapsEmptyCells)) {
        if (const TileRequirement requirement = getCornerRequirement(table, cell, stride);
            requirement.entry)
            return requirement;
    }
    return getOwnRequirement(table, cell, stride);
}

inline Autotiler::TileRequirement Autotiler::getOwnRequirement(const LayerTable &table,
                                                               const Cell *cell, int stride) const
{
    const Material material = table.shownMaterials[int(cell->material)];
    if (material == Material::None)
        return {};

    const TileRule &rule = m_rules[int(material)];
    int key = 0;
    if (rule.kind == TileRule::Kind::Edge)
        key = computeEdgeKey(rule, cell, stride);
    else if (rule.kind == TileRule::Kind::Blob)
        key = computeBlobKey(rule, cell, stride);
    return {material, &rule.getEntry(key)};
}

// A corner-tiled material extends into the corners of neighbors with a lower priority. Returns an
// empty requirement if no such material takes precedence over the cell's own.
Autotiler::TileRequirement Autotiler::getCornerRequirement(const LayerTable &table,
                                                           const Cell *cell, int stride) const
{
    const auto getShownMaterial = [&](int offset) {
        return table.shownMaterials[int(cell[offset].material)];
    };
    const auto hasLowerRank = [&](Material a, Material b) {
        return table.ranks[int(a)] < table.ranks[int(b)];
    };
    const auto getCornerMaterial = [&](int columnOffset, int rowOffset) {
        return std::max({getShownMaterial(0), getShownMaterial(columnOffset),
                         getShownMaterial(rowOffset), getShownMaterial(columnOffset + rowOffset)},
                        hasLowerRank);
    };
    const std::array corners{getCornerMaterial(1, -stride), getCornerMaterial(1, stride),
                             getCornerMaterial(-1, stride), getCornerMaterial(-1, -stride)};

    const Material dominantMaterial = std::ranges::max(corners, hasLowerRank);
    const Material ownMaterial = getShownMaterial(0);
    if (!isCornerTiled(dominantMaterial)
        || (ownMaterial != Material::None && !isCornerTiled(ownMaterial)
            && m_palette[ownMaterial]->priority >= m_palette[dominantMaterial]->priority)) {
        return {};
    }

    const TileRule &rule = m_rules[int(dominantMaterial)];
    int key = 0;
    for (int i = 3; i >= 0; --i)
        key = key * rule.radix + rule.keyValueByMaterial[int(corners[i])];
    return {dominantMaterial, &rule.getEntry(key)};
}

bool Autotiler::isCornerTiled(Material material) const
{
    return m_rules[int(material)].kind == TileRule::Kind::Corner;
}

} // namespace keepsmith::model
