#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// The state of BalanceReport.qml. The writer must emit changed().
class BalanceModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString runCountText MEMBER runCountText NOTIFY settingsChanged)
    Q_PROPERTY(QString durationText MEMBER durationText NOTIFY settingsChanged)
    Q_PROPERTY(int progressPercent MEMBER progressPercent NOTIFY changed)
    Q_PROPERTY(QString message MEMBER message NOTIFY changed)
    Q_PROPERTY(bool hasFailed MEMBER hasFailed NOTIFY changed)
    Q_PROPERTY(QVariantList rows MEMBER rows NOTIFY changed)

public:
    QString runCountText = "100";
    QString durationText = "600"; // Simulated seconds per run.
    int progressPercent = -1;     // -1 if no report is running.
    QString message;
    bool hasFailed = false;
    QVariantList rows; // Maps with the keys `name`, `color`, `winRate` and `summary`.

signals:
    void settingsChanged();
    void changed();
    void runOrCancelRequested();
};

} // namespace keepsmith::qml
