#include "model/edits/regeneration/internal/GeneratorOutput.h"

#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/level/Composition.h"
#include "model/level/LevelDiff.h"

namespace keepsmith::model {

namespace {

class OutputRemover {
public:
    OutputRemover(const Level &level, QString generator, QRect region,
                  const RetainedContent &retained)
        : m_originalLevel(level)
        , m_level(level)
        , m_generator(std::move(generator))
        , m_region(region)
        , m_retained(retained)
    {
    }

    Level removeOutput()
    {
        const std::set<RoomId> removableRooms = findRemovableRooms();
        removeObjects(removableRooms);
        unlockDoors();
        removeRooms(removableRooms);
        removeCells();
        handleRemovedGround();
        return m_level;
    }

private:
    bool isFromGenerator(RunId origin) const
    {
        return origin && m_originalLevel.findRun(origin)->generator == m_generator;
    }

    std::set<RoomId> findRemovableRooms() const
    {
        std::set<RoomId> removableRooms;
        for (const Room *room : m_originalLevel.rooms.findIntersecting(m_region)) {
            if (isFromGenerator(room->origin) && !room->isLocked
                && m_region.contains(room->getBounds())
                && std::ranges::all_of(
                    m_originalLevel.getCorridors(*room),
                    [&](const Corridor *corridor) { return isFromGenerator(corridor->origin); })) {
                removableRooms.insert(room->id);
            }
        }
        for (const ObjectId id : m_retained.objects)
            removableRooms.erase(m_originalLevel.objects[id].room);
        for (const QRect area : m_retained.floor.toRects()) {
            for (const Room *room : m_originalLevel.rooms.findIntersecting(area))
                removableRooms.erase(room->id);
            for (const Corridor *corridor : m_originalLevel.corridors.findIntersecting(area)) {
                removableRooms.erase(corridor->from.room);
                removableRooms.erase(corridor->to.room);
            }
        }
        return removableRooms;
    }

    void removeObjects(const std::set<RoomId> &removableRooms)
    {
        for (const Object *object :
             m_originalLevel.objects.findIntersecting(expandRect(m_region & maxLevelBounds, 1))) {
            const Room *room = m_originalLevel.rooms.find(object->room);
            // Like a corridor, an unlocked door into a protected room is not protected with the
            // room.
            const std::optional<Door> door = object->toDoor();
            const bool isUnlockedDoor = door && door->state != DoorState::Locked;
            const bool isBoundToRoom =
                room
                && (isFromGenerator(room->origin)
                    || (m_retained.protectedRooms.contains(room->id) && !isUnlockedDoor));
            if ((object->origin && removableRooms.contains(object->room))
                || (isFromGenerator(object->origin) && !isBoundToRoom
                    && m_region.contains(object->getCellBounds())))
                removeUnlessRetained(object->id);
        }
    }

    void removeUnlessRetained(ObjectId id)
    {
        if (!m_retained.objects.contains(id))
            m_level.objects.remove(id);
    }

    void unlockDoors()
    {
        for (const Corridor *originalCorridor :
             m_originalLevel.corridors.findIntersecting(m_region)) {
            Corridor corridor = *originalCorridor;
            const auto unlockDoor = [&](CorridorEnd &end, QPoint cell) {
                if (isFromGenerator(end.door.origin)
                    && !m_retained.protectedRooms.contains(end.room)
                    && !m_retained.keys.contains(end.door.key) && m_region.contains(cell))
                    end.door = {.width = end.door.width};
            };
            unlockDoor(corridor.from, originalCorridor->route.first());
            unlockDoor(corridor.to, originalCorridor->route.last());
            if (corridor != *originalCorridor)
                m_level.corridors.insertOrReplace(corridor);
        }
    }

    // A disposable passage is removed only if no remaining corridor crosses it.
    void removeRooms(const std::set<RoomId> &removableRooms)
    {
        const Level snapshot = m_level;
        std::set<CorridorId> removedCorridors;
        for (const RoomId id : removableRooms) {
            for (const Corridor *corridor : snapshot.getCorridors(snapshot.rooms[id]))
                removedCorridors.insert(corridor->id);
            if (!isDisposablePassage(snapshot, snapshot.rooms[id]))
                replaceRoom(m_level, id, std::nullopt);
        }
        for (const CorridorId id : removedCorridors)
            m_level.corridors.remove(id);
        for (const CorridorId id : removedCorridors)
            removeOrphanedPassages(m_level, snapshot.corridors[id]);
        for (const RoomId id : removableRooms) {
            if (const Room *passage = m_level.rooms.find(id);
                passage && !isCrossedByCorridor(m_level, *passage))
                m_level.rooms.remove(id);
        }
    }

