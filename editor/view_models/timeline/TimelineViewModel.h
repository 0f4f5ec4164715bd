#pragma once

#include "editor/view_models/generator/GeneratorViewModel.h"
#include "editor/view_models/timeline/TimelineRecording.h"
#include "qml/models/TimelineModel.h"

namespace keepsmith::editor {

// Records the stages of the generator form's plan and plays them as canvas previews, without
// modifying the level.
class TimelineViewModel final : public QObject {
    Q_OBJECT

public:
    TimelineViewModel(Workspace &workspace, GeneratorViewModel &generator);

    qml::TimelineModel &getModel() { return m_model; }
    // Records the current plan and seed, then plays from the first stage.
    void recordAndPlay();
    // Stops playback, and makes the canvas display the level again.
    void closePreview();

signals:
    void previewChanged(const SharedPreview &preview);

private:
    void loadRecording(const Result<TimelineRecording> &recording);
    void updatePhases();
    void updateChart();
    void togglePlayback();
    void seekToStage(int stageIndex);
    void updatePreview();

    Workspace &m_workspace;
    GeneratorViewModel &m_generator;
    qml::TimelineModel m_model;
    TimelineRecording m_recording;
    QList<int> m_phaseStartIndices; // The index of the first stage of each phase.
    int m_chartStartIndex = 0;      // The index of the first stage that has counts.
    SharedPreview m_preview;
    QTimer m_playbackTimer;
    JobQueue m_jobs;
};

} // namespace keepsmith::editor
