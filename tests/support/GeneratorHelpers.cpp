#include "tests/support/GeneratorHelpers.h"

#include "generators/api/Random.h"
#include "generators/host/GeneratorRegistry.h"
#include "model/level/Composition.h"
#include "model/level/Doorways.h"
#include "model/validation/ProjectChecks.h"
#include "tests/support/Invariants.h"

#include <QtConcurrentMap>

namespace keepsmith::test {

Result<Project> generateLevel(const Project &project, const QString &recipeId, quint32 seed,
                              const QJsonObject &parameters, generators::GenerationPlan plan,
                              Timeline *timeline)
{
    static const generators::GeneratorRegistry registry =
        generators::GeneratorRegistry::loadInstalled();
    const Result<generators::Recipe> cachedRecipe = registry.findRecipe(recipeId);
    const Result<generators::Recipe> recipe =
        cachedRecipe ? cachedRecipe
                     : generators::GeneratorRegistry::loadInstalled().findRecipe(recipeId);
    if (!recipe)
        return recipe.error();
    plan.recipe = *recipe;
    for (auto it = parameters.begin(); it != parameters.end(); ++it)
        plan.recipe.steps.first().parameters[it.key()] = *it;
    plan.recipe.steps.first().explicitParameters = parameters.keys();
    const Result<generators::GenerationBatch> batch =
        generators::GenerationBatch::prepare(plan, project, project.levels.first().id);
    Progress progress;
    return batch ? batch->generate(seed, progress, timeline) : batch.error();
}

QJsonObject pickParameters(int seed, const QList<std::pair<QString, QJsonArray>> &choicesByName)
{
    Random random(seed);
    QJsonObject parameters;
    for (const auto &[name, choices] : choicesByName) {
        if (const int index = random.between(0, int(choices.size()) * 5 / 2);
            index < choices.size())
            parameters[name] = choices[index];
    }
    return parameters;
}

QString findFirstFailure(int seedCount, const std::function<QString(int)> &checkSeed)
{
    std::vector<QString> errors(seedCount);
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, errors, [&](QString &error) {
        const int seed = int(&error - errors.data());
        if (const QString message = checkSeed(seed); !message.isEmpty())
            error = QStringLiteral("seed %1: ").arg(seed) + message;
    });
    std::erase(errors, QString());
    return errors.empty()
               ? QString()
               : errors.front() + QStringLiteral(" (%1 failing seeds)").arg(errors.size());
}

std::vector<const Object *> findObjectsOfType(const Level &level, const QString &type)
{
    auto objects = level.objects.getAll();
    std::erase_if(objects, [&](const Object *object) { return object->type != type; });
    return objects;
}

QList<QPoint> findMaterialCells(const Project &project, LayerKind layerKind,
                                const QString &material)
{
    const Level &level = project.levels.first();
    const Palette palette(project.getTheme(level), level.materials);
    const Patch<Cell> cells = composeLayer(level, palette, level.getLayer(layerKind), level.bounds);
    const std::optional<Material> requestedMaterial = palette.getMaterialNames().find(material);
    QList<QPoint> matchingCells;
    forEachCell(level.bounds, [&](QPoint cell) {
        if (material.isEmpty() ? cells[cell] != Cell() : cells[cell].material == requestedMaterial)
            matchingCells.append(cell);
    });
    return matchingCells;
}

Playthrough::Playthrough(const Project &project)
{
    const Level &level = project.levels.first();
    const Scene scene(project, level);
    failure = findBrokenInvariant(project, scene);
    const Patch<Footing> footing = scene.getFooting().read(expandRect(level.bounds, 1));
    roundByCell = Patch<int>(footing.getArea());
    const auto starts = findObjectsOfType(level, "start");
    if (!failure.isEmpty() || starts.size() != 1) {
        failure += " (start object count: " + QString::number(starts.size()) + ")";
        return;
    }

    Patch<QStringList> requiredKeys(footing.getArea());
    for (const auto &[cells, door] : findDoorways(level, level.bounds)) {
        if (door && door->state == DoorState::Locked)
            forEachCell(cells, [&](QPoint cell) { requiredKeys[cell].append(door->key); });
    }
    Patch<quint8> hasObject(footing.getArea());
    for (const Object *object : level.objects.getAll())
        hasObject.fill(object->getCellBounds(), 1);

    QStringList heldKeys;
    std::vector<QPoint> blockedCells{starts.front()->getCellBounds().topLeft()};
    do {
        keysByRound.emplace_back();
        for (std::vector<QPoint> pendingCells = std::exchange(blockedCells, {});
             !pendingCells.empty();) {
            const QPoint cell = pendingCells.back();
            pendingCells.pop_back();
            if (footing[cell] != Footing::Walkable || roundByCell[cell] != 0)
                continue;
            if (!std::ranges::all_of(requiredKeys[cell],
                                     [&](const QString &key) { return heldKeys.contains(key); })) {
                blockedCells.push_back(cell);
                continue;
            }
            roundByCell[cell] = int(keysByRound.size());
            for (const QPoint offset : sideOffsets)
                pendingCells.push_back(cell + offset);
            for (const Object *object : hasObject[cell]
                                            ? level.objects.findIntersecting(makeCellRect(cell))
                                            : std::vector<const Object *>()) {
                if (object->type == "key")
                    keysByRound.last().append(formatProperty(object->properties["key"]));
                if (const Object *linkedPortal = project.findLinkedPortal(level, *object))
                    pendingCells.push_back(linkedPortal->getCellBounds().topLeft());
            }
        }
        heldKeys += keysByRound.last();
    } while (!keysByRound.last().isEmpty());
    keysByRound.removeLast();

    forEachCell(level.bounds, [&](QPoint cell) {
        if (footing[cell] == Footing::Walkable && roundByCell[cell] == 0)
            failure = QStringLiteral("unreachable floor at %1, %2").arg(cell.x()).arg(cell.y());
    });
    Progress progress;
    for (const Problem &problem : findProblems(project, {scene}, progress))
        failure += problem.isWarning() ? QString() : ' ' + problem.message;
}

} // namespace keepsmith::test
