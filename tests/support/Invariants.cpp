#include "tests/support/Invariants.h"

#include "model/validation/Integrity.h"
#include "model/validation/ProjectChecks.h"

namespace keepsmith::test {

namespace {

QString formatCellMessage(QPoint cell, const QString &message)
{
    return QStringLiteral("%1 at %2, %3").arg(message).arg(cell.x()).arg(cell.y());
}

QString findRoomOverlap(const Level &level)
{
    QString error;
    Grid<int> roomIdByCell;
    const auto checkCellOwner = [&](const Room *room, QPoint cell) {
        if (roomIdByCell.at(cell) != 0 && roomIdByCell.at(cell) != room->id.value)
            error = formatCellMessage(cell, "rooms overlap");
    };
    for (const Room *room : level.rooms.getAll()) {
        for (const QRect rect : room->getFloorRects()) {
            forEachCell(rect, [&](QPoint cell) { checkCellOwner(room, cell); });
            roomIdByCell.fill(rect, room->id.value);
        }
    }
    for (const Room *room : level.rooms.getAll()) {
        for (const QRect rect : room->getFootprint())
            forEachCell(rect, [&](QPoint cell) { checkCellOwner(room, cell); });
    }
    return error;
}

} // namespace

QString findBrokenInvariant(const Project &project, const Scene &scene)
{
    if (const Status integrity = checkIntegrity(project); !integrity)
        return integrity.error().message;
    const Level &level = scene.getLevel();
    for (const Layer &layer : level.layers) {
        const QRect tileBounds = scene.getTiles(layer.id).getBounds();
        if (!tileBounds.isEmpty() && !level.bounds.contains(tileBounds))
            return "tiles outside the level bounds on layer " + layer.name;
    }
    return findRoomOverlap(level);
}

QString findDungeonDefect(const Project &project, const Level &level)
{
    const Scene scene(project, level);
    QString defect = findBrokenInvariant(project.replaceLevel(level), scene);
    if (!defect.isEmpty())
        return defect;

    const Patch<Footing> footing = scene.getFooting().read(expandRect(level.bounds, 1));
    std::vector<QPoint> pendingCells;
    forEachCell(level.bounds, [&](QPoint cell) {
        if (footing[cell] != Footing::Walkable)
            return;
        pendingCells = {cell};
        forEachCell(expandRect(makeCellRect(cell), 1), [&](QPoint neighbor) {
            if (footing[neighbor] == Footing::Void)
                defect = formatCellMessage(cell, "floor is adjacent to the void");
        });
    });
    if (pendingCells.empty())
        return "the level has no walkable cell";

    Patch<Footing> unvisitedFooting = footing;
    while (!pendingCells.empty()) {
        const QPoint cell = pendingCells.back();
        pendingCells.pop_back();
        if (std::exchange(unvisitedFooting[cell], Footing::Void) != Footing::Walkable)
            continue;
        for (const QPoint offset : sideOffsets)
            pendingCells.push_back(cell + offset);
    }
    forEachCell(level.bounds, [&](QPoint cell) {
        if (unvisitedFooting[cell] == Footing::Walkable && defect.isEmpty())
            defect = formatCellMessage(cell, "unreachable floor");
    });
    return defect;
}

QString findSceneDifference(const Scene &lhs, const Scene &rhs)
{
    for (const Layer &layer : lhs.getLevel().layers) {
        const QList<QRect> differences =
            lhs.getTiles(layer.id).findDifferences(rhs.getTiles(layer.id));
        if (!differences.isEmpty())
            return formatCellMessage(differences.first().topLeft(),
                                     "tiles differ on layer " + layer.name);
    }
    if (lhs.getFooting() != rhs.getFooting())
        return "footing differs";
    // Compare by name, because two scenes may assign different indices to theme-only materials.
    const auto listMissingPatterns = [](const Scene &scene) {
        QStringList descriptions;
        scene.getMissingPatterns().forEach([&](QPoint cell, Material material) {
            descriptions.append(
                formatCellMessage(cell, scene.getPalette().getMaterialNames().getName(material)));
        });
        return descriptions;
    };
    return listMissingPatterns(lhs) == listMissingPatterns(rhs) ? "" : "missing patterns differ";
}

QList<Problem> collectProblems(const Project &project)
{
    QList<Scene> scenes;
    for (const Level &level : project.levels)
        scenes.append(Scene(project, level));
    Progress progress;
    return findProblems(project, scenes, progress);
}

} // namespace keepsmith::test
