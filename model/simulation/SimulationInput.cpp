#include "model/simulation/SimulationInput.h"

#include "model/base/Tr.h"
#include "model/grid/CellSet.h"
#include "model/pathfinding/DistanceField.h"
#include "model/progression/LockedCells.h"

#include <QSet>

#include <set>

namespace keepsmith::model::simulation {

namespace {

Error addObjectContext(const Object &object, const Error &error)
{
    const QString format = object.type == ObjectType::monster
                               ? Tr::tr("Monster %1 at cell %2, %3: %4")
                               : Tr::tr("Spawner %1 at cell %2, %3: %4");
    const QPoint cell = object.getCellBounds().topLeft();
    return {format.arg(object.id.value).arg(cell.x()).arg(cell.y()).arg(error.message)};
}

// Shifts the hues of automatic faction colors apart, because two names can hash to similar hues.
void separateFactionHues(QList<SimulationInput::SpawnSource> &sources)
{
    constexpr int minHueDistance = 40; // In degrees.
    std::set<int> usedHues;
    for (const SimulationInput::SpawnSource &source : std::as_const(sources)) {
        if (source.spawner.hasExplicitColor)
            usedHues.insert(source.spawner.color.hslHue());
    }
    QHash<QString, QColor> colorByFaction;
    for (SimulationInput::SpawnSource &source : sources) {
        Spawner &spawner = source.spawner;
        if (spawner.hasExplicitColor || spawner.color.hslHue() < 0)
            continue;
        if (!colorByFaction.contains(spawner.faction)) {
            int hue = spawner.color.hslHue();
            const auto isSimilarHue = [&](int otherHue) {
                return otherHue >= 0
                       && (hue - otherHue + 360 + minHueDistance) % 360 < 2 * minHueDistance;
            };
            for (int attempt = 0; attempt < 12 && std::ranges::any_of(usedHues, isSimilarHue);
                 ++attempt)
                hue = (hue + 150) % 360;
            usedHues.insert(hue);
            colorByFaction[spawner.faction] =
                QColor::fromHsl(hue, spawner.color.hslSaturation(), spawner.color.lightness())
                    .rgb();
        }
        spawner.color = colorByFaction[spawner.faction];
    }
}

// Returns the walkable cells whose centers lie in the shape of `object`. If there are none, returns
// all walkable cells in its bounds.
QList<QPoint> findWalkableCellsInShape(const Object &object, const Grid<Footing> &footing)
{
    const QTransform toLocal = object.getTransform().inverted();
    const QRectF area({}, object.area.size());
    const auto containsPoint = [&](QPointF point) {
        const QPointF offset = point - area.center();
        const QPointF normalizedOffset(offset.x() * 2 / area.width(),
                                       offset.y() * 2 / area.height());
        return object.shape == Shape::Ellipse
                   ? QPointF::dotProduct(normalizedOffset, normalizedOffset) <= 1
               : object.shape == Shape::Polygon
                   ? object.points.containsPoint(point, Qt::OddEvenFill)
                   : object.rotation == 0 || area.contains(point);
    };
    QList<QPoint> cellsInBounds;
    QList<QPoint> cellsInShape;
    forEachCell(object.getCellBounds(), [&](QPoint cell) {
        if (footing.at(cell) != Footing::Walkable)
            return;
        cellsInBounds.append(cell);
        if (containsPoint(toLocal.map(toCellCenter(cell).toPointF())))
            cellsInShape.append(cell);
    });
    return cellsInShape.isEmpty() ? cellsInBounds : cellsInShape;
}

void addSources(SimulationInput &input, const Level &level)
{
    const auto reportError = [&](const Error &error) { input.error = input.error.value_or(error); };
    qint64 totalAgentCount = 0;
    QSet<QString> factions;
    for (const Object *object : level.objects.getAll()) {
        if (object->type == ObjectType::player)
            input.players.append({object->id, Vector2(object->area.center())});
        if (!spawnsAgents(*object))
            continue;
        const Result<Spawner> spawner = parseSpawner(*object);
        if (!spawner) {
            reportError(addObjectContext(*object, spawner.error()));
            continue;
        }
        totalAgentCount += qint64(spawner->agentCount) * spawner->waveCount;
        factions.insert(spawner->faction);
        if (totalAgentCount > maxAgents) {
            reportError(
                {Tr::tr(
                     "A level can have at most %L1 agents, counting every wave, got at least %L2.")
                     .arg(maxAgents)
                     .arg(totalAgentCount)});
            return;
        }
        if (factions.size() > maxFactions) {
            reportError(
                {Tr::tr("The number of factions exceeds the maximum of %1.").arg(maxFactions)});
            return;
        }
        const auto cells = findSpawnCells(*object, spawner->agentCount, level, input.footing);
        if (!cells)
            reportError(addObjectContext(*object, cells.error()));
        input.sources.append({*spawner, cells ? *cells : QList<QPoint>()});
    }
    if (input.sources.isEmpty())
        reportError(
            {Tr::tr("This level has no spawner and no monster, so there is nobody to play.")});
}

} // namespace

Result<QList<QPoint>> findSpawnCells(const Object &object, int agentCount, const Level &level,
                                     const Grid<Footing> &footing)
{
    QList<QPoint> cells = findWalkableCellsInShape(object, footing);
    if (cells.isEmpty())
        return Error{Tr::tr("The object covers no walkable cell. Move it onto the floor.")};
    if (cells.size() * agentsPerCell >= agentCount)
        return cells;

    const Room *room = level.findRoomAt(cells[cells.size() / 2]);
    CellSet visitedCells(cells);
    for (qsizetype i = 0; i < cells.size() && cells.size() * agentsPerCell < agentCount; ++i) {
        for (const QPoint offset : sideOffsets) {
            const QPoint cell = cells[i] + offset;
            if (footing.at(cell) == Footing::Walkable && !visitedCells.contains(cell)
                && (!room || !room->isMain() || room->hasFloorAt(cell))) {
                visitedCells.add(makeCellRect(cell));
                cells.append(cell);
            }
        }
    }
    if (cells.size() * agentsPerCell < agentCount) {
        return Error{Tr::tr("The spawner has %1 agents, but its room holds %2, at %3 per cell. "
                            "Lower the count or enlarge the room.")
                         .arg(agentCount)
                         .arg(cells.size() * agentsPerCell)
                         .arg(agentsPerCell)};
    }
    return cells;
}

SimulationInput makeSimulationInput(const Scene &scene, const SimulationInput &previousInput)
{
    if (const qsizetype chunkCount = scene.getFooting().getChunkRects().size();
        chunkCount > NavigationMesh::maxChunks) {
        SimulationInput input = previousInput;
        input.error = {Tr::tr("The level is too large to simulate. Its ground can occupy at most "
                              "%L1 blocks of %2 × %2 cells, got %L3.")
                           .arg(NavigationMesh::maxChunks)
                           .arg(chunkSize)
                           .arg(chunkCount)};
        return input;
    }
    SimulationInput input{
        .footing = blockLockedCells(scene.getFooting(), findLockedCells(scene.getLevel())),
        .navigationMesh = previousInput.navigationMesh};
    input.portals = findPortalCellPairs(scene.getLevel(), input.footing);
    if (!input.navigationMesh || input.footing != previousInput.footing
        || input.portals != previousInput.portals)
        input.navigationMesh = std::make_shared<NavigationMesh>(input.footing, input.portals);
    addSources(input, scene.getLevel());
    separateFactionHues(input.sources);
    return input;
}

} // namespace keepsmith::model::simulation
