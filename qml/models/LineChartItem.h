#pragma once

#include "qml/models/ChartModel.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace keepsmith::qml {

// Paints the series and the cursor of a ChartModel.
class LineChartItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(keepsmith::qml::ChartModel *model READ model WRITE setModel NOTIFY modelChanged)

public:
    ChartModel *model() const { return m_model; }
    void setModel(ChartModel *model);
    void paint(QPainter *painter) override;

signals:
    void modelChanged();

private:
    QPointer<ChartModel> m_model;
};

} // namespace keepsmith::qml
