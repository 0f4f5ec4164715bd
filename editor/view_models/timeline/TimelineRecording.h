#pragma once

#include "editor/rendering/Preview.h"
#include "generators/host/GenerationBatch.h"

namespace keepsmith::editor {

// The intermediate stages of one run of a plan.
struct TimelineRecording {
    Project result;
    Timeline stages; // The last stage is the result. All stages have the same level bounds.
    quint32 seed = 0;
    bool isNewLayout = false;
};

Result<TimelineRecording> recordTimeline(const generators::GenerationPlan &plan,
                                         const Project &project, LevelId levelId, quint32 seed,
                                         Progress &progress);

// If `previous` is not null, its scene is updated incrementally.
SharedPreview createStagePreview(const TimelineRecording &recording, int stageIndex,
                                 const SharedPreview &previous, Progress &progress);

} // namespace keepsmith::editor
