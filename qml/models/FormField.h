#pragma once

#include "qml/models/ObjectList.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace keepsmith::qml {

// One field of a form. Recipe steps, lists and list rows are Groups, which contain other fields.
class FormField : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the editor.")
    Q_PROPERTY(Kind kind MEMBER kind CONSTANT)
    Q_PROPERTY(bool isNumeric READ isNumeric CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)
    Q_PROPERTY(bool isAdvanced MEMBER isAdvanced CONSTANT)
    Q_PROPERTY(double minimum MEMBER minimum CONSTANT)
    Q_PROPERTY(double maximum MEMBER maximum CONSTANT)
    Q_PROPERTY(double sliderMaximum MEMBER sliderMaximum CONSTANT)
    Q_PROPERTY(double step MEMBER step CONSTANT)
    Q_PROPERTY(QStringList choiceLabels MEMBER choiceLabels CONSTANT)
    Q_PROPERTY(double value MEMBER value NOTIFY valueChanged)
    Q_PROPERTY(QString text MEMBER text NOTIFY valueChanged)
    Q_PROPERTY(QVariantList fields READ getFields NOTIFY fieldsChanged)
    Q_PROPERTY(QVariantList basicFields READ getBasicFields NOTIFY fieldsChanged)

public:
    using QObject::QObject;

    enum Kind { Integer, Real, Boolean, Choice, Text, Group };
    Q_ENUM(Kind)

    bool isNumeric() const { return kind == Integer || kind == Real; }
    QVariantList getFields() const { return toVariantList(fields); }
    QVariantList getBasicFields() const
    {
        QList<FormField *> basicFields = fields;
        basicFields.removeIf([](const FormField *field) { return field->isAdvanced; });
        return toVariantList(basicFields);
    }

    Kind kind = Group;
    QString label;
    QString help;
    bool isAdvanced = false;
    double minimum = 0;
    double maximum = 0;
    double sliderMaximum = 0;
    double step = 1;
    QStringList choiceLabels;
    QStringList choiceIds;
    double value = 0; // 0 or 1 for a Boolean; an index into `choiceIds`, or -1, for a Choice.
    QString text;
    bool isMixed = false; // True if the form edits several entities whose values differ.
    QList<FormField *> fields;

signals:
    void valueChanged();
    void fieldsChanged();

    void addRowRequested();
    void removeRequested();
};

} // namespace keepsmith::qml
