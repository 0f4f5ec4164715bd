#pragma once

#include <QColor>
#include <QImage>
#include <QObject>
#include <QPainterPath>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// The data of LineChart.qml. The writer must emit changed().
class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QStringList legend READ getLegend NOTIFY changed)

public:
    struct Series {
        QString name;
        QColor color;
        QList<int> values;   // Sampled at equal intervals.
        QPainterPath marker; // Of radius 1. Drawn on the line and in the legend.

        // Returns `color`, darkened if the application's palette is light.
        QColor getDisplayColor() const;
        void paintMarker(QPainter &painter, QPointF center, double radius) const;
    };

    // Returns the name of each series with its value at `cursorIndex`.
    QStringList getLegend() const;
    Q_INVOKABLE QImage renderLegendIcon(int seriesIndex) const;

    QList<Series> series;
    int cursorIndex = -1; // An index into Series::values. If -1, the legend has the last values.

signals:
    void changed();
};

} // namespace keepsmith::qml
