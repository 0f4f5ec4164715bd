#include "editor/view_models/timeline/TimelineRecording.h"

#include "model/base/Tr.h"

namespace keepsmith::editor {

namespace {

void paintStageMarks(Overlay &overlay, const Stage::Marks &marks, QColor color, double penWidth)
{
    QPainter &painter = overlay.getPainter();
    painter.setRenderHint(QPainter::Antialiasing, marks.areas.size() + marks.lines.size() < 5000);
    painter.setPen(QPen(color, penWidth));
    color.setAlphaF(color.alphaF() / 5);
    painter.setBrush(color);
    for (const QRect area : marks.areas) {
        if (area.intersects(overlay.getVisibleCells()))
            painter.drawPolygon(overlay.getViewTransform().map(QRectF(area)));
    }
    for (const QLine line : marks.lines)
        painter.drawLine(overlay.getViewTransform().map(
            QLineF(getCellCenter(line.p1()), getCellCenter(line.p2()))));
}

// Equal bounds keep the viewport from moving during playback.
void unifyStageBounds(Timeline &stages)
{
    QRect bounds = stages.last().level.bounds;
    for (const Stage &stage : std::as_const(stages))
        bounds |= getBoundingRect(stage.faint.areas) | getBoundingRect(stage.strong.areas);
    for (Stage &stage : stages)
        stage.level.bounds = bounds;
}

} // namespace

Result<TimelineRecording> recordTimeline(const generators::GenerationPlan &plan,
                                         const Project &project, LevelId levelId, quint32 seed,
                                         Progress &progress)
{
    Timeline stages;
    const Result<generators::GenerationBatch> batch =
        generators::GenerationBatch::prepare(plan, project, levelId);
    const Result<Project> result = batch ? batch->generate(seed, progress, &stages) : batch.error();
    if (!result)
        return result.error();
    stages.append({Tr::tr("Result"), *result->findLevel(levelId)});
    unifyStageBounds(stages);
    return TimelineRecording{*result, stages, seed, plan.isNewLayout()};
}

SharedPreview createStagePreview(const TimelineRecording &recording, int stageIndex,
                                 const SharedPreview &previous, Progress &progress)
{
    const Stage &stage = recording.stages.at(stageIndex);
    const auto paintMarks = [faintMarks = stage.faint,
                             strongMarks = stage.strong](Overlay &overlay) {
        paintStageMarks(overlay, faintMarks, QColor(0xb0, 0xb8, 0xd0, 0x90), 1);
        paintStageMarks(overlay, strongMarks, Overlay::highlightColor,
                        strongMarks.lines.isEmpty() ? 1.25 : 2.5);
    };
    return std::make_shared<Preview>(
        recording.result,
        previous ? previous->scene.updateFromLevel(stage.level, &progress)
                 : Scene(recording.result, stage.level, &progress),
        Tr::tr("Seed %1: %2").arg(QString::number(recording.seed), stage.name),
        recording.isNewLayout, paintMarks);
}

} // namespace keepsmith::editor
