#include "editor/view_models/forms/SchemaForm.h"

#include "editor/document/DisplayNames.h"
#include "model/io/Json.h"

#include <QScopedValueRollback>

#include <span>

namespace keepsmith::editor {

namespace {

using qml::FormField;

FormField::Kind getFieldKind(PropertySchema::Type type)
{
    switch (type) {
    case PropertySchema::Type::Int:
        return FormField::Integer;
    case PropertySchema::Type::Real:
        return FormField::Real;
    case PropertySchema::Type::Bool:
        return FormField::Boolean;
    case PropertySchema::Type::Choice:
    case PropertySchema::Type::Material:
        return FormField::Choice;
    case PropertySchema::Type::Text:
        return FormField::Text;
    case PropertySchema::Type::List:
        break;
    }
    return FormField::Group;
}

QList<PropertySchema::Choice> getChoices(const PropertySchema &schema, const Theme &theme)
{
    QList<PropertySchema::Choice> choices = schema.choices;
    if (schema.type != PropertySchema::Type::Material)
        return choices;
    const QStringList &layers = schema.materialLayers;
    // A field that is restricted to the floor layer offers only walkable materials.
    const bool excludesSolid = layers == QStringList{layerKindNames.getName(LayerKind::Floor)};
    for (const MaterialStyle &style : theme.materials) {
        if ((layers.isEmpty() || layers.contains(layerKindNames.getName(style.layer)))
            && !(style.isSolid && excludesSolid))
            choices.append({style.name, getDisplayName(style.name)});
    }
    return choices;
}

QJsonObject readGroup(const FormField &group, std::span<const PropertySchema> schemas);

QJsonValue readField(const FormField &field, const PropertySchema &schema)
{
    switch (field.kind) {
    case FormField::Integer:
    case FormField::Real:
        return field.value;
    case FormField::Boolean:
        return field.value != 0;
    case FormField::Choice:
        return field.choiceIds.value(int(field.value), field.text);
    case FormField::Text:
        return field.text;
    case FormField::Group:
        break;
    }
    return toJsonArray(field.fields,
                       [&](const FormField *row) { return readGroup(*row, schema.fields); });
}

QJsonObject readGroup(const FormField &group, std::span<const PropertySchema> schemas)
{
    QJsonObject values;
    for (qsizetype i = 0; i < group.fields.size(); ++i)
        values[schemas[i].id] = readField(*group.fields[i], schemas[i]);
    return values;
}

} // namespace

SchemaForm::SchemaForm(QList<PropertySchema> schemas, Theme theme, QObject *parent)
    : FormField(parent)
    , m_schemas(std::move(schemas))
    , m_theme(std::move(theme))
{
    for (const PropertySchema &schema : m_schemas) {
        fields.append(createField(schema, this));
        setValue(fields.size() - 1, schema.defaultValue);
    }
}

QJsonValue SchemaForm::getValue(qsizetype index) const
{
    return readField(*fields.at(index), m_schemas.at(index));
}

QJsonObject SchemaForm::getValues() const
{
    return readGroup(*this, {m_schemas.constData(), std::size_t(m_schemas.size())});
}

void SchemaForm::setValue(qsizetype index, const std::optional<QJsonValue> &newValue)
{
    const QScopedValueRollback guard(m_isWriting, true);
    fields.at(index)->isMixed = !newValue;
    writeField(fields.at(index), m_schemas.at(index), newValue.value_or(QJsonValue()));
}

FormField *SchemaForm::createField(const PropertySchema &schema, QObject *parent)
{
    auto *field = new FormField(parent);
    field->kind = getFieldKind(schema.type);
    field->label = schema.label;
    field->help = schema.help;
    field->isAdvanced = schema.isAdvanced;
    field->minimum = schema.minimum;
    field->maximum = schema.maximum;
    field->sliderMaximum = schema.sliderMaximum;
    field->step = schema.step;
    for (const PropertySchema::Choice &choice : getChoices(schema, m_theme)) {
        field->choiceIds.append(choice.id);
        field->choiceLabels.append(choice.label);
    }

    for (const auto signal : {&FormField::valueChanged, &FormField::fieldsChanged})
        connect(field, signal, this, [=, this] { handleFieldChange(field); });
    connect(field, &FormField::addRowRequested, this, [=, this, &schema] {
        appendRow(field, schema, {});
        emit field->fieldsChanged();
    });
    return field;
}

void SchemaForm::writeField(FormField *field, const PropertySchema &schema,
                            const QJsonValue &newValue)
{
    if (field->kind == Group) {
        // The old rows are deleted with their parent, because QML delegates may still read them.
        field->fields.clear();
        const QJsonArray rows = newValue.toArray();
        for (const QJsonValueConstRef row : rows)
            appendRow(field, schema, row.toObject());
        emit field->fieldsChanged();
        return;
    }
    // `text` preserves a material name that is not among the choices.
    field->text = newValue.toString();
    field->value = field->kind == Choice    ? double(field->choiceIds.indexOf(field->text))
                   : field->kind == Boolean ? double(newValue.toBool())
                                            : newValue.toDouble();
    emit field->valueChanged();
}

void SchemaForm::appendRow(FormField *list, const PropertySchema &schema,
                           const QJsonObject &rowValues)
{
    const QScopedValueRollback guard(m_isWriting, true);
    auto *row = new FormField(list);
    for (const PropertySchema &fieldSchema : schema.fields) {
        writeField(row->fields.emplace_back(createField(fieldSchema, row)), fieldSchema,
                   rowValues.contains(fieldSchema.id) ? rowValues[fieldSchema.id]
                                                      : fieldSchema.defaultValue);
    }
    list->fields.append(row);
    // Queued, because removing the row destroys the button that requested it.
    connect(
        row, &FormField::removeRequested, list,
        [=] {
            list->fields.removeOne(row);
            emit list->fieldsChanged();
        },
        Qt::QueuedConnection);
}

void SchemaForm::handleFieldChange(FormField *field)
{
    if (m_isWriting)
        return;
    field->isMixed = false;
    if (const qsizetype index = fields.indexOf(field); index >= 0 && field->kind != Group)
        emit valueEdited(index);
    emit edited();
}

} // namespace keepsmith::editor
