#pragma once

#include "qml/models/ChartModel.h"

namespace keepsmith::qml {

// The state of TimelinePage.qml. The writer must emit changed().
class TimelineModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(int stageCount MEMBER stageCount NOTIFY changed)
    Q_PROPERTY(int stageIndex MEMBER stageIndex NOTIFY changed)
    Q_PROPERTY(bool isPlaying MEMBER isPlaying NOTIFY changed)
    Q_PROPERTY(bool isPreviewVisible MEMBER isPreviewVisible NOTIFY changed)
    Q_PROPERTY(QString message MEMBER message NOTIFY changed)
    Q_PROPERTY(QStringList phaseNames MEMBER phaseNames NOTIFY phaseNamesChanged)
    Q_PROPERTY(int phaseIndex MEMBER phaseIndex NOTIFY changed)
    Q_PROPERTY(bool hasChart READ hasChart NOTIFY changed)
    Q_PROPERTY(keepsmith::qml::ChartModel *chart READ getChart CONSTANT)

public:
    bool hasChart() const { return !chart.series.isEmpty(); }
    ChartModel *getChart() { return &chart; }

    int stageCount = 0;
    int stageIndex = 0;
    bool isPlaying = false;        // Also true while the stages are being recorded.
    bool isPreviewVisible = false; // True if the canvas displays a stage instead of the level.
    QString message;               // Displayed if `stageCount` is 0.
    QStringList phaseNames; // A phase is a range of stages with the same name before any colon.
    int phaseIndex = -1;
    ChartModel chart;

signals:
    void changed();
    void phaseNamesChanged();

    void playOrPauseRequested();
    void stageRequested(int stageIndex);
    void phaseRequested(int phaseIndex);
    void applyRequested();
    void closeRequested();
};

} // namespace keepsmith::qml
