#include "model/edits/ProjectEdits.h"

#include "model/base/Tr.h"
#include "model/edits/tilesets/ThemeEdits.h"

namespace keepsmith::model {

namespace {

Status checkLevelName(const Project &project, const QString &name)
{
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("A level needs a name.")};
    if (findBy(project.levels, &Level::name, name))
        return Error{Tr::tr("There is already a level named “%1”.").arg(name)};
    return {};
}

// Returns whether both tilesets slice the same sheet image into the same tiles.
bool hasSameSlicing(const Tileset &lhs, const Tileset &rhs)
{
    return lhs.hasSheetImage() && lhs.image.bytes == rhs.image.bytes
           && lhs.image.transparentColor == rhs.image.transparentColor
           && lhs.tileSize == rhs.tileSize && lhs.margin == rhs.margin
           && lhs.spacing == rhs.spacing;
}

// A saved theme contains copies of its tilesets. They must not be added as duplicates to the
// project that they were copied from.
bool isCopyOf(const Tileset &copy, const Tileset &original)
{
    return hasSameSlicing(copy, original) && copy.wangSets == original.wangSets
           && copy.tiles == original.tiles && copy.transformations == original.transformations
           && copy.offset == original.offset;
}

// Returns the tileset of the imported map `level` that is equivalent to `tileset`, such as an
// embedded copy of a tileset file. Returns null if there is none, or if `level` is not imported.
Tileset *findEquivalentMapTileset(Project &project, const Level &level, const Tileset &tileset)
{
    for (const int tilesetIndex :
         level.source.isForeign ? level.source.tilesets.values() : QList<int>()) {
        Tileset &mapTileset = project.tilesets[tilesetIndex];
        if (hasSameSlicing(mapTileset, tileset)
            || (mapTileset.isExternal && !mapTileset.isMissing && mapTileset.file == tileset.file))
            return &mapTileset;
    }
    return nullptr;
}

} // namespace

Project makeProject(const ThemeBundle &bundle, QSize size)
{
    return fitLevelsToThemes(
        Project(Level::makeBlank(size, bundle.theme.name), {bundle.theme}, bundle.tilesets),
        LevelId{1});
}

Result<Project> addLevel(Project project, QString name, QSize size)
{
    for (auto number = project.levels.size() + 1; name.isEmpty(); ++number) {
        if (const QString candidateName = QStringLiteral("Level %1").arg(number);
            checkLevelName(project, candidateName))
            name = candidateName;
    }
    if (const Status nameStatus = checkLevelName(project, name); !nameStatus)
        return nameStatus.error();
    if (size.isEmpty() || size.width() > maxLevelSize || size.height() > maxLevelSize) {
        return Error{
            Tr::tr("A level's width and height must be between 1 and %1 cells, got %2 × %3.")
                .arg(maxLevelSize)
                .arg(size.width())
                .arg(size.height())};
    }
    Level level = Level::makeBlank(size, project.levels.first().theme);
    level.id = {std::ranges::max(project.levels, {}, &Level::id).id.value + 1};
    level.name = name;
    project.levels.append(level);
    return project;
}

Result<Project> renameLevel(Project project, LevelId id, const QString &name)
{
    Level level = *project.findLevel(id);
    if (std::exchange(level.name, name) == name)
        return project;
    if (const Status nameStatus = checkLevelName(project, name); !nameStatus)
        return nameStatus.error();
    return project.replaceLevel(level);
}

Result<Project> removeLevel(Project project, LevelId id)
{
    if (project.levels.size() == 1)
        return Error{Tr::tr("A project needs at least one level.")};
    project.levels.removeIf([&](const Level &level) { return level.id == id; });
    return project;
}

Result<Project> useTheme(Project project, LevelId id, const ThemeBundle &bundle)
{
    if (!project.findTheme(bundle.theme.name)) {
        QMap<QString, QString> newNames;
        for (const Tileset &tileset : bundle.tilesets) {
            const Tileset *existingTileset = findBy(project.tilesets, &Tileset::name, tileset.name);
            const Result<int> tilesetIndex = findOrAddTileset(
                project, existingTileset && isCopyOf(tileset, *existingTileset) ? *existingTileset
                                                                                : tileset);
            if (!tilesetIndex)
                return tilesetIndex.error();
            newNames[tileset.name] = project.tilesets[*tilesetIndex].name;
        }
        Theme theme = bundle.theme;
        for (QString &name : theme.tilesets)
            name = newNames[name];
        for (MaterialStyle &style : theme.materials)
            style.tileset = newNames[style.tileset];
        for (Marker &marker : theme.markers)
            marker.tileset = newNames[marker.tileset];
        project.themes.append(theme);
    }
    Level level = *project.findLevel(id);
    level.theme = bundle.theme.name;
    return fitLevelsToThemes(project.replaceLevel(level), id);
}

