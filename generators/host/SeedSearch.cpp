#include "generators/host/SeedSearch.h"

#include "model/base/Tr.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QtConcurrentMap>

namespace keepsmith::generators {

namespace {

void generateSeedResult(SeedResult &result, const GenerationBatch &batch, bool needsMetrics,
                        Progress &progress)
{
    result.project = batch.generate(result.seed, progress, nullptr, &result.notes);
    if (!result.project || !needsMetrics)
        return;
    const Level &level = *result.project->findLevel(batch.getLevelId());
    result.metrics = LevelMetrics(level, result.project->getTheme(level));
}

bool satisfiesRanges(const SeedResult &result, const QList<MetricRange> &metricRanges)
{
    return std::ranges::all_of(metricRanges, [&](const MetricRange &range) {
        return range.isSatisfiedBy(result.metrics);
    });
}

} // namespace

QJsonObject toJson(const LevelMetrics &metrics)
{
    QJsonObject json;
    for (const MetricKind kind : allMetrics)
        json[metricNames.getName(kind)] = metrics[kind] ? QJsonValue(*metrics[kind]) : QJsonValue();
    return json;
}

Result<qint64> searchSeeds(const GenerationBatch &batch, const SeedSearch &search,
                           const SearchCallbacks &callbacks, Progress &progress)
{
    // The round size doubles until a round takes this long, so that the idle time of cores at the
    // end of each round is negligible.
    constexpr int minRoundMilliseconds = 60;

    // A separate thread pool leaves the shared worker pool available to the user interface.
    const int coreCount = QThread::idealThreadCount();
    QThreadPool pool;
    pool.setMaxThreadCount(coreCount);

    const qint64 seedCount = qint64(search.lastSeed) - search.firstSeed + 1;
    progress.beginStage(Tr::tr("Trying seeds"), seedCount);
    qint64 attemptCount = 0;
    qint64 matchCount = 0;
    std::optional<Error> firstError;
    bool hasAnySucceeded = false;
    for (qint64 roundSize = coreCount;
         attemptCount < seedCount && matchCount < search.requestedCount;) {
        QElapsedTimer roundTimer;
        roundTimer.start();
        const qint64 neededCount =
            search.ranges.isEmpty() ? search.requestedCount - matchCount : seedCount;
        std::vector<SeedResult> roundResults(
            std::min({roundSize, seedCount - attemptCount, neededCount}));
        for (SeedResult &result : roundResults)
            result.seed = quint32(search.firstSeed + attemptCount++);
        QtConcurrent::blockingMap(&pool, roundResults, [&](SeedResult &result) {
            Progress seedProgress(&progress);
            generateSeedResult(result, batch, callbacks.needsMetrics || !search.ranges.isEmpty(),
                               seedCount == 1 ? progress : seedProgress);
            progress.advance();
        });
        for (const SeedResult &result : roundResults) {
            hasAnySucceeded |= bool(result.project);
            if (!result.project && !firstError)
                firstError = result.project.error();
        }

        std::erase_if(roundResults, [&](const SeedResult &result) {
            return !satisfiesRanges(result, search.ranges);
        });
        if (std::ssize(roundResults) >= search.requestedCount - matchCount) {
            roundResults.resize(search.requestedCount - matchCount);
            attemptCount = qint64(roundResults.back().seed) - search.firstSeed + 1;
        }
        QtConcurrent::blockingMap(&pool, roundResults, [&](SeedResult &result) {
            Progress seedProgress(&progress);
            if (!result.project || !callbacks.processMatch || seedProgress.isCancelled())
                return;
            if (const Status status =
                    callbacks.processMatch(result, seedCount == 1 ? progress : seedProgress);
                !status)
                result.project = status.error();
        });
        if (progress.isCancelled())
            return Progress::cancellation();
        std::ranges::for_each(roundResults, callbacks.reportMatch);
        matchCount += std::ssize(roundResults);
        roundSize *= roundTimer.elapsed() < minRoundMilliseconds ? 2 : 1;
    }
    if (!hasAnySucceeded && !search.ranges.isEmpty() && firstError)
        return *firstError;
    return attemptCount;
}

} // namespace keepsmith::generators
