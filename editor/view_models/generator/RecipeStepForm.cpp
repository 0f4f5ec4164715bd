#include "editor/view_models/generator/RecipeStepForm.h"

#include <QScopedValueRollback>

namespace keepsmith::editor {

RecipeStepForm::RecipeStepForm(const generators::Recipe::Step &step, Theme theme, QObject *parent)
    : SchemaForm(step.generator.parameters, std::move(theme), parent)
    , m_generator(step.generator)
{
    label = m_generator.label;
    m_generator.presets.prepend({{}, tr("Default"), m_generator.getDefaultValues()});
    for (const generators::Preset &preset : std::as_const(m_generator.presets))
        choiceLabels.append(preset.label);
    setParameters(step.parameters);
    m_explicitParameters = step.explicitParameters;

    connect(this, &FormField::valueChanged, this, &RecipeStepForm::applySelectedPreset);
    connect(this, &SchemaForm::edited, this, &RecipeStepForm::handleParameterChange);
    connect(this, &SchemaForm::valueEdited, this, [this](qsizetype index) {
        if (const QString &id = getSchemas().at(index).id; !m_explicitParameters.contains(id))
            m_explicitParameters.append(id);
    });
}

void RecipeStepForm::setParameters(const QJsonObject &parameters)
{
    for (qsizetype index = 0; index < getSchemas().size(); ++index) {
        const PropertySchema &schema = getSchemas().at(index);
        const Result<QJsonValue> validValue = schema.validateValue(parameters[schema.id]);
        if (validValue && *validValue != getValue(index)) {
            setValue(index, *validValue);
            m_explicitParameters.removeAll(schema.id);
        }
    }
    handleParameterChange();
}

void RecipeStepForm::applySelectedPreset()
{
    if (m_isSelectingPreset || value < 0)
        return;
    m_explicitParameters.clear();
    setParameters(m_generator.presets.at(int(value)).values);
}

// Selects the preset that equals the current parameters.
void RecipeStepForm::handleParameterChange()
{
    const QList<generators::Preset> &presets = m_generator.presets;
    const QJsonObject parameters = getValues();
    if (value < 0 || presets[int(value)].values != parameters) {
        const QScopedValueRollback guard(m_isSelectingPreset, true);
        const auto match = std::ranges::find(presets, parameters, &generators::Preset::values);
        setProperty("value", match == presets.end() ? -1 : int(match - presets.begin()));
    }
    emit parametersChanged();
}

} // namespace keepsmith::editor
