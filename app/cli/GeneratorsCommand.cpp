#include "app/cli/GenerateOptions.h"
#include "app/cli/Subcommand.h"
#include "generators/host/GeneratorRegistry.h"
#include "model/base/Lookup.h"
#include "model/base/Tr.h"

#include <QDir>

namespace keepsmith::app {

namespace {

void printParameter(const PropertySchema &parameter, const QJsonValue &value, const QString &indent)
{
    printResult(indent + (parameter.id + '=' + parameter.formatValue(value)).leftJustified(21) + ' '
                + parameter.describeValidValues());
    printResult(indent + "    " + parameter.label + ". " + parameter.help);
    for (const PropertySchema &field : parameter.fields)
        printParameter(field, field.defaultValue, indent + "    ");
}

void printRegistry()
{
    const generators::GeneratorRegistry registry = generators::GeneratorRegistry::loadInstalled();
    for (const Error &error : registry.getLoadErrors())
        printNote(error.message);
    for (const generators::GeneratorInfo &info : registry.getGenerators())
        printResult(info.id.leftJustified(11) + ' ' + info.help);
    for (const generators::Recipe &recipe : registry.getRecipes())
        printResult(recipe.id.leftJustified(11) + ' ' + Tr::tr("Recipe: %1").arg(recipe.help));
    printNote(
        Tr::tr("Your own go in %1")
            .arg(QDir::toNativeSeparators(generators::GeneratorRegistry::getUserDirectory())));
}

CommandResult runGeneratorsCommand(const QCommandLineParser &parser, Progress &)
{
    if (parser.positionalArguments().isEmpty()) {
        printRegistry();
        return {};
    }
    const Result<generators::Recipe> recipe = loadRecipe(parser.positionalArguments().first());
    if (!recipe)
        return makeUsageError(recipe.error());
    for (const auto &[info, values, explicitParameters] : recipe->steps) {
        printResult((&info == &recipe->steps.first().generator ? "" : "\n") + info.id + ": "
                    + info.help + '\n');
        for (const PropertySchema &parameter : info.parameters)
            printParameter(parameter,
                           values.contains(parameter.id) ? values[parameter.id]
                                                         : parameter.defaultValue,
                           "  ");
        if (!info.presets.isEmpty())
            printResult(
                "\n  "
                + Tr::tr("Presets: %1").arg(joinNames(info.presets, &generators::Preset::id)));
    }
    return {};
}

} // namespace

Subcommand makeGeneratorsCommand()
{
    return {"generators",
            Tr::tr("Lists the generators and recipes, or one's parameters."),
            {"[ID]"},
            {},
            runGeneratorsCommand};
}

} // namespace keepsmith::app
