#pragma once

#include "generators/api/Timeline.h"
#include "generators/host/Recipe.h"
#include "model/base/Progress.h"
#include "model/progression/LevelContext.h"
#include "model/project/Project.h"

namespace keepsmith::generators {

// A recipe, and the options that determine where it runs and what it replaces.
struct GenerationPlan {
    Recipe recipe;
    std::optional<QSize> size;      // The level's size in cells; nullopt fits it to the content.
    std::optional<QRect> selection; // If set, only this area is regenerated.
    // A new layout also replaces other generators' unlocked output.
    bool replacesOthers = false;
    bool picksTheme = false; // An otherwise empty level switches to the recipe's theme.

    bool isNewLayout() const { return !selection && recipe.createsLayout(); }
};

// A prepared plan that can run for any number of seeds, concurrently on any threads.
class GenerationBatch {
public:
    // Validates the parameters of `plan`, and removes the content that it replaces from a copy of
    // the level `levelId`.
    static Result<GenerationBatch> prepare(GenerationPlan plan, const Project &project,
                                           LevelId levelId);

    // Returns the project with the level generated from `seed`. If not null, `timeline` receives
    // the stages, and `notes` translated sentences about reduced counts and retained locks.
    Result<Project> generate(quint32 seed, Progress &progress, Timeline *timeline = nullptr,
                             QStringList *notes = nullptr) const;

    LevelId getLevelId() const { return m_levelId; }
    const GenerationPlan &getPlan() const { return m_plan; }
    // Returns whether both batches give the same result for every seed, except for the ids of new
    // entities.
    bool isEquivalentTo(const GenerationBatch &other) const;

private:
    GenerationPlan m_plan; // Has a value for every parameter.
    Project m_project;     // After the removal of the replaced content.
    Level m_originalLevel; // Before the removal.
    LevelId m_levelId;
    LevelContext m_context;
    QStringList m_removalNotes;
};

} // namespace keepsmith::generators
