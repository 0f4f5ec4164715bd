#include "editor/view_models/generator/RecipeQueries.h"

#include "generators/host/GeneratorInvocation.h"

namespace keepsmith::editor {

namespace {

const QString &getGeneratorId(const generators::Recipe::Step &step)
{
    return step.generator.id;
}

} // namespace

bool containsGenerator(const QList<generators::Recipe::Step> &steps, const QString &generatorId)
{
    return std::ranges::contains(steps, generatorId, getGeneratorId);
}

bool haveSameGenerators(const QList<generators::Recipe::Step> &first,
                        const QList<generators::Recipe::Step> &second)
{
    return std::ranges::equal(first, second, {}, getGeneratorId, getGeneratorId);
}

QList<generators::Recipe::Step> findGeneratingSteps(const Level &level,
                                                    const generators::GeneratorRegistry &registry)
{
    QList<generators::Recipe::Step> steps;
    for (const bool furnishes : {false, true}) {
        for (const GeneratorRun &run : level.runs) {
            const Result<generators::GeneratorInfo> info = registry.findGenerator(run.generator);
            if (info && info->furnishes == furnishes && (furnishes || steps.isEmpty())
                && !containsGenerator(steps, run.generator))
                steps.append({*info, generators::getLastParameters(level, *info)});
        }
    }
    return steps;
}

QStringList findReplaceableGenerators(const Level &level,
                                      const QList<generators::Recipe::Step> &steps,
                                      const generators::GeneratorRegistry &registry)
{
    if (steps.isEmpty() || steps.first().generator.furnishes)
        return {};
    QStringList labels;
    for (const GeneratorRun &run : level.runs) {
        if (containsGenerator(steps, run.generator))
            continue;
        const Result<generators::GeneratorInfo> info = registry.findGeneratorOfRun(run);
        labels.append(info ? info->label : run.generator);
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace keepsmith::editor
