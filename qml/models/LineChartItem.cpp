#include "qml/models/LineChartItem.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace keepsmith::qml {

void LineChartItem::setModel(ChartModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &ChartModel::changed, this, [this] { update(); });
    emit modelChanged();
}

void LineChartItem::paint(QPainter *painter)
{
    const QPalette palette = QGuiApplication::palette();
    painter->fillRect(boundingRect(), palette.base());
    if (!m_model)
        return;
    int maximumValue = 1;
    qsizetype lastIndex = 1;
    for (const ChartModel::Series &line : std::as_const(m_model->series)) {
        lastIndex = std::max(lastIndex, line.values.size() - 1);
        for (const int value : line.values)
            maximumValue = std::max(maximumValue, value);
    }
    const QString maximumLabel = QLocale().toString(maximumValue);
    const QRectF plotArea = boundingRect().adjusted(
        painter->fontMetrics().horizontalAdvance(maximumLabel) + 6, 4, -2, -2);
    const auto mapToPlotArea = [&](qsizetype index, int value) {
        return QPointF(plotArea.left() + plotArea.width() * double(index) / double(lastIndex),
                       plotArea.bottom() - plotArea.height() * value / maximumValue);
    };

    painter->setPen(palette.placeholderText().color());
    painter->drawText(boundingRect().adjusted(2, 0, 0, 0), maximumLabel);
    if (m_model->cursorIndex >= 0)
        painter->drawLine(mapToPlotArea(m_model->cursorIndex, 0),
                          mapToPlotArea(m_model->cursorIndex, maximumValue));
    painter->setRenderHint(QPainter::Antialiasing);
    const qsizetype stride = 1 + lastIndex / std::max(1, int(width()));
    for (qsizetype i = 0; i < m_model->series.size(); ++i) {
        const ChartModel::Series &line = m_model->series.at(i);
        QPolygonF points;
        for (qsizetype index = 0; index < line.values.size(); index += stride)
            points.append(mapToPlotArea(index, line.values[index]));
        painter->setPen(QPen(line.getDisplayColor(), 1.75));
        painter->drawPolyline(points);
        // Marker positions differ between series, because lines often overlap.
        for (qsizetype slot = 1 + i % 8; slot < 27 && !points.isEmpty(); slot += 9)
            line.paintMarker(*painter, points[points.size() * slot / 27], 3.5);
    }
}

} // namespace keepsmith::qml
