#include "generators/host/Recipe.h"

#include "generators/host/GeneratorRegistry.h"
#include "model/base/Tr.h"
#include "model/io/Files.h"

#include <QFileInfo>

namespace keepsmith::generators {

namespace {

Result<Recipe::Step> readRecipeStep(const JsonReader &json, const GeneratorRegistry &registry)
{
    json.rejectUnknownKeys("generator preset parameters");
    const Result<GeneratorInfo> info = registry.findGenerator(json["generator"].readString());
    if (!info)
        return info.error();
    Result<QJsonObject> values = json["preset"].isPresent()
                                     ? info->findPreset(json["preset"].readString())
                                     : info->getDefaultValues();
    if (values)
        values = info->mergeValues(*values, json["parameters"].readObject());
    if (!values)
        return values.error();
    return Recipe::Step{*info, *values};
}

} // namespace

Recipe Recipe::fromGenerator(const GeneratorInfo &generator)
{
    return {generator.id, generator.label, generator.help, {{generator}}};
}

Result<Recipe> Recipe::readFromFile(const QString &file, const GeneratorRegistry &registry)
{
    const Result<QByteArray> bytes = readFile(file);
    const Result<JsonReader> json = bytes ? JsonReader::parse(*bytes, file) : bytes.error();
    if (!json)
        return json.error();
    json->rejectUnknownKeys("label help steps");
    Recipe recipe{.id = QFileInfo(file).fileName(), .file = file};
    if (recipe.id.endsWith(suffix, Qt::CaseInsensitive))
        recipe.id.chop(suffix.size());
    recipe.label = translateMetadataText(recipe.id, (*json)["label"].readString(recipe.id));
    recipe.help = translateMetadataText(recipe.id, (*json)["help"].readString(""));

    QStringList generatorIds;
    for (const JsonReader &item : (*json)["steps"].readItems()) {
        const Result<Step> step = readRecipeStep(item, registry);
        if (!step)
            return json->hasFailed() ? json->getError() : makeOpenError(file, step.error().message);
        // A generator may occur only once, since its second run would replace the first.
        if (generatorIds.contains(step->generator.id))
            item["generator"].reportExpected(Tr::tr("a name that no other has"));
        generatorIds.append(step->generator.id);
        recipe.steps.append(*step);
    }
    if (recipe.steps.isEmpty())
        (*json)["steps"].reportExpected(Tr::tr("a list of at least one generator"));
    if (recipe.help.isEmpty())
        recipe.help = generatorIds.join(" → ");
    return json->toResult(recipe);
}

QByteArray Recipe::toJson() const
{
    const auto serializeStep = [](const Step &step) {
        return QJsonObject{{"generator", step.generator.id}, {"parameters", step.parameters}};
    };
    return formatReadableJson({{"label", label}, {"steps", toJsonArray(steps, serializeStep)}});
}

} // namespace keepsmith::generators
