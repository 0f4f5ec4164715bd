#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// Paints a QImage centered and scaled to fit. For images that change too often to load by URL.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER m_image NOTIFY imageChanged)

public:
    ImageItem()
    {
        connect(this, &ImageItem::imageChanged, this, [this] { update(); });
    }

    void paint(QPainter *painter) override
    {
        const auto image = m_image.value<QImage>();
        QRectF targetRect({}, QSizeF(image.size()).scaled(size(), Qt::KeepAspectRatio));
        targetRect.moveCenter(boundingRect().center());
        if (image.isNull())
            return;
        const QSize pixelSize =
            (targetRect.size() * painter->device()->devicePixelRatioF()).toSize();
        painter->drawImage(
            targetRect, image.scaled(pixelSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

signals:
    void imageChanged();

private:
    QVariant m_image;
};

} // namespace keepsmith::qml
