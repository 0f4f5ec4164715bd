#include "app/cli/GenerateOptions.h"

#include "app/cli/CommonOptions.h"
#include "generators/host/GeneratorInvocation.h"
#include "model/base/Tr.h"

#include <QRegularExpression>

namespace keepsmith::app {

namespace {

// Parses "5", "2..5", "2.." or "..5" as an inclusive range. An omitted bound is 0 or `maximum`.
// Returns nullopt if `text` is malformed, or if the range is reversed or exceeds `maximum`.
std::optional<std::pair<qint64, qint64>> parseRange(const QString &text, qint64 maximum)
{
    static const QRegularExpression pattern(R"(^([0-9]{0,10})(\.\.)?([0-9]{0,10})$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const bool hasDots = match.hasCaptured(2);
    const qint64 first = match.captured(1).toLongLong();
    const qint64 last = !hasDots                       ? first
                        : match.capturedLength(3) == 0 ? maximum
                                                       : match.captured(3).toLongLong();
    if (!match.hasMatch() || text.isEmpty() || (!hasDots && match.capturedLength(3) > 0)
        || first > last || last > maximum)
        return std::nullopt;
    return std::pair(first, last);
}

// Returns the step of `recipe` that has the preset or parameter `name`. `name` can have a generator
// id and a dot as a prefix, which is removed. The prefix is required if `hasName` is true for
// several steps.
template <typename Predicate>
Result<generators::Recipe::Step *> findRecipeStep(generators::Recipe &recipe, QString &name,
                                                  Predicate hasName)
{
    QList<generators::Recipe::Step *> matchingSteps;
    for (generators::Recipe::Step &step : recipe.steps) {
        if (name.startsWith(step.generator.id + '.')) {
            name.remove(0, step.generator.id.size() + 1);
            return &step;
        }
        if (hasName(step.generator) || recipe.steps.size() == 1)
            matchingSteps.append(&step);
    }
    if (matchingSteps.size() == 1)
        return matchingSteps.first();
    QStringList names;
    for (const generators::Recipe::Step &step : std::as_const(recipe.steps)) {
        if (matchingSteps.isEmpty() || hasName(step.generator))
            names.append(step.generator.id + (matchingSteps.isEmpty() ? QString() : '.' + name));
    }
    return Error{(matchingSteps.isEmpty()
                      ? Tr::tr("No step of the recipe has “%1”. The steps are: %2.")
                      : Tr::tr("Several steps have “%1”. Write one of: %2."))
                     .arg(name, names.join(", "))};
}

Status applyPresetOption(generators::Recipe &recipe, QString name)
{
    const auto step = findRecipeStep(recipe, name, [&](const generators::GeneratorInfo &info) {
        return bool(info.findPreset(name));
    });
    const Result<QJsonObject> values = step ? (*step)->generator.findPreset(name) : step.error();
    if (!values)
        return values.error();
    (*step)->parameters = *values;
    return {};
}

Status applySetOption(generators::Recipe &recipe, const QString &setting)
{
    if (!setting.contains('='))
        return Error{Tr::tr("--set needs KEY=VALUE, not “%1”.").arg(setting)};
    QString name = setting.section('=', 0, 0);
    const auto step = findRecipeStep(recipe, name, [&](const generators::GeneratorInfo &info) {
        return bool(info.findParameter(name));
    });
    const Result<const PropertySchema *> parameter =
        step ? (*step)->generator.findParameter(name) : step.error();
    const Result<QJsonValue> value =
        parameter ? (*parameter)->parseValue(setting.section('=', 1)) : parameter.error();
    if (!value)
        return value.error();
    (*step)->parameters[name] = *value;
    (*step)->explicitParameters.append(name);
    return {};
}

} // namespace

Result<generators::Recipe> loadRecipe(const QString &name)
{
    if (name.endsWith(".js", Qt::CaseInsensitive)) {
        const Result<generators::GeneratorInfo> script =
            generators::GeneratorInfo::readFromFile(name);
        return script ? Result<generators::Recipe>(generators::Recipe::fromGenerator(*script))
                      : script.error();
    }
    const generators::GeneratorRegistry registry = generators::GeneratorRegistry::loadInstalled();
    return name.endsWith(".json", Qt::CaseInsensitive)
               ? generators::Recipe::readFromFile(name, registry)
               : registry.findRecipe(name);
}

Result<generators::GenerationPlan> parseGenerationPlan(const QCommandLineParser &parser)
{
    const Result<generators::Recipe> recipe = loadRecipe(parser.positionalArguments().first());
    const Result<QSize> size = recipe ? parseSizeOption(parser) : recipe.error();
    if (!size)
        return size.error();
    generators::GenerationPlan plan{.recipe = *recipe,
                                    .replacesOthers = parser.isSet("replace"),
                                    .picksTheme = !parser.isSet("theme")};
    if (plan.replacesOthers && !recipe->createsLayout())
        return Error{Tr::tr("--replace is for generators that make a layout. “%1” adds to one.")
                         .arg(recipe->id)};
    if (parser.isSet("size"))
        plan.size = *size;
    for (const QString &preset : parser.values("preset")) {
        if (const Status status = applyPresetOption(plan.recipe, preset); !status)
            return status.error();
    }
    for (const QString &setting : parser.values("set")) {
        if (const Status status = applySetOption(plan.recipe, setting); !status)
            return status.error();
    }

    if (!parser.isSet("area"))
        return plan;
    static const QRegularExpression pattern(
        "^(-?[0-9]{1,5}),(-?[0-9]{1,5}),([0-9]{1,5})[xX×]([0-9]{1,5})$");
    const QRegularExpressionMatch match = pattern.match(parser.value("area"));
    plan.selection = {match.captured(1).toInt(), match.captured(2).toInt(),
                      match.captured(3).toInt(), match.captured(4).toInt()};
    if (plan.selection->isEmpty())
        return Error{
            Tr::tr("--area must be like 10,20,64x48, not “%1”.").arg(parser.value("area"))};
    if (!maxDrawableBounds.contains(*plan.selection)) {
        return Error{Tr::tr("--area must lie within the coordinates %1 to %2, got “%3”.")
                         .arg(maxDrawableBounds.left())
                         .arg(maxDrawableBounds.right())
                         .arg(parser.value("area"))};
    }
    if (plan.size)
        return Error{Tr::tr("Give either --%1 or --%2.").arg("size", "area")};
    return plan;
}

Result<generators::SeedSearch> parseSeedSearch(const QCommandLineParser &parser)
{
    generators::SeedSearch search;
    for (const QString &constraint : parser.values("want")) {
        const std::optional<MetricKind> metric =
            metricNames.findValue(constraint.section('=', 0, 0));
        const auto range = parseRange(constraint.section('=', 1), INT_MAX);
        if (!metric || !range) {
            return Error{Tr::tr("--want must be like rooms=10..14, loops=2.. or distance=..300, "
                                "not “%1”. The figures are: %2.")
                             .arg(constraint, metricNames.getNames().join(", "))};
        }
        search.ranges.append({*metric, int(range->first), int(range->second)});
    }
    if (parser.isSet("seeds") && parser.isSet("seed"))
        return Error{Tr::tr("Give either --%1 or --%2.").arg("seed", "seeds")};
    if (parser.isSet("limit") && !parser.isSet("seeds"))
        return Error{Tr::tr("--limit needs --seeds.")};

    if (!parser.isSet("seeds")) {
        const Result<qint64> seed =
            parseOptionalInteger(parser, "seed", 0, UINT32_MAX, generators::makeRandomSeed());
        if (!seed)
            return seed.error();
        return generators::SeedSearch::makeStartingAt(quint32(*seed), search.ranges, 1);
    }
    const auto seedRange = parseRange(parser.value("seeds"), UINT32_MAX);
    if (!seedRange)
        return Error{Tr::tr("--seeds must be like 1..500, not “%1”.").arg(parser.value("seeds"))};
    const Result<qint64> limit =
        parseOptionalInteger(parser, "limit", 1, UINT32_MAX, search.requestedCount);
    if (!limit)
        return limit.error();
    return generators::SeedSearch{quint32(seedRange->first), quint32(seedRange->second),
                                  search.ranges, *limit};
}

} // namespace keepsmith::app
