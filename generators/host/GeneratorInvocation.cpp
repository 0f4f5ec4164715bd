#include "generators/host/GeneratorInvocation.h"

#include "generators/api/Building.h"
#include "generators/host/OutputValidation.h"
#include "generators/host/PluginCompatibility.h"
#include "generators/host/ProgressionGuard.h"
#include "generators/script/ScriptGenerator.h"
#include "model/base/OutOfMemory.h"
#include "model/base/Tr.h"
#include "model/edits/regeneration/GeneratedContent.h"
#include "model/io/Files.h"
#include "model/validation/Integrity.h"

#include <QMutex>
#include <QPluginLoader>
#include <QRandomGenerator>

namespace keepsmith::generators {

namespace {

Error makeGeneratorError(const QString &id, const QString &cause)
{
    return {Tr::tr("The generator “%1” failed: %2").arg(id, cause)};
}

QStringList describeReport(const GeneratorReport &report, const GeneratorInfo &generator,
                           const QJsonObject &parameters)
{
    QStringList notes;
    for (const PropertySchema &parameter : generator.parameters) {
        if (!report.reducedCounts.contains(parameter.id))
            continue;
        notes.append(Tr::tr("%1: “%2” was reduced from %3 to %4 to fit.")
                         .arg(generator.label, parameter.label,
                              QString::number(parameters[parameter.id].toInt()),
                              QString::number(report.reducedCounts[parameter.id])));
    }
    return notes + report.notes;
}

// Calls `generator` and validates its result and stages. Converts its exceptions to errors.
Result<Level> invokeAndValidate(const Generator &generator, const QString &id,
                                const Request &request, const Project &project, Progress &progress)
{
    const auto makeFailure = [&](const QString &cause) { return makeGeneratorError(id, cause); };
    try {
        Result<Level> level = generator.generate(request, progress);
        if (progress.isCancelled())
            return Progress::cancellation();
        Status status =
            level ? validateGeneratorOutput(*level, request, project.tilesets) : Status();
        for (qsizetype i = 0; level && status && request.timeline && i < request.timeline->size();
             ++i)
            status = checkIntegrity(request.timeline->at(i).level, project.tilesets);
        return status ? level : makeFailure(status.error().message);
    } catch (const std::exception &exception) {
        if (isOutOfMemory(std::current_exception()))
            throw; // As an error, it would make a seed search skip this seed and continue.
        return makeFailure(QString::fromLocal8Bit(exception.what()));
    } catch (...) {
        return makeFailure(Tr::tr("generate() threw an exception that is not a std::exception."));
    }
}

Result<const Generator *> loadPlugin(const QString &file)
{
    // Qt creates a plugin instance without locking, and a seed search starts on several threads at
    // once.
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    QPluginLoader loader(file);
    loader.setLoadHints(loader.loadHints() | QLibrary::ResolveAllSymbolsHint);
    // The file may have been replaced since GeneratorInfo::readFromFile() checked it.
    if (const Status status = checkPluginCompatibility(loader.metaData(), file); !status)
        return status.error();
    const auto *generator = qobject_cast<Generator *>(loader.instance());
    if (!generator)
        return makeOpenError(file, loader.errorString());
    return generator;
}

Result<Level> loadAndInvoke(const GeneratorInfo &info, const Request &request,
                            const Project &project, Progress &progress)
{
    if (info.script)
        return invokeAndValidate(ScriptGenerator(info.file, *info.script), info.id, request,
                                 project, progress);
    const Result<const Generator *> plugin = loadPlugin(info.file);
    return plugin ? invokeAndValidate(**plugin, info.id, request, project, progress)
                  : plugin.error();
}

} // namespace

Result<Level> runGenerator(const GeneratorInvocation &invocation, const Project &project,
                           const Level &previous, const Level &kept, Progress &progress)
{
    const Result<QJsonObject> parameters = invocation.generator.mergeValues(
        getLastParameters(previous, invocation.generator), invocation.parameters);
    if (!parameters)
        return parameters.error();

    ProgressionGuard guard(previous, kept, project.getTheme(kept), invocation.context);
    Timeline stages;
    GeneratorReport report;
    Request request{.parameters = *parameters,
                    .seed = invocation.seed,
                    .kept = kept,
                    .theme = project.getTheme(kept),
                    .region = invocation.selection,
                    .isPartial = invocation.selection.has_value(),
                    .timeline = invocation.timeline ? &stages : nullptr,
                    .explicitParameters = invocation.explicitParameters,
                    .report = &report,
                    .context = invocation.context,
                    .partitionProvider = [&guard] { return guard.getPartition(); }};
    if (invocation.size && !invocation.selection) {
        request.region = request.kept.bounds = QRect(kept.bounds.topLeft(), *invocation.size);
        const QRect contentBounds = extentOf(request.kept, request.theme);
        if (!contentBounds.isNull() && !request.region->contains(contentBounds)) {
            const QSize requiredSize = (contentBounds | makeCellRect(kept.bounds.topLeft())).size();
            return Error{
                Tr::tr("The kept content does not fit in %1x%2 cells. The minimum size is %3x%4.")
                    .arg(invocation.size->width())
                    .arg(invocation.size->height())
                    .arg(requiredSize.width())
                    .arg(requiredSize.height())};
        }
    }
    if (!request.region && invocation.generator.script && invocation.generator.keepsBounds())
        request.region = kept.bounds;
    request.run = request.kept.allocateId<GeneratorRun>();
    request.kept.runs.append({request.run, invocation.generator.id, invocation.seed, *parameters});

    Result<Level> generated = loadAndInvoke(invocation.generator, request, project, progress);
    if (!generated)
        return generated;
    generated = guard.verifyOrRepair(*std::move(generated), request);
    if (!generated)
        return makeGeneratorError(invocation.generator.id, generated.error().message);
    const bool keepsBounds = request.region || invocation.generator.keepsBounds();
    if (const QRect contentBounds = extentOf(*generated, request.theme); !contentBounds.isNull())
        generated->bounds = keepsBounds ? request.kept.bounds | contentBounds : contentBounds;
    if (invocation.notes)
        *invocation.notes += describeReport(report, invocation.generator, *parameters);
    if (invocation.timeline)
        *invocation.timeline += stages;
    return removeEmptyRuns(*std::move(generated));
}

QJsonObject getLastParameters(const Level &level, const GeneratorInfo &generator)
{
    QJsonObject values = generator.getDefaultValues();
    for (const PropertySchema &parameter : generator.parameters) {
        for (const GeneratorRun &run : level.runs) {
            if (run.generator != generator.id)
                continue;
            if (const Result<QJsonValue> value =
                    parameter.validateValue(run.parameters[parameter.id]))
                values[parameter.id] = *value;
        }
    }
    return values;
}

quint32 makeRandomSeed()
{
    return QRandomGenerator::global()->bounded(1, 100'000);
}

} // namespace keepsmith::generators
