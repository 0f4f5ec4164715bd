#include "editor/view_models/timeline/TimelineViewModel.h"

#include "editor/document/DisplayNames.h"
#include "editor/playback/FactionSymbol.h"

namespace keepsmith::editor {

TimelineViewModel::TimelineViewModel(Workspace &workspace, GeneratorViewModel &generator)
    : m_workspace(workspace)
    , m_generator(generator)
{
    const auto discardRecording = [this] {
        closePreview();
        loadRecording(
            Error{tr("Play shows, stage by stage, how the seed in the Generate panel is made.")});
    };
    discardRecording();
    connect(&generator, &GeneratorViewModel::planChanged, this, discardRecording);
    connect(&generator.getModel(), &qml::GeneratorModel::seedChanged, this, discardRecording);

    m_playbackTimer.setSingleShot(true);
    connect(&m_playbackTimer, &QTimer::timeout, this,
            [this] { seekToStage(m_model.stageIndex + 1); });
    const auto pauseAtStage = [this](int stageIndex) {
        m_model.isPlaying = false;
        seekToStage(stageIndex);
    };
    connect(&m_model, &qml::TimelineModel::playOrPauseRequested, this,
            &TimelineViewModel::togglePlayback);
    connect(&m_model, &qml::TimelineModel::stageRequested, this, pauseAtStage);
    connect(&m_model, &qml::TimelineModel::phaseRequested, this,
            [=, this](int phaseIndex) { pauseAtStage(m_phaseStartIndices.at(phaseIndex)); });
    connect(&m_model, &qml::TimelineModel::closeRequested, this, &TimelineViewModel::closePreview);
    connect(
        &m_model, &qml::TimelineModel::applyRequested, this,
        [this] {
            closePreview();
            m_generator.applySeed(m_recording.seed);
        },
        Qt::QueuedConnection);
}

void TimelineViewModel::recordAndPlay()
{
    closePreview();
    const Result<generators::GenerationPlan> plan = m_generator.createPlan();
    const Result<quint32> seed = plan ? m_generator.parseSeed() : plan.error();
    if (!seed)
        return loadRecording(seed.error());
    loadRecording(Error{tr("Making the stages…")});
    m_model.setProperty("isPlaying", true);

    const Document &document = m_workspace.getDocument();
    const auto runJob = [=, project = document.getCommittedState().project,
                         levelId = document.getLevel().id](Progress &progress) {
        return recordTimeline(*plan, project, levelId, *seed, progress);
    };
    m_jobs.start(runJob, [this, stopToken = m_jobs.getStopToken()](
                             const Result<TimelineRecording> &recording) {
        if (stopToken.stop_requested())
            return;
        loadRecording(recording);
        if (recording)
            togglePlayback();
    });
}

void TimelineViewModel::closePreview()
{
    m_jobs.cancelAll();
    m_playbackTimer.stop();
    m_preview = nullptr;
    m_model.isPlaying = false;
    if (std::exchange(m_model.isPreviewVisible, false))
        emit previewChanged(nullptr);
    emit m_model.changed();
}

void TimelineViewModel::loadRecording(const Result<TimelineRecording> &recording)
{
    m_recording = recording ? *recording : TimelineRecording();
    m_model.message = recording ? QString() : recording.error().message;
    m_model.stageCount = int(m_recording.stages.size());
    m_model.stageIndex = 0;
    m_model.isPlaying = false;
    updatePhases();
    updateChart();
    emit m_model.changed();
}

// Consecutive stages whose names differ only after a colon form one phase.
void TimelineViewModel::updatePhases()
{
    m_phaseStartIndices.clear();
    m_model.phaseNames.clear();
    for (int stageIndex = 0; stageIndex < m_model.stageCount; ++stageIndex) {
        const QString name = m_recording.stages.at(stageIndex).name.section(':', 0, 0);
        if (!m_model.phaseNames.endsWith(name)) {
            m_model.phaseNames.append(name);
            m_phaseStartIndices.append(stageIndex);
        }
    }
    emit m_model.phaseNamesChanged();
}

void TimelineViewModel::updateChart()
{
    QList<qml::ChartModel::Series> &series = m_model.chart.series;
    series.clear();
    for (int stageIndex = 0; stageIndex < m_model.stageCount; ++stageIndex) {
        const auto &counts = m_recording.stages.at(stageIndex).counts;
        if (series.isEmpty())
            m_chartStartIndex = stageIndex;
        for (qsizetype i = 0; i < counts.size(); ++i) {
            if (i == series.size())
                series.append({getDisplayName(counts[i].first),
                               QColor::fromHsl(int(130 + i * 137) % 360, 170, 140),
                               {},
                               makeFactionSymbol(int(i))});
            series[i].values.append(counts[i].second);
        }
    }
    emit m_model.chart.changed();
}

void TimelineViewModel::togglePlayback()
{
    if (m_model.stageCount == 0 && m_model.isPlaying) {
        closePreview();
        loadRecording(Progress::cancellation());
    } else if (m_model.stageCount == 0) {
        recordAndPlay();
    } else {
        m_model.isPlaying = !m_model.isPlaying;
        seekToStage(m_model.isPlaying && m_model.stageIndex == m_model.stageCount - 1
                        ? 0
                        : m_model.stageIndex);
    }
}

void TimelineViewModel::seekToStage(int stageIndex)
{
    if (stageIndex < 0 || stageIndex >= m_model.stageCount)
        return;
    m_model.stageIndex = stageIndex;
    m_model.isPreviewVisible = true;
    m_model.isPlaying &= stageIndex < m_model.stageCount - 1;
    m_model.phaseIndex =
        int(std::ranges::upper_bound(m_phaseStartIndices, stageIndex) - m_phaseStartIndices.begin())
        - 1;
    if (m_model.hasChart())
        m_model.chart.cursorIndex = std::clamp(stageIndex - m_chartStartIndex, 0,
                                               int(m_model.chart.series.first().values.size()) - 1);
    emit m_model.chart.changed();
    emit m_model.changed();

    // The steps of a phase take about 4 s in total, with 20 to 100 ms for each.
    const int phaseLength = m_phaseStartIndices.value(m_model.phaseIndex + 1, m_model.stageCount)
                            - m_phaseStartIndices.at(m_model.phaseIndex);
    m_playbackTimer.stop();
    if (m_model.isPlaying)
        m_playbackTimer.start(m_recording.stages.at(stageIndex).isStep
                                  ? std::clamp(4000 / phaseLength, 20, 100)
                                  : 900);
    updatePreview();
}

// Stages that are reached while a preview job is running are skipped, except for the latest.
void TimelineViewModel::updatePreview()
{
    if (m_jobs.isBusy() && !m_jobs.getCurrentProgress()->isCancelled())
        return;
    const auto runJob = [recording = m_recording, stageIndex = m_model.stageIndex,
                         previous = m_preview](Progress &progress) {
        return createStagePreview(recording, stageIndex, previous, progress);
    };
    m_jobs.start(runJob, [this, stageIndex = m_model.stageIndex,
                          stopToken = m_jobs.getStopToken()](const Result<SharedPreview> &preview) {
        if (stopToken.stop_requested())
            return;
        if (!preview) {
            closePreview();
            loadRecording(preview.error());
            return;
        }
        emit previewChanged(m_preview = *preview);
        if (stageIndex != m_model.stageIndex)
            updatePreview();
    });
}

} // namespace keepsmith::editor
