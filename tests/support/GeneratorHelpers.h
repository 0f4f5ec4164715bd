#pragma once

#include "generators/host/GenerationBatch.h"
#include "tests/support/ProjectBuilder.h"

#include <QJsonArray>

namespace keepsmith::test {

// Runs the recipe or generator `recipeId` on the first level of `project`. `plan.recipe` is
// ignored. `parameters` apply to the first step and count as explicitly set.
Result<Project> generateLevel(const Project &project, const QString &recipeId, quint32 seed,
                              const QJsonObject &parameters = {},
                              generators::GenerationPlan plan = {}, Timeline *timeline = nullptr);

// Returns random parameters. Each name is set to one of its choices or, more often, omitted.
QJsonObject pickParameters(int seed, const QList<std::pair<QString, QJsonArray>> &choicesByName);

// Calls `checkSeed` in parallel for each seed in [0, `seedCount`). Returns the first non-empty
// result with its seed and the number of failing seeds, or an empty string if all pass.
QString findFirstFailure(int seedCount, const std::function<QString(int)> &checkSeed);

std::vector<const Object *> findObjectsOfType(const Level &level, const QString &type);
// Returns the cells of the first level in which the layer of `layerKind` has `material`, or any
// material if `material` is empty.
QList<QPoint> findMaterialCells(const Project &project, LayerKind layerKind,
                                const QString &material = {});

// Flood-fills the first level from its start object, through portals and through doors whose keys
// have been collected. Each round opens the doors for the keys of the previous round. Shares no
// code with the project checks or the generators.
struct Playthrough {
    explicit Playthrough(const Project &project);

    QList<QStringList> keysByRound; // The keys collected in each round.
    Patch<int> roundByCell;         // The 1-based round in which a cell was reached, or 0.
    // Describes unreachable floor, a broken invariant or errors from findProblems(). Empty if the
    // level is valid.
    QString failure;
};

} // namespace keepsmith::test
