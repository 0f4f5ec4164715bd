#pragma once

#include "editor/view_models/forms/SchemaForm.h"
#include "generators/host/Recipe.h"

namespace keepsmith::editor {

// The form for one step of a recipe. Its choices are the generator's presets, and its `value` is
// the index of the preset that equals the current parameters, or -1.
class RecipeStepForm final : public SchemaForm {
    Q_OBJECT

public:
    RecipeStepForm(const generators::Recipe::Step &step, Theme theme, QObject *parent);

    const generators::GeneratorInfo &getGenerator() const { return m_generator; }
    // Returns the step as entered, without validation. Its explicit parameters are those that the
    // user has edited since a preset or a run last set them.
    generators::Recipe::Step getStep() const
    {
        return {m_generator, getValues(), m_explicitParameters};
    }
    // Sets the parameters that are present and valid in `parameters`.
    void setParameters(const QJsonObject &parameters);

signals:
    void parametersChanged();

private:
    void applySelectedPreset();
    void handleParameterChange();

    generators::GeneratorInfo m_generator;
    QStringList m_explicitParameters;
    bool m_isSelectingPreset = false;
};

} // namespace keepsmith::editor
