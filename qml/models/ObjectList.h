#pragma once

#include <QVariant>

namespace keepsmith::qml {

// Converts `objects` to the only list type that both Repeater and qmllint 6.4 support.
template <typename T>
QVariantList toVariantList(const QList<T *> &objects)
{
    QVariantList list;
    for (QObject *object : objects)
        list.append(QVariant::fromValue(object));
    return list;
}

} // namespace keepsmith::qml
