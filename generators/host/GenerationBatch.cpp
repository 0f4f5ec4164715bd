#include "generators/host/GenerationBatch.h"

#include "generators/host/GeneratorInvocation.h"
#include "model/base/Tr.h"
#include "model/edits/regeneration/DependencyGroup.h"
#include "model/edits/regeneration/GeneratedContent.h"
#include "model/formats/tiled/ThemeFile.h"
#include "model/progression/LockedCells.h"

namespace keepsmith::generators {

namespace {

// Returns the ids of the generators whose output `plan` replaces, in removal order. Furnishings
// come before their layout, while the protected rooms can still be determined.
QStringList getReplacedGeneratorIds(const GenerationPlan &plan, const Level &level)
{
    QStringList generatorIds;
    for (const Recipe::Step &step : plan.recipe.steps)
        generatorIds.prepend(step.generator.id);
    if (!plan.replacesOthers || !plan.recipe.createsLayout())
        return generatorIds;

    const GeneratorRegistry registry = GeneratorRegistry::loadInstalled();
    for (const GeneratorRun &run : level.runs) {
        const Result<GeneratorInfo> info = registry.findGenerator(run.generator);
        generatorIds.removeAll(run.generator);
        generatorIds.insert(info && info->furnishes ? 0 : generatorIds.size(), run.generator);
    }
    return generatorIds;
}

// Returns the name of the theme for a level that `recipe` generates from scratch. A theme that was
// set by the replaced generator reverts to the default.
QString chooseThemeName(const Recipe &recipe, const Level &originalLevel)
{
    if (const QString &preferredTheme = recipe.steps.first().generator.theme;
        !preferredTheme.isEmpty())
        return originalLevel.theme == getBuiltInThemeNames().first() ? preferredTheme
                                                                     : originalLevel.theme;
    if (originalLevel.runs.isEmpty() || originalLevel.theme == getBuiltInThemeNames().first())
        return originalLevel.theme;
    const Result<GeneratorInfo> previousGenerator =
        GeneratorRegistry::loadInstalled().findGeneratorOfRun(originalLevel.runs.first());
    return previousGenerator && previousGenerator->theme == originalLevel.theme
               ? getBuiltInThemeNames().first()
               : originalLevel.theme;
}

// Returns notes that list the generated locks that are retained although `recipe` replaces them,
// and those that are removed although no step of `recipe` creates new ones.
QStringList describeRemoval(const Recipe &recipe, const Level &originalLevel,
                            const RemovalResult &removal)
{
    QStringList removedKeys;
    for (const DependencyGroup &group : findDependencyGroups(originalLevel)) {
        const auto isCreatorOfGroup = [&](const Recipe::Step &step) {
            return step.generator.id == originalLevel.findRun(group.origin)->generator;
        };
        if (group.key && group.countMembersIn(removal.level) == 0
            && std::ranges::none_of(recipe.steps, isCreatorOfGroup))
            removedKeys.append(*group.key);
    }
    QStringList notes;
    if (!removal.retainedKeys.isEmpty()) {
        notes.append(Tr::tr("These keys and their doors were not replaced, because kept rooms or "
                            "hand work depend on them: %1.")
                         .arg(removal.retainedKeys.join(", ")));
    }
    if (!removedKeys.isEmpty()) {
        notes.append(Tr::tr("These generated keys and their doors were removed with the previous "
                            "layout: %1. Run Populate for new ones.")
                         .arg(removedKeys.join(", ")));
    }
    return notes;
}

} // namespace

Result<GenerationBatch> GenerationBatch::prepare(GenerationPlan plan, const Project &project,
                                                 LevelId levelId)
{
    const Level originalLevel = *project.findLevel(levelId);
    for (auto &[generator, parameters, explicitParameters] : plan.recipe.steps) {
        const Result<QJsonObject> mergedValues =
            generator.mergeValues(getLastParameters(originalLevel, generator), parameters);
        if (!mergedValues)
            return mergedValues.error();
        parameters = *mergedValues;
    }
    const bool addsLayout = !std::ranges::all_of(
        plan.recipe.steps, [](const Recipe::Step &step) { return step.generator.furnishes; });
    const LevelContext context = LevelContext::compute(project, levelId);
    const RemovalResult removal =
        removeGeneratedContent(originalLevel, project.getTheme(originalLevel),
                               {getReplacedGeneratorIds(plan, originalLevel),
                                plan.selection.value_or(maxLevelBounds), addsLayout, context});
    const Level &level = removal.level;

    Result<Project> clearedProject = project.replaceLevel(level);
    if (plan.picksTheme && level.getContentBounds().isNull())
        clearedProject =
            switchTheme(*clearedProject, levelId, chooseThemeName(plan.recipe, originalLevel));
    if (!clearedProject)
        return clearedProject.error();
    GenerationBatch batch;
    batch.m_plan = std::move(plan);
    batch.m_project = *std::move(clearedProject);
    batch.m_originalLevel = originalLevel;
    batch.m_levelId = levelId;
    batch.m_context = context;
    batch.m_removalNotes = describeRemoval(batch.m_plan.recipe, originalLevel, removal);
    return batch;
}

Result<Project> GenerationBatch::generate(quint32 seed, Progress &progress, Timeline *timeline,
                                          QStringList *notes) const
{
    if (notes)
        *notes += m_removalNotes;
    // The first layout step replaces the removed floor, so it must restore that floor's
    // progression.
    const QList<Recipe::Step> &steps = m_plan.recipe.steps;
    const auto layoutStep = std::ranges::find(
        steps, false, [](const Recipe::Step &step) { return step.generator.furnishes; });
    const Recipe::Step *restoringStep = layoutStep == steps.end() ? &steps.first() : &*layoutStep;
    Result<Level> level = *m_project.findLevel(m_levelId);
    for (const Recipe::Step &step : steps) {
        const GeneratorInvocation invocation{
            step.generator, step.parameters,         seed,  m_plan.size, m_plan.selection,
            timeline,       step.explicitParameters, notes, m_context};
        level = runGenerator(invocation, m_project,
                             &step == restoringStep ? m_originalLevel : *level, *level, progress);
        if (!level)
            return level.error();
    }
    return m_project.replaceLevel(*level);
}

bool GenerationBatch::isEquivalentTo(const GenerationBatch &other) const
{
    const auto isSameStep = [](const Recipe::Step &lhs, const Recipe::Step &rhs) {
        return lhs.generator.file == rhs.generator.file
               && lhs.generator.script == rhs.generator.script && lhs.parameters == rhs.parameters
               && lhs.explicitParameters == rhs.explicitParameters;
    };
    Level level = *m_project.findLevel(m_levelId);
    const Level &otherLevel = *other.m_project.findLevel(other.m_levelId);
    // With a locked door, the result also depends on the floor that is replaced.
    if (m_context != other.m_context
        || (m_originalLevel != other.m_originalLevel && !findLockedCells(level).empty()))
        return false;
    level.lastId = otherLevel.lastId;
    if (!m_plan.recipe.steps.first().generator.keepsBounds())
        level.bounds = otherLevel.bounds;
    if (level.materials.isCompatibleWith(otherLevel.materials))
        level.materials = otherLevel.materials;
    return std::ranges::equal(m_plan.recipe.steps, other.m_plan.recipe.steps, isSameStep)
           && m_plan.size == other.m_plan.size && m_plan.selection == other.m_plan.selection
           && level == otherLevel
           && m_project.getTheme(level) == other.m_project.getTheme(otherLevel);
}

} // namespace keepsmith::generators
