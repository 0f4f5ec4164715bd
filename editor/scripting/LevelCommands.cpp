#include "editor/scripting/CommandCall.h"
#include "generators/host/GeneratorRegistry.h"
#include "generators/host/SeedSearch.h"
#include "model/base/Tr.h"
#include "model/edits/LevelEdits.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/formats/tiled/import/AssetLoader.h"

#include <QDir>

namespace keepsmith::editor {

namespace {

QJsonObject describeLayer(const Layer &layer)
{
    return {{"id", layer.id.value},
            {"name", layer.name},
            {"kind", layerKindNames.getName(layer.kind)},
            {"group", layer.group.value},
            {"visible", layer.isVisible},
            {"locked", layer.isLocked},
            {"opacity", layer.opacity}};
}

template <typename T>
ListSnapshot makeNameListSnapshot(const QList<T> &items)
{
    return generators::makeListSnapshot(items, [](const T &item) { return item.name; });
}

ScriptResult getBoundsProperty(CommandCall &call)
{
    return {generators::serializeRect(call.getLevel().bounds)};
}

// Applies `applyEdit(level, layerId)` to the layer in the argument "layer".
template <typename Edit>
ScriptResult editLayer(CommandCall &call, Edit applyEdit)
{
    const LayerId id = call.readLayerId(call["layer"]);
    return call.editLevel([&](const Level &level) { return applyEdit(level, id); });
}

ScriptResult runAddLayer(CommandCall &call)
{
    const LayerKind kind = call["kind"].readEnum(layerKindNames);
    return call.addToLevel([&, name = call["name"].readString()](const Level &level) {
        return addLayer(level, kind, name);
    });
}

ScriptResult runSetLayer(CommandCall &call)
{
    return editLayer(call, [json = call["changes"]](const Level &level, LayerId id) {
        json.rejectUnknownKeys("name visible locked opacity");
        Layer layer = *level.findLayer(id);
        layer.name = json["name"].readString(layer.name);
        layer.isVisible = json["visible"].readBool(layer.isVisible);
        layer.isLocked = json["locked"].readBool(layer.isLocked);
        layer.opacity = json["opacity"].readNumber(layer.opacity);
        if (layer.opacity < 0 || layer.opacity > 1)
            json["opacity"].reportExpected(Tr::tr("between %1 and %2").arg(0).arg(1));
        return updateLayer(level, layer);
    });
}

ScriptResult runMoveLayer(CommandCall &call)
{
    const int targetIndex = int(call["place"].readInteger(0, maxLayers));
    const LayerId group = call["group"].isPresent() ? call.readLayerId(call["group"]) : LayerId();
    return editLayer(call, [&](const Level &level, LayerId id) {
        return moveLayer(level, id, group, targetIndex);
    });
}

// Reads the tileset file in the argument "tileset", a path relative to the script's directory.
Result<Tileset> readTilesetArgument(CommandCall &call)
{
    return readTileset(
        QDir(call.getSession().script.directory).filePath(call["tileset"].readString()));
}

ScriptResult runUseTerrain(CommandCall &call)
{
    return call.editProject([&]() -> Result<Project> {
        const Result<Tileset> tileset = readTilesetArgument(call);
        if (!tileset)
            return tileset.error();
        return useTerrain(call.getProject(), call.getLevel().id, call["material"].readString(),
                          *tileset, call["set"].readString(), call["colour"].readString());
    });
}

ScriptResult runAddTileset(CommandCall &call)
{
    const Result<Tileset> tileset = readTilesetArgument(call);
    const Result<int> tilesetIndex =
        tileset ? findOrAddTileset(call.getSession().project, *tileset) : tileset.error();
    if (!tilesetIndex)
        return tilesetIndex.error();
    return {call.getProject().tilesets[*tilesetIndex].name};
}

ScriptResult runUseTheme(CommandCall &call)
{
    return call.editProject([&]() -> Result<Project> {
        const QString name = call["name"].readString();
        return switchTheme(
            call.getProject(), call.getLevel().id,
            isThemePath(name) ? QDir(call.getSession().script.directory).filePath(name) : name);
    });
}

ScriptResult runGenerate(CommandCall &call)
{
    return call.editProject([&]() -> Result<Project> {
        const Result<generators::Recipe> recipe =
            generators::GeneratorRegistry::loadInstalled().findRecipe(
                call["generator"].readString());
        if (!recipe)
            return recipe.error();
        generators::GenerationPlan plan{*recipe};
        for (generators::Recipe::Step &step : plan.recipe.steps) {
            // The parameters of a recipe are nested by generator id; those of a single generator
            // are not.
            const JsonReader parameters =
                recipe->file.isEmpty() ? call["parameters"] : call["parameters"][step.generator.id];
            for (const QString &name : parameters.readKeys())
                step.parameters[name] = parameters[name].getValue();
            step.explicitParameters = parameters.readKeys();
        }
        if (QStringList generatorIds; !recipe->file.isEmpty()) {
            for (const generators::Recipe::Step &step : recipe->steps)
                generatorIds.append(step.generator.id);
            call["parameters"].rejectUnknownKeys(generatorIds.join(' '));
        }
        if (call["region"].isPresent())
            plan.selection = CommandCall::readArea(call["region"], maxLevelSize);
        const auto seed = quint32(call["seed"].readInteger(0, UINT32_MAX));
        const Result<generators::GenerationBatch> batch =
            generators::GenerationBatch::prepare(plan, call.getProject(), call.getLevel().id);
        if (!batch)
            return batch.error();
        QStringList notes;
        Result<Project> project =
            batch->generate(seed, call.getSession().progress, nullptr, &notes);
        if (const auto &printNote = call.getSession().script.printNote; project && printNote)
            std::ranges::for_each(notes, printNote);
        return project;
    });
}

ScriptResult getMetricsProperty(CommandCall &call)
{
    return {generators::toJson(LevelMetrics(call.getLevel(), call.getTheme()))};
}

ScriptResult runResizeLevel(CommandCall &call)
{
    const QSize size(int(call["width"].readInteger(1, maxLevelSize)),
                     int(call["height"].readInteger(1, maxLevelSize)));
    return call.editLevel([&](const Level &level) { return resizeLevel(level, size); });
}

ScriptResult runAddLevel(CommandCall &call)
{
    const QSize size(int(call["width"].readInteger(1, maxLevelSize, defaultLevelSize.width())),
                     int(call["height"].readInteger(1, maxLevelSize, defaultLevelSize.height())));
    const ScriptResult result = call.editProject([&, name = call["name"].readString("")] {
        return addLevel(call.getProject(), name, size);
    });
    return result ? QJsonValue(call.getProject().levels.last().id.value) : result;
}

} // namespace

QList<ScriptCommand> makeLevelCommands()
{
    return {
        {"name",
         {},
         [](CommandCall &call) -> ScriptResult { return {call.getLevel().name}; },
         true},
        {"theme",
         {},
         [](CommandCall &call) -> ScriptResult { return {call.getLevel().theme}; },
         true},
        {"bounds", {}, getBoundsProperty, true},
        {"figures", {}, getMetricsProperty, true},
        generators::makeListGetter<CommandCall>(
            "materials",
            [](CommandCall &call) { return makeNameListSnapshot(call.getTheme().materials); }),
        generators::makeListGetter<CommandCall>("layers",
                                                [](CommandCall &call) {
                                                    return generators::makeListSnapshot(
                                                        call.getLevel().layers, describeLayer);
                                                }),
        {"rename",
         {"name"},
         [](CommandCall &call) {
             return call.editProject([&] {
                 return renameLevel(call.getProject(), call.getLevel().id,
                                    call["name"].readString());
             });
         }},
        {"resize", {"width", "height"}, runResizeLevel},
        {"fitToContents", {}, [](CommandCall &call) { return call.editLevel(fitToContents); }},
        {"shuffleVariants", {}, [](CommandCall &call) { return call.editLevel(shuffleVariants); }},
        {"addLayer", {"kind", "name"}, runAddLayer},
        {"setLayer", {"layer", "changes"}, runSetLayer},
        {"moveLayer", {"layer", "place", "group"}, runMoveLayer},
        {"removeLayer", {"layer"}, [](CommandCall &call) { return editLayer(call, removeLayer); }},
        {"useTheme", {"name"}, runUseTheme},
        {"useTerrain", {"material", "tileset", "set", "colour"}, runUseTerrain},
        {"addTileset", {"tileset"}, runAddTileset},
        {"generate", {"generator", "seed", "parameters", "region"}, runGenerate},
        generators::makeListGetter<CommandCall>(
            "project.levels",
            [](CommandCall &call) {
                return generators::makeListSnapshot(
                    call.getProject().levels, [](const Level &level) { return level.id.value; });
            }),
        generators::makeListGetter<CommandCall>(
            "project.prefabs",
            [](CommandCall &call) { return makeNameListSnapshot(call.getProject().prefabs); }),
        {"project.level",
         {"name"},
         [](CommandCall &call) -> ScriptResult { return {call.readLevelId(call["name"]).value}; }},
        {"project.addLevel", {"name", "width", "height"}, runAddLevel},
        {"project.removeLevel",
         {"name"},
         [](CommandCall &call) {
             return call.editProject([&, id = call.readLevelId(call["name"])] {
                 return removeLevel(call.getProject(), id);
             });
         }},
        {"project.renamePrefab",
         {"name", "newName"},
         [](CommandCall &call) {
             return call.editProject([&] {
                 return renamePrefab(call.getProject(), call["name"].readString(),
                                     call["newName"].readString());
             });
         }},
        {"project.removePrefab",
         {"name"},
         [](CommandCall &call) {
             return call.editProject(
                 [&] { return removePrefab(call.getProject(), call["name"].readString()); });
         }},
    };
}

} // namespace keepsmith::editor
