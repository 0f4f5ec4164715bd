#pragma once

#include "model/level/Theme.h"
#include "model/properties/PropertySchema.h"
#include "qml/models/FormField.h"

namespace keepsmith::editor {

// A Group with one field for each schema, which converts between the fields and JSON values.
// FieldEditor.qml displays the fields in QML, and addSchemaRow() displays them as widgets.
class SchemaForm : public qml::FormField {
    Q_OBJECT

public:
    // Material fields offer the materials of `theme`. Fields start with their default values.
    SchemaForm(QList<PropertySchema> schemas, Theme theme, QObject *parent);

    const QList<PropertySchema> &getSchemas() const { return m_schemas; }

    // Returns the values as entered, without validation. `index` is an index into getSchemas().
    QJsonValue getValue(qsizetype index) const;
    QJsonObject getValues() const;
    // Sets a field without validation, and emits neither of the signals below. std::nullopt marks
    // the field as mixed.
    void setValue(qsizetype index, const std::optional<QJsonValue> &newValue);

signals:
    // The user changed the top-level field at `index`, which is not a list.
    void valueEdited(qsizetype index);
    // The user changed any field, including the rows of a list. Emitted after valueEdited().
    void edited();

private:
    FormField *createField(const PropertySchema &schema, QObject *parent);
    void writeField(FormField *field, const PropertySchema &schema, const QJsonValue &newValue);
    void appendRow(FormField *list, const PropertySchema &schema, const QJsonObject &rowValues);
    void handleFieldChange(FormField *field);

    const QList<PropertySchema> m_schemas;
    const Theme m_theme;
    bool m_isWriting = false; // True while fields are changed by code rather than by the user.
};

} // namespace keepsmith::editor
