#pragma once

#include "model/level/Level.h"

#include <QLine>

namespace keepsmith {

// A snapshot of a generator's intermediate state, which the editor shows in its timeline.
struct Stage {
    // Shapes that are drawn over the level, in cell coordinates.
    struct Marks {
        QList<QRect> areas;
        QList<QLine> lines;
    };

    QString name; // Translated. The text before a colon is the chapter name.
    Level level;
    Marks faint;                           // Drawn in a muted color.
    Marks strong;                          // Drawn in the highlight color.
    QList<std::pair<QString, int>> counts; // Counts by material name, for the plot.
    bool isStep = false;                   // True for one of many frames that play as an animation.
};

// The stages of a run in chronological order; see Request::timeline.
using Timeline = QList<Stage>;

// Returns how many of `stepCount` steps to run per recorded stage. This limits a timeline to 600
// stages, and to as few as 8 for a large `area`, to bound its duration and memory.
inline int stepsPerStage(qint64 stepCount, QRect area)
{
    const qint64 cellCount = qint64(area.width()) * area.height();
    return int(1 + (stepCount - 1) / std::clamp<qint64>(200'000'000 / (cellCount + 1), 8, 600));
}

} // namespace keepsmith
