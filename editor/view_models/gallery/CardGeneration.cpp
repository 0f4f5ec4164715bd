#include "editor/view_models/gallery/CardGeneration.h"

#include "editor/rendering/LevelImage.h"
#include "model/base/Tr.h"

#include <QMutex>

namespace keepsmith::editor {

namespace {

QString formatMetricsSummary(const LevelMetrics &metrics)
{
    const auto getMetric = [&](MetricKind kind) { return metrics[kind].value_or(0); };
    QStringList firstLine;
    if (getMetric(MetricKind::Rooms) > 0)
        firstLine.append(Tr::tr("%n room(s)", nullptr, getMetric(MetricKind::Rooms)));
    firstLine.append(Tr::tr("%n loop(s)", nullptr, getMetric(MetricKind::Loops)));
    //: The number of dead ends. Keep it as short as possible.
    firstLine.append(Tr::tr("%n end(s)", nullptr, getMetric(MetricKind::DeadEnds)));
    QStringList secondLine{Tr::tr("floor %1").arg(getMetric(MetricKind::Floor))};
    if (metrics[MetricKind::Distance])
        secondLine.prepend(Tr::tr("to exit %1").arg(getMetric(MetricKind::Distance)));
    return firstLine.join(" · ") + '\n' + secondLine.join(" · ");
}

// If the plan has a selection, the thumbnail is cropped to it, plus a margin.
QImage renderSeedThumbnail(const generators::GenerationBatch &batch, const Project &project,
                           int thumbnailSize, Progress &progress)
{
    Level level = *project.findLevel(batch.getLevelId());
    level.bounds &=
        batch.getPlan().selection ? expandRect(*batch.getPlan().selection, 6) : maxLevelBounds;
    const Scene scene(project, level, &progress);
    return progress.isCancelled() || level.bounds.isEmpty()
               ? QImage()
               : renderThumbnailWithMarkers(scene, thumbnailSize);
}

} // namespace

Result<qint64> generateCards(const generators::GenerationBatch &batch,
                             const generators::SeedSearch &seeds, int thumbnailSize,
                             const std::function<void(const CardContent &)> &reportResult,
                             Progress &progress)
{
    QMutex mutex;
    QHash<quint32, QImage> thumbnails;
    generators::SearchCallbacks callbacks;
    callbacks.processMatch = [&](const generators::SeedResult &candidate,
                                 Progress &seedProgress) -> Status {
        const QImage thumbnail =
            renderSeedThumbnail(batch, *candidate.project, thumbnailSize, seedProgress);
        const QMutexLocker lock(&mutex);
        thumbnails[candidate.seed] = thumbnail;
        return {};
    };
    callbacks.reportMatch = [&](const generators::SeedResult &candidate) {
        CardContent result{candidate.seed, thumbnails.take(candidate.seed)};
        if (candidate.project) {
            result.backgroundColor =
                candidate.project->getTheme(*candidate.project->findLevel(batch.getLevelId()))
                    .background;
            result.metricsSummary = formatMetricsSummary(candidate.metrics);
            result.metricsDescription = candidate.metrics.formatValues().join(" · ");
        } else {
            result.error = candidate.project.error().message;
        }
        reportResult(result);
    };
    return generators::searchSeeds(batch, seeds, callbacks, progress);
}

} // namespace keepsmith::editor
