#include "model/edits/tilesets/Terrain.h"

namespace keepsmith::model {

namespace {

// The tileset of a built-in theme is identified by its markers. Its Wang sets are painted as
// materials.
bool isBuiltInThemeTileset(const Project &project, const QString &tilesetName)
{
    return std::ranges::any_of(project.themes, [&](const Theme &theme) {
        return theme.markers.value("collision").tileset == tilesetName;
    });
}

} // namespace

const WangSet *Terrain::findWangSet(const QList<Tileset> &tilesets) const
{
    const Tileset *owningTileset = findBy(tilesets, &Tileset::name, tileset);
    if (!owningTileset || setIndex >= owningTileset->wangSets.size()
        || label > owningTileset->wangSets[setIndex].colors.size())
        return nullptr;
    return &owningTileset->wangSets[setIndex];
}

QList<Terrain> getTerrains(const Tileset &tileset)
{
    QList<Terrain> terrains;
    for (int setIndex = 0; setIndex < tileset.wangSets.size(); ++setIndex) {
        const WangSet &set = tileset.wangSets[setIndex];
        for (int label = 1; label <= set.colors.size(); ++label) {
            const auto hasLabel = [&](const WangTile &tile) {
                return std::ranges::contains(tile.labels, label) && tileset.hasTile(tile.tile);
            };
            if (std::ranges::any_of(set.tiles, hasLabel))
                terrains.append({tileset.name, setIndex, label});
        }
    }
    return terrains;
}

QList<Terrain> getAvailableTerrains(const Project &project, const Level &level)
{
    QList<Terrain> mapTerrains;
    QList<Terrain> otherTerrains;
    for (const Tileset &tileset : project.tilesets) {
        if (isMapTileset(project, level, tileset.name))
            mapTerrains += getTerrains(tileset);
        else if (!isBuiltInThemeTileset(project, tileset.name))
            otherTerrains += getTerrains(tileset);
    }
    return mapTerrains + otherTerrains;
}

bool isMapTileset(const Project &project, const Level &level, const QString &tilesetName)
{
    return level.source.isForeign
           && std::ranges::count(level.source.tilesets,
                                 findTilesetIndex(project.tilesets, tilesetName))
                  > 0;
}

std::optional<Terrain> findTerrain(const Project &project, const Level &level, const QString &name)
{
    const MaterialStyle *style = project.getTheme(level).findMaterial(name);
    if (style && !level.source.isForeign)
        return std::nullopt;
    const bool usesCustomTileset = style && !isBuiltInThemeTileset(project, style->tileset);
    for (const Terrain &terrain : getAvailableTerrains(project, level)) {
        if (style && !isMapTileset(project, level, terrain.tileset))
            break;
        const WangSet &set = *terrain.findWangSet(project.tilesets);
        const QString &colorName = set.colors[terrain.label - 1].name;
        if (usesCustomTileset ? terrain.tileset == style->tileset && set.name == style->wangSet
                                    && colorName == style->color
                              : colorName == name)
            return terrain;
    }
    return std::nullopt;
}

GridProjection getTilesetProjection(const Tileset &tileset)
{
    const QJsonObject grid = tileset.tiled["grid"].toObject();
    const QSize cellSize(grid["width"].toInt(), grid["height"].toInt());
    if (grid["orientation"] == "isometric" && !cellSize.isEmpty())
        return {GridProjection::Kind::Isometric, cellSize};
    return {.cellSize = tileset.tileSize.expandedTo({1, 1})};
}

} // namespace keepsmith::model
