#pragma once

#include "editor/document/Workspace.h"
#include "editor/view_models/generator/GeneratorRegistryWatcher.h"
#include "editor/view_models/generator/LockedRoomCounter.h"
#include "generators/host/GenerationBatch.h"
#include "qml/models/GeneratorModel.h"

namespace keepsmith::editor {

class RecipeStepForm;

// Maintains the form for the selected generator or recipe, and runs it on the current level.
class GeneratorViewModel final : public QObject {
    Q_OBJECT

public:
    explicit GeneratorViewModel(Workspace &workspace);

    qml::GeneratorModel &getModel() { return m_model; }
    const generators::GeneratorRegistry &getRegistry() const
    {
        return m_registryWatcher.getRegistry();
    }

    // `id` is the id of a recipe or of a single generator.
    void selectRecipe(const QString &id);
    const QString &getSelectedId() const { return m_selectedId; }
    // Returns the recipe as entered in the form, without validation.
    generators::Recipe getRecipe() const;
    void appendStep(const generators::GeneratorInfo &generator);

    // Returns the plan for the form's recipe and the document's cell selection.
    Result<generators::GenerationPlan> createPlan() const;
    Result<quint32> parseSeed() const;
    // Runs the plan with a random seed or with the entered one, depending on `randomizesSeed`.
    void generateLevel();
    void applySeed(quint32 seed);

    // Returns false, and displays the error, if a parameter is invalid.
    bool validateParameters();
    // Returns the selected recipe if its file is in the user's directory.
    std::optional<generators::Recipe> findSelectedUserRecipe() const;
    // Returns true if saveRecipe(label) would overwrite a recipe other than the selected one.
    bool wouldOverwriteRecipe(const QString &label) const;
    void saveRecipe(const QString &label);
    // Creates a script in the user's directory and selects it. Returns false on failure.
    bool createScriptGenerator();

signals:
    // The plan has changed, or the level that it would run on.
    void planChanged();
    // A run has replaced the whole layout of the current level, possibly changing its size.
    void levelGenerated();
    void errorOccurred();

private:
    struct RunSettings {
        quint32 seed = 0;
        QJsonObject parameters;

        bool operator==(const RunSettings &) const = default;
    };

    QList<RecipeStepForm *> getStepForms() const;
    void loadRecipe(const generators::Recipe &recipe);
    void loadCustomSteps(const QList<generators::Recipe::Step> &steps);
    void removeStep(qsizetype index);
    void resetRecipe();
    void cacheSelectedRecipe();
    void syncWithRegistry();
    void syncWithLevel();
    void selectGeneratingRecipe(const Level &level);
    void updateScopeDescription();
    void reportError(const Error &error);

    Workspace &m_workspace;
    GeneratorRegistryWatcher m_registryWatcher;
    qml::GeneratorModel m_model;
    QList<qml::FormField *> m_replacedStepForms; // Awaiting deletion; see loadRecipe().
    QString m_selectedId;
    QMap<QString, generators::Recipe>
        m_cachedRecipes; // The form's state when each id was last deselected.
    Theme m_theme;       // Provides the choices of material fields.
    std::pair<const Document *, LevelId> m_syncedLevel;
    std::map<QString, RunSettings> m_syncedRuns; // By generator id.
    LockedRoomCounter m_lockedRoomCounter;
};

} // namespace keepsmith::editor