    void removeCells()
    {
        for (GeneratorRun &run : m_level.runs) {
            if (!isFromGenerator(run.id))
                continue;
            for (auto [layer, cells] : run.cells.asKeyValueRange()) {
                const Grid<Cell> originalCells = cells;
                for (const QRect chunk : originalCells.getChunkRects(m_region))
                    cells.fill(chunk & m_region, {});
                const LayerKind kind = m_originalLevel.findLayer(layer)->kind;
                if (kind != LayerKind::Plants) {
                    for (const QRect area : m_retained.floor.toRects())
                        cells.write(originalCells.read(area));
                }
                if (isGroundLayer(kind))
                    continue;
                for (const RoomId id : m_retained.protectedRooms) {
                    for (const QRect floorRect : m_originalLevel.rooms[id].getFloorRects())
                        cells.write(originalCells.read(floorRect));
                }
            }
        }
    }

    // Handles content whose ground was removed. Manually painted roads and plants keep their ground
    // as terrain. Generated roads, plants and objects outside rooms are removed.
    void handleRemovedGround()
    {
        Level levelWithoutObjects = m_level;
        // A door object creates its own floor, which would conceal that the ground was removed.
        const EntityStore<Object> objects = std::exchange(levelWithoutObjects.objects, {});
        const auto isOverlay = [&](LayerId id) {
            return !isGroundLayer(levelWithoutObjects.findLayer(id)->kind);
        };
        const auto hasOverlays = [&](const GeneratorRun &run) {
            return std::ranges::any_of(run.cells.keys(), isOverlay);
        };
        if (objects.isEmpty() && std::ranges::none_of(levelWithoutObjects.runs, hasOverlays)
            && std::ranges::all_of(levelWithoutObjects.layers, &Paint::isEmpty, &Layer::paint))
            return;

        const LayerId floorLayer = levelWithoutObjects.getLayer(LayerKind::Floor).id;
        for (const QRect area :
             mergeAreasByChunk(findChangedAreas(m_originalLevel, levelWithoutObjects))) {
            const Patch<Cell> oldGround =
                composeBeneathPaint(m_originalLevel, *m_originalLevel.findLayer(floorLayer), area);
            const Patch<Cell> newGround = composeBeneathPaint(
                levelWithoutObjects, *levelWithoutObjects.findLayer(floorLayer), area);
            const auto isGroundRemoved = [&](QPoint cell) {
                return area.contains(cell) && newGround[cell] == Cell()
                       && oldGround[cell] != Cell();
            };
            for (const Layer &layer : levelWithoutObjects.layers) {
                if (!isOverlay(layer.id))
                    continue;
                layer.paint.cells.forEachIn(area, [&](QPoint cell, Cell value) {
                    const Material groundMaterial = oldGround[cell].material;
                    if (isGroundRemoved(cell) && value.material != Material::Erased
                        && groundMaterial != Material::Wall)
                        m_level.findLayer(floorLayer)
                            ->terrain.set(cell, {groundMaterial > Material::LockedDoor
                                                     ? groundMaterial
                                                     : Material::Floor});
                });
                for (const GeneratorRun &run : levelWithoutObjects.runs) {
                    run.cells.value(layer.id).forEachIn(area, [&](QPoint cell, Cell) {
                        if (newGround[cell] == Cell())
                            m_level.findRun(run.id)->cells[layer.id].set(cell, {});
                    });
                }
            }
            for (const Object *object : objects.findIntersecting(area)) {
                if (object->origin && !object->room
                    && isGroundRemoved(getCenterCell(object->getCellBounds())))
                    removeUnlessRetained(object->id);
            }
        }
    }

    const Level m_originalLevel;
    Level m_level;
    QString m_generator;
    QRect m_region;
    const RetainedContent &m_retained;
};

} // namespace

Level removeGeneratorOutput(const Level &level, const QString &generator, QRect region,
                            const RetainedContent &retained)
{
    if (!findBy(level.runs, &GeneratorRun::generator, generator))
        return level;
    return OutputRemover(level, generator, region, retained).removeOutput();
}

} // namespace keepsmith::model
