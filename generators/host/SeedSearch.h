#pragma once

#include "generators/host/GenerationBatch.h"
#include "model/metrics/LevelMetrics.h"

#include <functional>

namespace keepsmith::generators {

// An inclusive range of seeds to try in ascending order, until `requestedCount` levels have metrics
// within all `ranges`.
struct SeedSearch {
    quint32 firstSeed = 1;
    quint32 lastSeed = 1;
    QList<MetricRange> ranges;
    qint64 requestedCount = std::numeric_limits<qint64>::max();

    // The number of seeds that makeStartingAt() covers if there are metric ranges.
    static constexpr int defaultMaxAttempts = 10'000;
    static SeedSearch makeStartingAt(quint32 startSeed, const QList<MetricRange> &metricRanges,
                                     int matchCount)
    {
        const qint64 attemptCount = metricRanges.isEmpty() ? matchCount : defaultMaxAttempts;
        return {startSeed, quint32(std::min<qint64>(startSeed + attemptCount - 1, UINT32_MAX)),
                metricRanges, matchCount};
    }

    bool operator==(const SeedSearch &) const = default;
};

struct SeedResult {
    quint32 seed = 0;
    Result<Project> project = Error();
    LevelMetrics metrics;
    QStringList notes; // See GenerationBatch::generate().
};

// Returns the metrics keyed by the names in metricNames, with null for an undefined metric.
QJsonObject toJson(const LevelMetrics &metrics);

struct SearchCallbacks {
    // Called for each match, concurrently on worker threads. An error replaces SeedResult::project.
    std::function<Status(const SeedResult &, Progress &)> processMatch;
    // Called for each match after processMatch, in seed order on the calling thread. Without metric
    // ranges, a seed for which the generator fails also counts as a match.
    std::function<void(const SeedResult &)> reportMatch;
    bool needsMetrics = true; // Metrics cost about as much as generating the level.
};

// Runs `search` on all cores; the results do not depend on the core count. Returns the number of
// seeds tried. If the search has metric ranges and generation failed for every seed, returns the
// first error.
Result<qint64> searchSeeds(const GenerationBatch &batch, const SeedSearch &search,
                           const SearchCallbacks &callbacks, Progress &progress);

} // namespace keepsmith::generators
