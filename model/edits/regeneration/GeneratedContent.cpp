#include "model/edits/regeneration/GeneratedContent.h"

#include "model/edits/regeneration/internal/GeneratorOutput.h"
#include "model/edits/regeneration/internal/LockRetention.h"
#include "model/level/Zones.h"

namespace keepsmith::model {

namespace {

std::set<RoomId> findLockedRooms(const Level &level)
{
    std::set<RoomId> lockedRooms;
    for (const Room *room : level.rooms.getAll()) {
        if (room->isLocked)
            lockedRooms.insert(room->id);
    }
    return lockedRooms;
}

// Returns the cells into which a corridor of `remainder` has widened because the wall of a room of
// `level` was removed. These cells can connect two regions that the wall separated.
CellSet findWidenedCorridorCells(const Level &level, const Level &remainder)
{
    CellSet cells;
    for (const Room *room : level.rooms.findDifferences(remainder.rooms)) {
        const QRect area = expandRect(room->getBounds(), 1);
        if (!room->isMain() || remainder.corridors.findIntersecting(area).empty())
            continue;
        const Patch<Zone> previousZones = computeZones(level, area);
        const Patch<Zone> zones = computeZones(remainder, area);
        forEachCell(area, [&](QPoint cell) {
            if (previousZones[cell] == Zone::Ring && zones[cell] == Zone::Corridor)
                cells.add(makeCellRect(cell));
        });
    }
    return cells;
}

} // namespace

std::set<RoomId> findProtectedRooms(const Level &level)
{
    const Layer &floorLayer = level.getLayer(LayerKind::Floor);
    bool hasOtherFloor = !floorLayer.terrain.isEmpty() && level.corridors.isEmpty();
    for (const GeneratorRun &run : level.runs)
        hasOtherFloor |= !run.cells.value(floorLayer.id).isEmpty();
    for (const Room *room : level.rooms.getAll())
        hasOtherFloor |= room->isMain() && !room->isLocked;
    return hasOtherFloor ? findLockedRooms(level) : std::set<RoomId>();
}

RemovalResult removeGeneratedContent(const Level &level, const Theme &theme,
                                     const RemovalScope &scope)
{
    const auto isInScope = [&](const GeneratorRun &run) {
        return scope.generators.contains(run.generator);
    };
    if (std::ranges::none_of(level.runs, isInScope))
        return {level};

    RetainedContent retained{scope.precedesLayout ? findLockedRooms(level)
                                                  : findProtectedRooms(level)};
    LockRetention retention(level, theme, scope, retained.protectedRooms);
    const std::vector<LockedCell> lockedCells = findLockedCells(level);
    std::vector<DependencyGroup> removableGroups = findDependencyGroups(level);
    // Retained content can include members of further locks, so this iterates to a fixed point.
    for (RemovalResult removal;;) {
        removal.level = level;
        for (const QString &generator : scope.generators)
            removal.level = removeGeneratorOutput(removal.level, generator, scope.region, retained);

        const std::vector<DependencyGroup> requiredGroups =
            retention.takeRequiredGroups(removableGroups, removal.level);
        for (const DependencyGroup &group : requiredGroups) {
            retained.objects.insert_range(group.objects);
            if (group.key)
                retained.keys.insert(*group.key);
            if (group.key && group.countMembersIn(removal.level) < group.size())
                removal.retainedKeys.append(*group.key);
        }
        const CellSet previousFloor = retained.floor;
        for (const LockedCell &lockedCell : findLockedCells(removal.level))
            retained.floor.add(expandRect(makeCellRect(lockedCell.cell), 1));
        for (const LockedCell &lockedCell : lockedCells) {
            const auto isRetained = [&](const QString &key) { return retained.keys.contains(key); };
            if (std::ranges::any_of(lockedCell.keys, isRetained))
                retained.floor.add(expandRect(makeCellRect(lockedCell.cell), 1));
        }
        if (!retained.floor.isEmpty())
            retained.floor.add(findWidenedCorridorCells(level, removal.level));
        if (requiredGroups.empty() && retained.floor == previousFloor) {
            removal.level = removeEmptyRuns(std::move(removal.level));
            return removal;
        }
    }
}

Level removeEmptyRuns(Level level)
{
    std::set<RunId> usedRuns;
    for (const Room *room : level.rooms.getAll())
        usedRuns.insert(room->origin);
    for (const Corridor *corridor : level.corridors.getAll())
        usedRuns.insert({corridor->origin, corridor->from.door.origin, corridor->to.door.origin});
    for (const Object *object : level.objects.getAll())
        usedRuns.insert(object->origin);
    for (GeneratorRun &run : level.runs)
        run.cells.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
    level.runs.removeIf(
        [&](const GeneratorRun &run) { return run.cells.isEmpty() && !usedRuns.contains(run.id); });
    return level;
}

} // namespace keepsmith::model
