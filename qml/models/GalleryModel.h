#pragma once

#include "qml/models/MetricRangeField.h"
#include "qml/models/ObjectList.h"
#include "qml/models/SeedCard.h"

namespace keepsmith::qml {

// The state of GalleryPage.qml.
class GalleryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QVariantList cards READ getCards CONSTANT)
    Q_PROPERTY(QVariantList metricRanges READ getMetricRanges CONSTANT)
    Q_PROPERTY(bool isSearchEnabled MEMBER isSearchEnabled NOTIFY isSearchEnabledChanged)
    Q_PROPERTY(bool isBusy MEMBER isBusy NOTIFY statusChanged)
    Q_PROPERTY(QString status MEMBER status NOTIFY statusChanged)
    Q_PROPERTY(QString message MEMBER message NOTIFY statusChanged)
    Q_PROPERTY(QString appliedSeed MEMBER appliedSeed NOTIFY statusChanged)
    Q_PROPERTY(int visibleCardCount MEMBER visibleCardCount NOTIFY visibleCardCountChanged)

public:
    QVariantList getCards() const { return toVariantList(cards); }
    QVariantList getMetricRanges() const { return toVariantList(metricRanges); }

    QList<SeedCard *> cards;
    QList<MetricRangeField *> metricRanges;
    bool isSearchEnabled = false; // True if `metricRanges` filter the seeds.
    bool isBusy = false;
    QString status;
    QString message; // If not empty, it is displayed instead of the cards.
    QString appliedSeed;
    int visibleCardCount = 1; // The number of cards up to the bottom edge of the viewport.

signals:
    void isSearchEnabledChanged();
    void statusChanged();
    void visibleCardCountChanged();

    void nextPageRequested();
    void stopRequested();
};

} // namespace keepsmith::qml
