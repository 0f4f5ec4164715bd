#pragma once

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// The state of AgentInspector.qml. The writer must emit changed().
class AgentInspectorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(QString goalDescription MEMBER goalDescription NOTIFY changed)
    Q_PROPERTY(QStringList goalScores MEMBER goalScores NOTIFY changed)
    Q_PROPERTY(int selectedGoalIndex MEMBER selectedGoalIndex NOTIFY changed)

public:
    QString title; // Empty if no agent is inspected.
    QColor color;
    QString goalDescription;
    QStringList goalScores;
    int selectedGoalIndex = -1; // An index into `goalScores`, or -1 if the agent has no goal.

signals:
    void changed();
    void removeRequested();
};

} // namespace keepsmith::qml
