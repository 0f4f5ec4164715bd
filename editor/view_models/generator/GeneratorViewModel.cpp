#include "editor/view_models/generator/GeneratorViewModel.h"

#include "editor/view_models/generator/RecipeQueries.h"
#include "editor/view_models/generator/RecipeStepForm.h"
#include "editor/view_models/generator/ScriptTemplate.h"
#include "generators/host/GeneratorInvocation.h"

#include <QDir>

namespace keepsmith::editor {

GeneratorViewModel::GeneratorViewModel(Workspace &workspace) : m_workspace(workspace)
{
    m_model.seed = QString::number(generators::makeRandomSeed());
    selectRecipe(getRegistry().getGenerators().value(0).id);
    syncWithRegistry();

    // Queued, because it replaces QML items while they handle the click.
    connect(&m_model, &qml::GeneratorModel::resetRequested, this, &GeneratorViewModel::resetRecipe,
            Qt::QueuedConnection);
    connect(&m_model, &qml::GeneratorModel::generateRequested, this,
            &GeneratorViewModel::generateLevel);
    connect(&m_model, &qml::GeneratorModel::replacesOtherGeneratorsChanged, this,
            &GeneratorViewModel::planChanged);
    connect(&m_registryWatcher, &GeneratorRegistryWatcher::registryChanged, this,
            &GeneratorViewModel::syncWithRegistry);
    connect(&workspace, &Workspace::selectionChanged, this,
            [this, selectedArea = QRect()]() mutable {
                // Selecting rooms or objects does not change the plan.
                const QRect area = m_workspace.getDocument().getSelectedCells().getBounds();
                if (std::exchange(selectedArea, area) != area)
                    updateScopeDescription();
            });
    connect(&workspace, &Workspace::committed, this, &GeneratorViewModel::syncWithLevel);
}

void GeneratorViewModel::selectRecipe(const QString &id)
{
    Result<generators::Recipe> recipe = getRegistry().findRecipe(id);
    if (!recipe)
        return reportError(recipe.error());
    cacheSelectedRecipe();
    if (recipe->file.isEmpty() && m_workspace.getProjectCount() > 0)
        recipe->steps.first().parameters = generators::getLastParameters(
            m_workspace.getDocument().getLevel(), recipe->steps.first().generator);
    m_selectedId = id;
    loadRecipe(m_cachedRecipes.value(id, *recipe));
}

generators::Recipe GeneratorViewModel::getRecipe() const
{
    generators::Recipe recipe{m_selectedId, m_model.title, m_model.help};
    for (const RecipeStepForm *form : getStepForms())
        recipe.steps.append(form->getStep());
    return recipe;
}

void GeneratorViewModel::appendStep(const generators::GeneratorInfo &generator)
{
    loadCustomSteps(getRecipe().steps << generators::Recipe::Step{generator});
}

Result<generators::GenerationPlan> GeneratorViewModel::createPlan() const
{
    generators::GenerationPlan plan{.recipe = getRecipe(), .picksTheme = true};
    if (plan.recipe.steps.isEmpty())
        return Error{tr("No generator is installed.")};
    for (const generators::Recipe::Step &step : std::as_const(plan.recipe.steps)) {
        if (const Result<generators::GeneratorInfo> info =
                getRegistry().findGenerator(step.generator.id);
            !info)
            return info.error();
    }
    plan.replacesOthers = m_model.replacesOtherGenerators;
    if (const CellSet &cells = m_workspace.getDocument().getSelectedCells(); !cells.isEmpty())
        plan.selection = cells.getBounds();
    return plan;
}

Result<quint32> GeneratorViewModel::parseSeed() const
{
    bool isNumber = false;
    const quint32 seed = m_model.seed.toUInt(&isNumber);
    if (!isNumber)
        return Error{tr("The seed must be a whole number from 0 to %1, got “%2”.")
                         .arg(UINT32_MAX)
                         .arg(m_model.seed)};
    return seed;
}

void GeneratorViewModel::generateLevel()
{
    const Result<quint32> seed =
        m_model.randomizesSeed ? generators::makeRandomSeed() : parseSeed();
    seed ? applySeed(*seed) : reportError(seed.error());
}

void GeneratorViewModel::applySeed(quint32 seed)
{
    const Result<generators::GenerationPlan> plan = createPlan();
    if (!plan)
        return reportError(plan.error());
    m_model.setProperty("seed", QString::number(seed));
    m_model.setProperty("error", QString());
    Document &document = m_workspace.getDocument();
    const LevelId levelId = document.getLevel().id;
    const auto warnings = std::make_shared<QStringList>();
    const auto runPlan = [=](const DocumentState &state, Progress &progress) -> Result<Project> {
        const Result<generators::GenerationBatch> batch =
            state.project.findLevel(levelId)
                ? generators::GenerationBatch::prepare(*plan, state.project, levelId)
                : Progress::cancellation();
        return batch ? batch->generate(seed, progress, nullptr, warnings.get()) : batch.error();
    };
    const auto handleResult = [=, this, &document](const Status &status) {
        if (!status)
            return reportError(status.error());
        m_model.setProperty("warning", warnings->join('\n'));
        if (plan->isNewLayout() && &m_workspace.getDocument() == &document
            && document.getLevel().id == levelId)
            emit levelGenerated();
    };
    document.applyInBackground(tr("%1 (seed %2)").arg(plan->recipe.label, QString::number(seed)),
                               runPlan, handleResult);
}

bool GeneratorViewModel::validateParameters()
{
    for (const RecipeStepForm *form : getStepForms()) {
        if (const auto parameters = form->getGenerator().mergeValues({}, form->getValues());
            !parameters) {
            reportError(parameters.error());
            return false;
        }
    }
    return true;
}

std::optional<generators::Recipe> GeneratorViewModel::findSelectedUserRecipe() const
{
    const Result<generators::Recipe> recipe = getRegistry().findRecipe(m_selectedId);
    if (recipe
        && QFileInfo(recipe->file).dir() == QDir(generators::GeneratorRegistry::getUserDirectory()))
        return *recipe;
    return std::nullopt;
}

bool GeneratorViewModel::wouldOverwriteRecipe(const QString &label) const
{
    const QFileInfo file(generators::GeneratorRegistry::getRecipePath(label));
    const std::optional<generators::Recipe> selectedRecipe = findSelectedUserRecipe();
    return file.exists() && !(selectedRecipe && file == QFileInfo(selectedRecipe->file));
}

void GeneratorViewModel::saveRecipe(const QString &label)
{
    generators::Recipe recipe = getRecipe();
    recipe.label = label;
    const Result<QString> id = getRegistry().saveRecipe(recipe);
    if (!id)
        return reportError(id.error());
    m_registryWatcher.reloadRegistry();
    m_cachedRecipes.remove(m_selectedId);
    m_cachedRecipes.remove(*id);
    m_selectedId = *id;
    loadRecipe(recipe);
}

bool GeneratorViewModel::createScriptGenerator()
{
    const Result<QString> path = createScriptFromTemplate();
    if (!path) {
        reportError(path.error());
        return false;
    }
    m_registryWatcher.reloadRegistry();
    selectRecipe(QFileInfo(*path).completeBaseName());
    m_model.setProperty("scopeDescription", tr("Edit %1. It is read again each time you save it.")
                                                .arg(QDir::toNativeSeparators(*path)));
    return true;
}

QList<RecipeStepForm *> GeneratorViewModel::getStepForms() const
{
    QList<RecipeStepForm *> forms;
    for (qml::FormField *step : m_model.steps)
        forms.append(static_cast<RecipeStepForm *>(step));
    return forms;
}

void GeneratorViewModel::loadRecipe(const generators::Recipe &recipe)
{
    QList<qml::FormField *> forms;
    for (generators::Recipe::Step step : recipe.steps) {
        if (const Result<generators::GeneratorInfo> installedInfo =
                getRegistry().findGenerator(step.generator.id))
            step.generator = *installedInfo;
        auto *form = new RecipeStepForm(step, m_theme, &m_model);
        connect(form, &RecipeStepForm::parametersChanged, this, [this] {
            m_model.setProperty("error", QString());
            m_model.setProperty("warning", QString());
            emit planChanged();
        });
        connect(
            form, &RecipeStepForm::removeRequested, this,
            [this, index = forms.size()] { removeStep(index); }, Qt::QueuedConnection);
        forms.append(form);
    }
    m_model.title = recipe.label;
    m_model.help = recipe.help;
    // Nested Repeaters destroy their delegates over several event loop iterations, or after a modal
    // dialog closes. The delegates read the old forms until then, so deletion is delayed.
    constexpr int maxReplacedFormCount = 32;
    m_replacedStepForms += std::exchange(m_model.steps, forms);
    while (m_replacedStepForms.size() > maxReplacedFormCount)
        m_replacedStepForms.takeFirst()->deleteLater();
    emit m_model.stepsChanged();
    m_model.setProperty("error", QString());
    updateScopeDescription();
}

// Loads `steps` as an unsaved recipe that is named after its generators.
void GeneratorViewModel::loadCustomSteps(const QList<generators::Recipe::Step> &steps)
{
    QStringList labels;
    for (const generators::Recipe::Step &step : steps)
        labels.append(step.generator.label);
    loadRecipe({m_selectedId, labels.join(" + "),
                steps.size() == 1 ? steps.first().generator.help : QString(), steps});
}

void GeneratorViewModel::removeStep(qsizetype index)
{
    QList<generators::Recipe::Step> steps = getRecipe().steps;
    steps.remove(index);
    loadCustomSteps(steps);
}

void GeneratorViewModel::resetRecipe()
{
    m_cachedRecipes.remove(m_selectedId);
    if (const Result<generators::Recipe> recipe = getRegistry().findRecipe(m_selectedId))
        loadRecipe(*recipe);
}

// Stores the form's values for the next selection of this id, unless steps were added or removed.
void GeneratorViewModel::cacheSelectedRecipe()
{
    if (const Result<generators::Recipe> installedRecipe = getRegistry().findRecipe(m_selectedId);
        installedRecipe && installedRecipe->label == m_model.title)
        m_cachedRecipes[m_selectedId] = getRecipe();
}

// Rebuilds the form from the reloaded metadata. Parameters at their old defaults get the new ones.
void GeneratorViewModel::syncWithRegistry()
{
    generators::Recipe recipe = getRecipe();
    for (generators::Recipe::Step &step : recipe.steps) {
        for (const PropertySchema &schema : std::as_const(step.generator.parameters)) {
            if (step.parameters.value(schema.id) == schema.defaultValue)
                step.parameters.remove(schema.id);
        }
    }
    if (const Result<generators::GeneratorInfo> info = getRegistry().findGenerator(m_selectedId);
        info && recipe.steps.size() == 1 && recipe.steps.first().generator.id == m_selectedId) {
        recipe.label = info->label;
        recipe.help = info->help;
    }
    loadRecipe(recipe);
    QStringList messages;
    for (const Error &error : getRegistry().getLoadErrors())
        messages.append(error.message);
    m_model.setProperty("error", messages.join('\n'));
}

// Loads the generators, parameters and seed of the current level's runs into the form, so that
// Generate repeats them after the level is opened or an edit is undone.
void GeneratorViewModel::syncWithLevel()
{
    const Document &document = m_workspace.getDocument();
    const Level &level = document.getLevel();
    m_model.setProperty("warning", QString());
    if (const Theme &theme = document.getScene().getTheme();
        std::exchange(m_theme, theme).materials != theme.materials) {
        const QString error = m_model.error;
        loadRecipe(getRecipe());
        m_model.setProperty("error", error);
    }
    if (const std::pair levelKey(&document, level.id);
        std::exchange(m_syncedLevel, levelKey) != levelKey)
        selectGeneratingRecipe(level);

    std::map<QString, RunSettings> runs;
    for (const GeneratorRun &run : level.runs)
        runs[run.generator] = {run.seed, run.parameters};
    for (RecipeStepForm *form : getStepForms()) {
        const auto run = runs.find(form->getGenerator().id);
        if (run == runs.end() || m_syncedRuns[run->first] == run->second)
            continue;
        form->setParameters(run->second.parameters);
        m_model.setProperty("seed", QString::number(run->second.seed));
    }
    m_syncedRuns = runs;
    updateScopeDescription();
}

void GeneratorViewModel::selectGeneratingRecipe(const Level &level)
{
    const QList<generators::Recipe::Step> steps = findGeneratingSteps(level, getRegistry());
    const auto hasSameGenerators = [&](const generators::Recipe &recipe) {
        return haveSameGenerators(recipe.steps, steps);
    };
    if (steps.isEmpty() || hasSameGenerators(getRecipe()))
        return;
    cacheSelectedRecipe();
    const QList<generators::Recipe> &recipes = getRegistry().getRecipes();
    const auto match = std::ranges::find_if(recipes, hasSameGenerators);
    if (steps.size() > 1 && match != recipes.end()) {
        m_selectedId = match->id;
        loadRecipe({match->id, match->label, match->help, steps});
    } else {
        m_selectedId = steps.first().generator.id;
        loadCustomSteps(steps);
    }
}

void GeneratorViewModel::updateScopeDescription()
{
    if (m_workspace.getProjectCount() == 0)
        return;
    const Document &document = m_workspace.getDocument();
    const QRect area = document.getSelectedCells().getBounds();
    const int lockedCount = m_lockedRoomCounter.countLockedRooms(document.getLevel().rooms);
    QStringList sentences;
    if (!area.isEmpty())
        sentences.append(
            tr("Only the selected %1 × %2 cells.").arg(area.width()).arg(area.height()));
    sentences.append(lockedCount > 0
                         ? tr("Keeps %n locked room(s) and all hand work.", nullptr, lockedCount)
                         : tr("Rooms that you edit or lock are kept."));
    m_model.setProperty(
        "otherGenerators",
        findReplaceableGenerators(document.getLevel(), getRecipe().steps, getRegistry())
            .join(", "));
    m_model.setProperty("scopeDescription", sentences.join(' '));
    emit planChanged();
}

void GeneratorViewModel::reportError(const Error &error)
{
    m_model.setProperty("error", error.message);
    emit errorOccurred();
}

} // namespace keepsmith::editor
