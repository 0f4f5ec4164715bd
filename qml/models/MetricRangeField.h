#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// The gallery's search range for one level metric. An empty text means no limit.
class MetricRangeField : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString minimumText MEMBER minimumText NOTIFY changed)
    Q_PROPERTY(QString maximumText MEMBER maximumText NOTIFY changed)

public:
    using QObject::QObject;

    QString label;
    QString minimumText;
    QString maximumText;

signals:
    void changed();
};

} // namespace keepsmith::qml
