#pragma once

#include <QColor>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// The result of one seed in the gallery. The writer must emit changed().
class SeedCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString seed MEMBER seed NOTIFY changed)
    Q_PROPERTY(QVariant thumbnail MEMBER thumbnail NOTIFY changed)
    Q_PROPERTY(QColor backgroundColor MEMBER backgroundColor NOTIFY changed)
    Q_PROPERTY(QString metricsSummary MEMBER metricsSummary NOTIFY changed)
    Q_PROPERTY(QString metricsDescription MEMBER metricsDescription NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error NOTIFY changed)
    Q_PROPERTY(bool isStale MEMBER isStale NOTIFY changed)

public:
    using QObject::QObject;

    QString seed;       // Empty if the card is unused.
    QVariant thumbnail; // A QImage.
    QColor backgroundColor = Qt::transparent;
    QString metricsSummary;     // The abbreviated metrics below the thumbnail.
    QString metricsDescription; // All metrics, with their full labels.
    QString error;
    // True if the level or the form may have changed. A stale card cannot be previewed or applied.
    bool isStale = false;

signals:
    void changed();
    // A card is active while it is hovered or has the keyboard focus.
    void activeChanged(bool isActive);
    void clicked();
};

} // namespace keepsmith::qml
