#include "app/cli/CommonOptions.h"
#include "app/cli/GenerateOptions.h"
#include "app/cli/OutputOptions.h"
#include "model/base/Tr.h"
#include "model/formats/tiled/ThemeFile.h"

#include <QJsonDocument>

namespace keepsmith::app {

namespace {

const QString seedPlaceholder = QStringLiteral("{seed}");

QString formatTableRow(const QString &seed, const std::function<QString(MetricKind)> &formatCell)
{
    QString row = seed.leftJustified(10);
    for (const MetricKind metric : allMetrics)
        row += formatCell(metric).rightJustified(11);
    return row;
}

QString formatSeedResult(const generators::SeedResult &seedResult, const Level &level,
                         const QCommandLineParser &parser)
{
    if (parser.isSet("json")) {
        QJsonObject json = generators::toJson(seedResult.metrics);
        json["seed"] = qint64(seedResult.seed);
        json["width"] = level.bounds.width();
        json["height"] = level.bounds.height();
        if (!seedResult.notes.isEmpty())
            json["notes"] = QJsonArray::fromStringList(seedResult.notes);
        return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
    if (parser.isSet("seeds")) {
        return formatTableRow(QString::number(seedResult.seed), [&](MetricKind metric) {
            return seedResult.metrics[metric] ? QString::number(*seedResult.metrics[metric]) : "-";
        });
    }
    const QString line = Tr::tr("Seed %1: %2 by %3 cells, %n room(s).", nullptr,
                                int(std::ranges::count_if(level.rooms.getAll(), &Room::isMain)))
                             .arg(seedResult.seed)
                             .arg(level.bounds.width())
                             .arg(level.bounds.height());
    return parser.isSet("want") ? line + '\n' + seedResult.metrics.formatValues().join(", ") : line;
}

CommandResult runSeedSearch(const generators::GenerationBatch &batch,
                            const generators::SeedSearch &search,
                            const editor::ExportTarget &output, const QCommandLineParser &parser,
                            Progress &progress)
{
    const bool hasSeedRange = parser.isSet("seeds");
    if (hasSeedRange && !parser.isSet("json"))
        printResult(
            formatTableRow("seed", [](MetricKind metric) { return metricNames.getName(metric); }));

    generators::SearchCallbacks callbacks{.needsMetrics = hasSeedRange || parser.isSet("json")};
    callbacks.processMatch = [&](const generators::SeedResult &seedResult,
                                 Progress &seedProgress) -> Status {
        editor::ExportTarget target = output;
        target.path.replace(seedPlaceholder, QString::number(seedResult.seed));
        const CommandResult writeResult =
            target.path.isEmpty()
                ? CommandResult()
                : writeOutput(*seedResult.project, batch.getLevelId(), target, seedProgress);
        return writeResult.code == CommandResult::Success ? Status() : Error{writeResult.message};
    };
    CommandResult result;
    qint64 matchCount = 0;
    int failureCount = 0;
    callbacks.reportMatch = [&](const generators::SeedResult &seedResult) {
        ++matchCount;
        if (seedResult.project) {
            printResult(formatSeedResult(
                seedResult, *seedResult.project->findLevel(batch.getLevelId()), parser));
            for (const QString &note : parser.isSet("json") ? QStringList() : seedResult.notes)
                printNote(hasSeedRange
                              ? Tr::tr("Seed %1: %2").arg(QString::number(seedResult.seed), note)
                              : note);
        } else if (hasSeedRange) {
            printNote(
                Tr::tr("Seed %1: %2")
                    .arg(QString::number(seedResult.seed), seedResult.project.error().message));
            result = Error{Tr::tr("%n seed(s) failed.", nullptr, ++failureCount)};
        } else {
            result = seedResult.project.error();
        }
    };
    const Result<qint64> triedCount = generators::searchSeeds(batch, search, callbacks, progress);
    if (!triedCount)
        return triedCount.error();
    if (matchCount == 0)
        return Error{Tr::tr("No seed from %1 to %2 gives what --want asks for.")
                         .arg(search.firstSeed)
                         .arg(search.lastSeed)};
    return result;
}

// Returns an empty target if -o is omitted and the options request metrics, which need no output
// file.
Result<editor::ExportTarget> parseGenerateOutput(const QCommandLineParser &parser,
                                                 const generators::SeedSearch &search)
{
    if (!parser.isSet("output")
        && (parser.isSet("seeds") || parser.isSet("json") || parser.isSet("want")))
        return editor::ExportTarget();
    const Result<editor::ExportTarget> output = parseOutputOption(parser, parser.value("from"));
    if (!output)
        return output.error();
    if (search.requestedCount > 1 && search.firstSeed != search.lastSeed
        && !output->path.contains(seedPlaceholder))
        return Error{Tr::tr("With several seeds, -o needs %1 in its name, as in level-%1.tmx.")
                         .arg(seedPlaceholder)};
    return output;
}

// Returns the level of --from, or else a blank one, with the theme of --theme if that is set.
InputLevelResult prepareInputLevel(const QCommandLineParser &parser, Progress &progress)
{
    if (!parser.isSet("from")) {
        const Result<Project> project = makeBlankProject(parser, defaultLevelSize);
        if (!project)
            return std::unexpected(makeUsageError(project.error()));
        return selectLevel(parser, *project);
    }
    InputLevelResult input = readInputLevel(parser, parser.value("from"), progress);
    if (!input || !parser.isSet("theme"))
        return input;
    const Result<Project> project =
        switchTheme(input->project, input->levelId, parser.value("theme"));
    if (!project)
        return std::unexpected(makeUsageError(project.error()));
    return InputLevel{*project, input->levelId};
}

CommandResult runGenerateCommand(const QCommandLineParser &parser, Progress &progress)
{
    const Result<generators::GenerationPlan> plan = parseGenerationPlan(parser);
    const Result<generators::SeedSearch> search = plan ? parseSeedSearch(parser) : plan.error();
    const Result<editor::ExportTarget> output =
        search ? parseGenerateOutput(parser, *search) : search.error();
    if (!output)
        return makeUsageError(output.error());

    const InputLevelResult input = prepareInputLevel(parser, progress);
    if (!input)
        return input.error();
    const Result<generators::GenerationBatch> batch =
        generators::GenerationBatch::prepare(*plan, input->project, input->levelId);
    return batch ? runSeedSearch(*batch, *search, *output, parser, progress) : batch.error();
}

} // namespace

Subcommand makeGenerateCommand()
{
    return {
        "generate",
        Tr::tr("Runs a generator or a recipe."),
        {"ID"},
        appendExportOptions(
            {makeOutputOption(),
             {"seed",
              Tr::tr("The same seed gives the same level. Without it, one is picked and printed."),
              "N"},
             {"size", Tr::tr("In cells. Without it, the level is sized to fit."), "WxH"},
             makeThemeOption(),
             {"preset", Tr::tr("Starts from a named set of parameters."), "NAME"},
             {"set", Tr::tr("Sets a parameter. Can be repeated."), "KEY=VALUE"},
             {"from",
              Tr::tr(
                  "Runs on a project's level or a map, and keeps what is locked or made by hand."),
              "IN"},
             makeLevelOption(),
             {"area", Tr::tr("Makes only this part of the level again."), "X,Y,WxH"},
             {"replace",
              Tr::tr("Lets a new layout replace other generators' unlocked output too.")},
             {"seeds",
              Tr::tr("Runs many seeds on all cores, and prints their figures. With -o, each is "
                     "written to a name with {seed} in it."),
              "FIRST..LAST"},
             {"want",
              Tr::tr("Takes only seeds with a figure in this range: rooms, loops, dead-ends, "
                     "distance or floor. Can be repeated."),
              "FIGURE=MIN..MAX"},
             {"limit", Tr::tr("Stops after so many of the seeds."), "N"},
             {"json", Tr::tr("Prints each seed's figures as a line of JSON.")}}),
        runGenerateCommand};
}

} // namespace keepsmith::app
