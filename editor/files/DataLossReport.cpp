#include "editor/files/DataLossReport.h"

#include "model/base/Tr.h"
#include "model/formats/common/PropertiesJson.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/elements/TilesetJson.h"
#include "model/formats/tiled/export/ExportAssetCollector.h"
#include "model/formats/tiled/export/MapTilesets.h"
#include "model/io/Files.h"

#include <QJsonArray>

namespace keepsmith::editor {

namespace {

// An unmodified built-in theme is not a loss, because it can be selected again. The tileset name is
// ignored, since the tileset may have been renamed to resolve a name conflict.
bool isUnmodifiedBuiltInTheme(const Theme &theme)
{
    std::optional<Theme> builtInTheme = loadBuiltInThemeDefinition(theme.name);
    if (!builtInTheme || theme.tilesets.size() != 1)
        return false;
    builtInTheme->tilesets = theme.tilesets;
    for (MaterialStyle &style : builtInTheme->materials)
        style.tileset = theme.tilesets.first();
    for (Marker &marker : builtInTheme->markers)
        marker.tileset = theme.tilesets.first();
    return *builtInTheme == theme;
}

// TMJ stores only the value of a class member. Returns whether the type of `member` can be inferred
// from that value.
bool isTypeInferable(const QJsonValue &member)
{
    static const QStringList inferableTypes{"string", "int", "bool", "class", "list"};
    const double number = member["value"].toDouble();
    return member["propertytype"].toString().isEmpty()
           && (inferableTypes.contains(member["type"].toString())
               || (member["type"] == "float" && number != member["value"].toInt()));
}

// Returns whether `json` contains a class property with a member whose type TMJ would lose.
bool hasTypedMembers(const QJsonValue &json)
{
    const auto containsTypedMembers = [](const auto &values) {
        return std::any_of(values.begin(), values.end(), hasTypedMembers);
    };
    if (!json.isObject())
        return json.isArray() && containsTypedMembers(json.toArray());
    const QJsonArray members = json["type"] == "class" ? json["value"].toArray() : QJsonArray();
    return !std::all_of(members.begin(), members.end(), isTypeInferable)
           || containsTypedMembers(json.toObject());
}

bool usesTypedMembers(const Scene &scene, const QList<int> &tilesetIndices)
{
    const auto hasTypedProperties = [](const auto &owner) {
        return hasTypedMembers(serializeProperties(owner.properties));
    };
    // An external tileset stays in its own file and loses nothing.
    const auto embedsTypedMembers = [&](int index) {
        const Tileset &tileset = scene.getTilesets()[index];
        return !tileset.isExternal
               && hasTypedMembers(tiled::serializeTileset(tileset, &ImageAsset::fileName));
    };
    const Level &level = scene.getLevel();
    return hasTypedProperties(level) || std::ranges::any_of(level.layers, hasTypedProperties)
           || std::ranges::any_of(level.objects.getAll(),
                                  [&](const Object *object) { return hasTypedProperties(*object); })
           || std::ranges::any_of(tilesetIndices, embedsTypedMembers);
}

} // namespace

QStringList findDataLosses(const Project &project, const Scene &scene, TiledFormat format)
{
    const Level &level = scene.getLevel();
    QStringList losses;
    for (const Level &otherLevel : project.levels) {
        if (otherLevel.id != level.id)
            losses.append(Tr::tr("The level “%1”").arg(otherLevel.name));
    }
    if (std::ranges::any_of(level.objects.getAll(), [&](const Object *object) {
            return project.findLinkedPortal(level, *object)
                   && object->linkedPortal.level != level.id;
        }))
        losses.append(Tr::tr("The portals' links to other levels"));
    if (!level.runs.isEmpty())
        losses.append(Tr::tr("The generators' history, by which a reroll knows what to replace"));
    for (const Level &prefab : project.prefabs)
        losses.append(Tr::tr("The prefab “%1”").arg(prefab.name));

    QStringList themeTilesetNames;
    for (const Theme &theme : project.themes) {
        themeTilesetNames += theme.tilesets;
        const bool isWritten = theme.name == level.theme && tiled::usesMaterials(level);
        if (!isWritten && !theme.materials.isEmpty() && !isUnmodifiedBuiltInTheme(theme))
            losses.append(Tr::tr("The theme “%1”").arg(theme.name));
    }
    const QList<int> writtenTilesetIndices = tiled::assignFirstGids(scene).values();
    for (int index = 0; index < project.tilesets.size(); ++index) {
        const QString &name = project.tilesets[index].name;
        if (!writtenTilesetIndices.contains(index) && !themeTilesetNames.contains(name))
            losses.append(Tr::tr("The tileset “%1”, which this level does not use").arg(name));
    }
    if (format == TiledFormat::Tmj && usesTypedMembers(scene, writtenTilesetIndices))
        losses.append(Tr::tr("The types of class properties' members, which TMX keeps too"));
    return losses;
}

bool losesMemberTypes(const Scene &scene, const ExportOptions &options, const QString &mapPath)
{
    if (options.format != TiledFormat::Tmj)
        return false;
    const auto convertsTypedMembers = [&](int index) {
        const Tileset &tileset = scene.getTilesets()[index];
        if (!hasTypedMembers(tiled::serializeTileset(tileset, &ImageAsset::fileName)))
            return false;
        if (!tileset.isExternal || options.tilesets == TilesetStorage::Embedded)
            return true;
        // The collector returns the path of the original file unless it converts the tileset.
        tiled::ExportAssetCollector assets(mapPath, options, scene.getTilesets(), {});
        return assets.addAsset(tiled::makeExportedTileset(scene, index, options.extrusion))
               != makeRelativePath(assets.getMapPath(), tileset.file);
    };
    return usesTypedMembers(scene, {})
           || std::ranges::any_of(tiled::assignFirstGids(scene), convertsTypedMembers);
}

} // namespace keepsmith::editor
