#include "app/cli/CommonOptions.h"
#include "editor/files/ProjectIo.h"
#include "editor/files/ProtectedFiles.h"
#include "editor/files/VersionHistory.h"
#include "model/base/Tr.h"
#include "model/base/WorkerPool.h"
#include "model/io/Files.h"
#include "model/io/Json.h"
#include "model/simulation/BalanceAnalysis.h"
#include "model/simulation/GoalSelection.h"
#include "model/simulation/Simulation.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QThreadPool>

#include <charconv>

namespace keepsmith::app {

namespace {

using namespace simulation;

constexpr int stepsPerTraceLine = stepsPerSecond / 10;

struct SimulateOptions {
    double durationSeconds = 60;
    qint64 seed = 1;
    qint64 runCount = 0;
    qint64 threadCount = getWorkerPool()->maxThreadCount();
};

Result<SimulateOptions> parseSimulateOptions(const QCommandLineParser &parser)
{
    SimulateOptions options;
    if (parser.isSet("seconds")) {
        bool ok = false;
        options.durationSeconds = parser.value("seconds").toDouble(&ok);
        if (!ok
            || !(options.durationSeconds >= 0 && options.durationSeconds <= maxSimulationSeconds))
            return Error{Tr::tr("--seconds must be a number from 0 to %1, not “%2”.")
                             .arg(QString::number(maxSimulationSeconds), parser.value("seconds"))};
    }
    for (const auto &[option, value, minimum, maximum] :
         {std::tuple<QString, qint64 *, qint64, qint64>{"seed", &options.seed, 0, UINT_MAX},
          {"runs", &options.runCount, 1, maxRunCount},
          {"threads", &options.threadCount, 1, 256}}) {
        const Result<qint64> number =
            parseOptionalInteger(parser, option, minimum, maximum, *value);
        if (!number)
            return number.error();
        *value = *number;
    }
    if (parser.isSet("trace") && parser.isSet("runs"))
        return Error{Tr::tr("--trace records one run, so it cannot go with --runs.")};
    if (parser.isSet("trace") && QFileInfo::exists(parser.value("trace"))
        && QFileInfo(parser.value("trace")) == QFileInfo(parser.positionalArguments().first())) {
        return Error{Tr::tr("--trace would replace the input file “%1”. Specify a different path.")
                         .arg(parser.value("trace"))};
    }
    return options;
}

QByteArray toJsonString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

// Formats the JSON directly, because a QJsonObject for each agent takes many times as long as the
// simulation itself.
void appendTraceLine(QByteArray &trace, const Crowd &crowd)
{
    const auto appendNumber = [&](const char *key, auto... arguments) {
        std::array<char, 32> digits{};
        const char *end =
            std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr;
        trace.append(key).append(digits.data(), end - digits.data());
    };
    QList<QByteArray> factionNames;
    for (const Faction &faction : crowd.factions)
        factionNames.append(toJsonString(faction.name));
    appendNumber(R"({"time":)", crowd.getTime(), std::chars_format::fixed, 1);
    trace.append(R"(,"agents":[)");
    for (const Agent &agent : crowd.agents) {
        if (!agent.isAlive)
            continue;
        appendNumber(trace.endsWith('[') ? R"({"id":)" : R"(,{"id":)", agent.id + 1);
        trace.append(R"(,"faction":)").append(factionNames[agent.factionIndex]);
        appendNumber(R"(,"x":)", agent.position.x(), std::chars_format::fixed, 3);
        appendNumber(R"(,"y":)", agent.position.y(), std::chars_format::fixed, 3);
        trace.append(crowd.isLeader(agent) ? R"(,"leader":true)" : R"(,"leader":false)");
        trace.append(R"(,"goal":")").append(getGoalName(agent)).append(R"("})");
    }
    trace.append("]}\n");
}

CommandResult runSingleSimulation(const SimulationInput &input, const SimulateOptions &options,
                                  const std::optional<QString> &tracePath, Progress &progress)
{
    Result<Crowd> crowd = startSimulation(input, options.seed);
    if (!crowd)
        return crowd.error();
    const int stepCount = toStepCount(options.durationSeconds);
    progress.beginStage(Tr::tr("Playing"), stepCount);
    QByteArray trace;
    while (crowd->step < stepCount) {
        advanceSimulation(*crowd);
        progress.advance();
        if (!tracePath || crowd->step % stepsPerTraceLine != 0)
            continue;
        const qsizetype previousSize = trace.size();
        appendTraceLine(trace, *crowd);
        const qint64 remainingLineCount = (stepCount - crowd->step) / stepsPerTraceLine;
        if (trace.size() + (trace.size() - previousSize) * remainingLineCount > maxFileSize)
            return Error{Tr::tr("The trace would be larger than 1 GiB. Reduce --seconds.")};
    }
    if (const Status status = tracePath ? writeFile(*tracePath, trace) : Status(); !status)
        return status.error();

    const Faction *winner = findWinningFaction(*crowd);
    printJson({{"factions", toJsonArray(crowd->factions,
                                        [](const Faction &faction) {
                                            return QJsonObject{
                                                {"name", faction.name},
                                                {"spawned", faction.spawnedCount},
                                                {"alive", faction.aliveCount},
                                                {"kills", faction.killCount},
                                                {"elections", faction.electionCount}};
                                        })},
               {"winner", winner ? QJsonValue(winner->name) : QJsonValue()}});
    return {};
}

CommandResult runBalanceAnalysis(const SimulationInput &input, const SimulateOptions &options,
                                 Progress &progress)
{
    const Result<BalanceResult> balance =
        analyzeBalance(input, options.seed, int(options.runCount),
                       int(std::ceil(options.durationSeconds)), progress);
    if (!balance)
        return balance.error();
    printJson({{"factions", toJsonArray(balance->factions,
                                        [](const BalanceResult::FactionResult &faction) {
                                            return QJsonObject{
                                                {"name", faction.name},
                                                {"wins", faction.winCount},
                                                {"survivors", faction.meanSurvivorCount}};
                                        })},
               {"runs", balance->runCount},
               {"undecided", balance->undecidedCount}});
    return {};
}

CommandResult runSimulateCommand(const QCommandLineParser &parser, Progress &progress)
{
    const Result<SimulateOptions> options = parseSimulateOptions(parser);
    if (!options)
        return makeUsageError(options.error());
    const InputLevelResult input =
        readInputLevel(parser, parser.positionalArguments().first(), progress);
    if (!input)
        return input.error();
    const auto &[project, levelId] = *input;

    if (parser.isSet("trace")) {
        const QString path = parser.value("trace");
        if (const Status status = editor::ProtectedFiles(project, {}, path).checkOutput(path);
            !status)
            return status.error();
        if (const Result<editor::FileKind> kind = editor::getOutputKind(path);
            kind && *kind != editor::FileKind::Png)
            editor::storeVersion(path);
    }

    getWorkerPool()->setMaxThreadCount(int(options->threadCount));
    const SimulationInput simulationInput =
        makeSimulationInput(Scene(project, *project.findLevel(levelId), &progress));
    if (options->runCount > 0)
        return runBalanceAnalysis(simulationInput, *options, progress);
    return runSingleSimulation(
        simulationInput, *options,
        parser.isSet("trace") ? std::optional(parser.value("trace")) : std::nullopt, progress);
}

} // namespace

Subcommand makeSimulateCommand()
{
    return {
        "simulate",
        Tr::tr("Plays a level's spawners and monsters, and prints how they fared."),
        {"FILE"},
        {{"seconds", Tr::tr("How long to play; 60 unless given."), "S"},
         {"seed", Tr::tr("The same seed gives the same play; 1 unless given."), "N"},
         {"trace", Tr::tr("Writes every agent's place and goal, ten times a second."), "OUT.jsonl"},
         {"runs", Tr::tr("Plays so many seeds, and prints each faction's wins instead."), "N"},
         {"threads", Tr::tr("How many threads to use. The result is the same."), "N"},
         makeLevelOption()},
        runSimulateCommand};
}

} // namespace keepsmith::app