Result<Project> useTerrain(Project project, LevelId id, const QString &material,
                           const Tileset &tileset, const QString &wangSet, const QString &color)
{
    const WangSet *set = tileset.findWangSet(wangSet);
    if (!set) {
        return Error{Tr::tr("The tileset “%1” has no Wang set “%2”. It has: %3.")
                         .arg(tileset.name, wangSet, joinNames(tileset.wangSets, &WangSet::name))};
    }
    if (set->findLabel(color) == 0) {
        return Error{Tr::tr("The Wang set “%1” has no colour “%2”. It has: %3.")
                         .arg(wangSet, color, joinNames(set->colors, &WangColor::name))};
    }
    Tileset *mapTileset = findEquivalentMapTileset(project, *project.findLevel(id), tileset);
    if (const WangSet *existingSet = mapTileset ? mapTileset->findWangSet(wangSet) : set;
        !existingSet || existingSet->findLabel(color) == 0) {
        mapTileset->wangSets.removeIf(
            [&](const WangSet &otherSet) { return otherSet.name == wangSet; });
        mapTileset->wangSets.append(*set);
        mapTileset->isExternal = false;
    }
    const Result<int> tilesetIndex = findOrAddTileset(project, mapTileset ? *mapTileset : tileset);
    if (!tilesetIndex)
        return tilesetIndex.error();

    Theme &theme = *findBy(project.themes, &Theme::name, project.findLevel(id)->theme);
    if (!theme.findMaterial(material)) {
        const bool isRoad = set->kind == WangSet::Kind::Edge;
        theme.materials.append({.name = material,
                                .layer = isRoad ? LayerKind::Roads : LayerKind::Floor,
                                .priority = 1});
    }
    MaterialStyle &style = *findBy(theme.materials, &MaterialStyle::name, material);
    const Tileset &projectTileset = project.tilesets[*tilesetIndex];
    const WangSet &projectSet = *projectTileset.findWangSet(wangSet);
    style = assignWangColor(style, projectTileset, projectSet, projectSet.findLabel(color));
    if (!theme.tilesets.contains(style.tileset))
        theme.tilesets.append(style.tileset);
    if (const Status status = theme.validateReferences(project.tilesets); !status)
        return status.error();
    return project;
}

Result<int> findOrAddTileset(Project &project, Tileset tileset)
{
    tileset.name = makeUniqueName(tileset.name, [&](const QString &name) {
        const int tilesetIndex = findTilesetIndex(project.tilesets, name);
        Tileset renamedTileset = tileset;
        renamedTileset.name = name;
        return tilesetIndex >= 0 && project.tilesets.at(tilesetIndex) != renamedTileset;
    });
    if (findTilesetIndex(project.tilesets, tileset.name) < 0) {
        if (project.tilesets.size() >= Tile::maxTilesets)
            return Error{
                Tr::tr("A project can have at most %n tileset(s).", nullptr, Tile::maxTilesets)};
        project.tilesets.append(tileset);
    }
    return findTilesetIndex(project.tilesets, tileset.name);
}

void forEachImage(Project &project, const std::function<void(ImageAsset &)> &visit)
{
    const auto visitIfNotNull = [&](ImageAsset &image) {
        if (!image.isNull())
            visit(image);
    };
    for (Tileset &tileset : project.tilesets) {
        visitIfNotNull(tileset.image);
        visitIfNotNull(tileset.autotileSource.original);
        for (TileInfo &tile : tileset.tiles)
            visitIfNotNull(tile.image);
    }
    for (Level &level : project.levels) {
        for (Layer &layer : level.layers)
            visitIfNotNull(layer.image);
    }
}

QString makeUniqueName(const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    QString candidate = name;
    for (int number = 2; isTaken(candidate); ++number)
        candidate = name + ' ' + QString::number(number);
    return candidate;
}

} // namespace keepsmith::model
