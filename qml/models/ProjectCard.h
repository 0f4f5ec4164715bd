#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// A recent or example project on the start page.
class ProjectCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString description MEMBER description CONSTANT)
    Q_PROPERTY(QUrl thumbnail MEMBER thumbnail NOTIFY thumbnailChanged)

public:
    using QObject::QObject;

    QString path;
    QString title;
    QString description;
    QUrl thumbnail;

signals:
    void thumbnailChanged();
    void clicked();
};

} // namespace keepsmith::qml
