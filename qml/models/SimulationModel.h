#pragma once

#include "qml/models/AgentInspectorModel.h"
#include "qml/models/BalanceModel.h"
#include "qml/models/ChartModel.h"

namespace keepsmith::qml {

// The state of SimulationPage.qml. The writer must emit changed().
class SimulationModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(bool isActive MEMBER isActive NOTIFY changed)
    Q_PROPERTY(bool isRunning MEMBER isRunning NOTIFY changed)
    Q_PROPERTY(QString status MEMBER status NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error NOTIFY changed)
    Q_PROPERTY(QStringList speedLabels MEMBER speedLabels CONSTANT)
    Q_PROPERTY(int speedIndex MEMBER speedIndex NOTIFY speedIndexChanged)
    Q_PROPERTY(int heatMapIndex MEMBER heatMapIndex NOTIFY heatMapIndexChanged)
    Q_PROPERTY(QString seed MEMBER seed NOTIFY seedChanged)
    Q_PROPERTY(bool isBalanceVisible MEMBER isBalanceVisible NOTIFY isBalanceVisibleChanged)
    Q_PROPERTY(keepsmith::qml::ChartModel *chart READ getChart CONSTANT)
    Q_PROPERTY(keepsmith::qml::AgentInspectorModel *inspector READ getInspector CONSTANT)
    Q_PROPERTY(keepsmith::qml::BalanceModel *balance READ getBalance CONSTANT)

public:
    ChartModel *getChart() { return &chart; }
    AgentInspectorModel *getInspector() { return &inspector; }
    BalanceModel *getBalance() { return &balance; }

    bool isActive = false; // True if a simulation is running or paused.
    bool isRunning = false;
    QString status;
    QString error;
    QStringList speedLabels;
    int speedIndex = 0;
    int heatMapIndex = 0;
    QString seed = "1";
    bool isBalanceVisible = false;
    ChartModel chart;
    AgentInspectorModel inspector;
    BalanceModel balance;

signals:
    void changed();
    void speedIndexChanged();
    void heatMapIndexChanged();
    void seedChanged();
    void isBalanceVisibleChanged();

    void playOrPauseRequested();
    void stepRequested();
    void resetRequested();
};

} // namespace keepsmith::qml
