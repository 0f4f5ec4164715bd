#include "editor/panels/properties/SchemaRows.h"

namespace keepsmith::editor {

namespace {

// Spin boxes accept out-of-range input, so that validation can explain the error.
constexpr int spinBoxLimit = 99'999'999;

template <typename T>
FieldBinding<T> bindFormField(qml::FormField &field)
{
    return {[&field] { return field.isMixed ? std::nullopt : std::optional(T(field.value)); },
            [&field](const T &value) {
                field.value = value;
                emit field.valueChanged();
            }};
}

} // namespace

void addSchemaRow(PropertyForm &form, qml::FormField &field,
                  const PropertyForm::Validator &validate)
{
    Q_ASSERT(field.isNumeric() || field.kind == qml::FormField::Boolean);
    if (field.kind == qml::FormField::Boolean)
        form.addCheckBox(field.label, bindFormField<bool>(field));
    else if (field.kind == qml::FormField::Integer)
        form.addInteger(field.label, bindFormField<int>(field), -spinBoxLimit, spinBoxLimit);
    else
        form.addNumber(field.label, bindFormField<double>(field), -spinBoxLimit, spinBoxLimit,
                       field.step);
    form.setLastRowValidator(field.help, validate);
}

} // namespace keepsmith::editor
