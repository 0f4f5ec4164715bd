#include "editor/widgets/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace keepsmith::editor {

namespace {

class TintedIconEngine final : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int iconSize = std::min(rect.width(), rect.height());
        QRect square(0, 0, iconSize, iconSize);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const int iconSize = std::min(size.width(), size.height());
        const QString cacheKey = m_name + color.name() + QString::number(iconSize);
        QPixmap pixmap;
        if (!QPixmapCache::find(cacheKey, &pixmap) && iconSize > 0) {
            pixmap = QPixmap(iconSize, iconSize);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
            if (m_name != "keepsmith") {
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(pixmap.rect(), color);
            }
            painter.end();
            QPixmapCache::insert(cacheKey, pixmap);
        }
        return pixmap;
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{32, 32}, {128, 128}};
    }

private:
    QString m_name;
};

} // namespace

QIcon loadIcon(const QString &name)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name));
}

QIcon makePixelArtIcon(const QImage &image)
{
    QIcon icon;
    for (const int scale : {1, 2, 3, 4}) {
        const QPixmap pixmap = QPixmap::fromImage(image.scaled(image.size() * scale));
        icon.addPixmap(pixmap);
        // Prevents the style from tinting the icon.
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

} // namespace keepsmith::editor
