#include "model/edits/tilesets/ThemeEdits.h"

#include "model/base/Tr.h"
#include "model/edits/MapBounds.h"
#include "model/edits/tilesets/Terrain.h"
#include "model/edits/tilesets/WangColorTraits.h"
#include "model/level/Composition.h"

namespace keepsmith::model {

namespace {

// Updates `style` for Wang sets and colors that were renamed between `before` and `after`. A
// renamed set is identified by its tiles, and a renamed color by its index.
void updateWangReferences(MaterialStyle &style, const Tileset &before, const Tileset &after)
{
    const WangSet *oldSet = before.findWangSet(style.wangSet);
    if (!oldSet || style.wangSet.isEmpty())
        return;
    const WangSet *newSet = after.findWangSet(style.wangSet);
    if (!newSet)
        newSet = findBy(after.wangSets, &WangSet::tiles, oldSet->tiles);
    if (!newSet)
        return;
    style.wangSet = newSet->name;
    for (QString *color : {&style.color, &style.outsideColor}) {
        const int label = oldSet->findLabel(*color);
        if (label != 0 && newSet->findLabel(*color) == 0
            && newSet->colors.size() >= oldSet->colors.size())
            *color = newSet->colors[label - 1].name;
    }
}

} // namespace

MaterialStyle assignWangColor(MaterialStyle style, const Tileset &tileset, const WangSet &set,
                              int label)
{
    const WangColorTraits traits = inferColorTraits(tileset, set, label);
    // The background of a corner set has no transition at a wall. The other colors draw its edges.
    const int outsideLabel =
        traits.isBackground && set.kind == WangSet::Kind::Corner ? label : traits.outsideLabel;
    if (set.kind == WangSet::Kind::Corner)
        style.priority = traits.isBackground ? 0 : std::max(1, style.priority);
    style.tileset = tileset.name;
    style.wangSet = set.name;
    style.color = set.colors[label - 1].name;
    style.outsideColor = outsideLabel == 0 ? QString() : set.colors[outsideLabel - 1].name;
    style.tiles = traits.isolatedTile < 0 ? QList<int>() : QList{traits.isolatedTile};
    return style;
}

bool isRequiredMaterial(const QString &material)
{
    return MaterialNames().find(material).has_value();
}

Theme removeMaterial(Theme theme, const QString &material)
{
    theme.materials.removeIf([&](const MaterialStyle &style) { return style.name == material; });
    for (MaterialStyle &style : theme.materials) {
        style.joins.removeAll(material);
        for (QString *reference : {&style.underlay, &style.bridge}) {
            if (*reference == material)
                reference->clear();
        }
    }
    return theme;
}

ThemeBundle makeThemeBundle(Theme theme, const QList<Tileset> &tilesets)
{
    QStringList usedTilesets;
    for (const Marker &marker : std::as_const(theme.markers))
        usedTilesets.append(marker.tileset);
    for (const MaterialStyle &style : std::as_const(theme.materials))
        usedTilesets.append(style.tileset);
    theme.tilesets += usedTilesets;
    theme.tilesets.removeDuplicates();
    theme.tilesets.removeIf([&](const QString &name) { return !usedTilesets.contains(name); });
    ThemeBundle bundle{theme};
    std::ranges::copy_if(
        tilesets, std::back_inserter(bundle.tilesets),
        [&](const Tileset &tileset) { return usedTilesets.contains(tileset.name); });
    return bundle;
}

Result<Project> replaceTheme(Project project, LevelId id, const Theme &theme,
                             const QString &replacedName)
{
    if (theme.name.trimmed().isEmpty())
        return Error{Tr::tr("A theme needs a name.")};
    if (theme.name != replacedName && project.findTheme(theme.name))
        return Error{Tr::tr("There is already a theme named “%1”.").arg(theme.name)};
    const Theme normalizedTheme = makeThemeBundle(theme, project.tilesets).theme;
    if (const Status status = normalizedTheme.validateReferences(project.tilesets); !status)
        return status.error();

    if (Theme *oldTheme = findBy(project.themes, &Theme::name, replacedName))
        *oldTheme = normalizedTheme;
    else
        project.themes.append(normalizedTheme);
    for (Level &level : project.levels) {
        if (level.id == id || level.theme == replacedName)
            level.theme = theme.name;
    }
    for (Level &prefab : project.prefabs) {
        if (prefab.theme == replacedName)
            prefab.theme = theme.name;
    }
    return fitLevelsToThemes(std::move(project), id);
}

Project fitLevelsToThemes(Project project, LevelId id)
{
    for (Level &level : project.levels) {
        const Theme &theme = project.getTheme(level);
        const Palette palette(theme, level.materials);
        const auto expandForWalls = [&](QPoint cell, Cell value) {
            if (palette[value.material] && palette[value.material]->isWalled)
                expandBounds(level, expandRect(makeCellRect(cell), 1));
        };
        forEachManualCell(level, level.getLayer(LayerKind::Floor), &Paint::cells, maxLevelBounds,
                          expandForWalls);
        level.getLayer(LayerKind::Floor).terrain.forEach(expandForWalls);

        for (const Tileset &tileset : std::as_const(project.tilesets)) {
            if (level.id == id && !level.projection && theme.tilesets.contains(tileset.name)
                && getTilesetProjection(tileset).kind == GridProjection::Kind::Isometric)
                level.projection = getTilesetProjection(tileset);
        }
    }
    return project;
}

Result<Project> relabelTileset(Project project, Tileset tileset)
{
    Tileset *storedTileset = findBy(project.tilesets, &Tileset::name, tileset.name);
    if (!storedTileset)
        return Error{Tr::tr("The project no longer has the tileset “%1”.").arg(tileset.name)};
    if (*storedTileset == tileset)
        return project;
    // The tileset file lacks this change, so exported maps must embed the tileset.
    tileset.isExternal = false;
    const Tileset oldTileset = std::exchange(*storedTileset, tileset);
    for (Theme &theme : project.themes) {
        for (MaterialStyle &style : theme.materials) {
            if (style.tileset == tileset.name)
                updateWangReferences(style, oldTileset, tileset);
        }
        if (const Status status = theme.validateReferences(project.tilesets); !status)
            return status.error();
    }
    return project;
}

} // namespace keepsmith::model
