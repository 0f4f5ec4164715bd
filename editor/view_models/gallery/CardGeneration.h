#pragma once

#include "generators/host/SeedSearch.h"

#include <QColor>
#include <QImage>

namespace keepsmith::editor {

// The contents of one gallery card.
struct CardContent {
    quint32 seed = 0;
    QImage thumbnail;
    QColor backgroundColor = Qt::transparent;
    QString metricsSummary;
    QString metricsDescription;
    QString error;
};

// Runs `batch` for `seeds` and calls `reportResult` for each match, in seed order, on the calling
// thread. `thumbnailSize` is in pixels. Returns the number of seeds tried.
Result<qint64> generateCards(const generators::GenerationBatch &batch,
                             const generators::SeedSearch &seeds, int thumbnailSize,
                             const std::function<void(const CardContent &)> &reportResult,
                             Progress &progress);

} // namespace keepsmith::editor
