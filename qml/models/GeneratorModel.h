#pragma once

#include "qml/models/FormField.h"

#include <QPointF>

namespace keepsmith::qml {

// The state of GeneratorPage.qml.
class GeneratorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(QString title MEMBER title NOTIFY stepsChanged)
    Q_PROPERTY(QString help MEMBER help NOTIFY stepsChanged)
    Q_PROPERTY(QVariantList steps READ getSteps NOTIFY stepsChanged)
    Q_PROPERTY(bool showsAdvanced MEMBER showsAdvanced NOTIFY showsAdvancedChanged)
    Q_PROPERTY(QString seed MEMBER seed NOTIFY seedChanged)
    Q_PROPERTY(bool randomizesSeed MEMBER randomizesSeed NOTIFY randomizesSeedChanged)
    Q_PROPERTY(QString otherGenerators MEMBER otherGenerators NOTIFY scopeChanged)
    Q_PROPERTY(bool replacesOtherGenerators MEMBER replacesOtherGenerators NOTIFY
                   replacesOtherGeneratorsChanged)
    Q_PROPERTY(QString scopeDescription MEMBER scopeDescription NOTIFY scopeChanged)
    Q_PROPERTY(QString error MEMBER error NOTIFY errorChanged)
    Q_PROPERTY(QString warning MEMBER warning NOTIFY warningChanged)

public:
    QVariantList getSteps() const { return toVariantList(steps); }

    QString title;
    QString help;
    QList<FormField *> steps; // One Group per recipe step, whose choices are its presets.
    bool showsAdvanced = false;
    QString seed;
    bool randomizesSeed = true; // True if each run uses a new random seed.
    QString otherGenerators;    // The labels of other generators whose output a run can replace.
    bool replacesOtherGenerators = true;
    QString scopeDescription; // Describes what the next run replaces and preserves.
    QString error;
    QString warning; // From the last run, for example about a reduced count.

signals:
    void stepsChanged();
    void showsAdvancedChanged();
    void seedChanged();
    void randomizesSeedChanged();
    void replacesOtherGeneratorsChanged();
    void scopeChanged();
    void errorChanged();
    void warningChanged();

    // QML popups are clipped to the page, so the host widget opens these menus. `position` is in
    // page coordinates.
    void generatorMenuRequested(QPointF position);
    void addStepMenuRequested(QPointF position);

    void generateRequested();
    void galleryRequested();
    void timelineRequested();
    void resetRequested();
    void saveRequested();
};

} // namespace keepsmith::qml
