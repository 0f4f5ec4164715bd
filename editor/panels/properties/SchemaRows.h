#pragma once

#include "editor/panels/properties/PropertyForm.h"
#include "qml/models/FormField.h"

namespace keepsmith::editor {

// Adds a row that displays and edits `field`, which must be numeric or Boolean and must live as
// long as `form`. `validate` returns the error message for the text being typed, if any.
void addSchemaRow(PropertyForm &form, qml::FormField &field,
                  const PropertyForm::Validator &validate);

} // namespace keepsmith::editor
