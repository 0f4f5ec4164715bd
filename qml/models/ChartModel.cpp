#include "qml/models/ChartModel.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace keepsmith::qml {

QColor ChartModel::Series::getDisplayColor() const
{
    const bool isLightPalette = QGuiApplication::palette().base().color().lightness() > 128;
    return isLightPalette ? color.darker(135) : color;
}

void ChartModel::Series::paintMarker(QPainter &painter, QPointF center, double radius) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(QTransform::fromScale(radius, radius).map(marker).translated(center),
                     getDisplayColor());
}

QStringList ChartModel::getLegend() const
{
    QStringList entries;
    for (const Series &line : series) {
        const int value = line.values.value(cursorIndex < 0 ? line.values.size() - 1 : cursorIndex);
        entries.append(line.name + ' ' + QLocale().toString(value));
    }
    return entries;
}

QImage ChartModel::renderLegendIcon(int seriesIndex) const
{
    QImage icon(28, 28, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    series.value(seriesIndex).paintMarker(painter, {14, 14}, 9);
    painter.end();
    return icon;
}

} // namespace keepsmith::qml
