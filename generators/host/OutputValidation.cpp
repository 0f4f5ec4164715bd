#include "generators/host/OutputValidation.h"

#include "model/base/Tr.h"
#include "model/edits/rooms/RoomConstraints.h"
#include "model/validation/Integrity.h"

namespace keepsmith::generators {

namespace {

bool isProtected(const Level &, const Room &room)
{
    return !room.origin || room.isLocked;
}

bool isProtected(const Level &, const Corridor &corridor)
{
    return !corridor.origin;
}

bool isProtected(const Level &level, const Object &object)
{
    return !object.origin || (object.room && level.rooms[object.room].isLocked);
}

QString describeEntity(const Room &room)
{
    return getRoomLabel(room);
}

QString describeEntity(const Corridor &corridor)
{
    return Tr::tr("corridor %1").arg(corridor.id.value);
}

QString describeEntity(const Object &object)
{
    return Tr::tr("object %1").arg(object.id.value);
}

template <typename T>
bool isIntact(const T &kept, const T &generated, RunId)
{
    return kept == generated;
}

// A generator may lock a closed door, because its next run reverts that.
bool isIntact(const Corridor &kept, Corridor generated, RunId run)
{
    for (Door *door : {&generated.from.door, &generated.to.door}) {
        if (door->origin == run)
            *door = {.width = door->width};
    }
    return kept == generated;
}

template <typename T>
Status validateStore(const Level &generated, const Request &request, EntityStore<T> Level::*store)
{
    const EntityStore<T> &keptStore = request.kept.*store;
    for (const T *entity : keptStore.findDifferences(generated.*store)) {
        const T *keptEntity = keptStore.find(entity->id);
        const T *generatedEntity = (generated.*store).find(entity->id);
        if (!keptEntity && generatedEntity->origin != request.run)
            return Error{Tr::tr("New content must have the origin %1, got %2: %3.")
                             .arg(request.run.value)
                             .arg(generatedEntity->origin.value)
                             .arg(describeEntity(*generatedEntity))};
        if (keptEntity && isProtected(request.kept, *keptEntity)
            && !(generatedEntity && isIntact(*keptEntity, *generatedEntity, request.run)))
            return Error{Tr::tr("Locked or manually edited content was changed or removed: %1.")
                             .arg(describeEntity(*keptEntity))};
        if constexpr (std::is_same_v<T, Room>) {
            if (const Room *overlappingRoom =
                    generatedEntity ? findOverlappingRoom(generated, *generatedEntity) : nullptr)
                return Error{
                    Tr::tr("Two rooms overlap: %1 and %2.")
                        .arg(getRoomLabel(*generatedEntity), getRoomLabel(*overlappingRoom))};
        }
    }
    return {};
}

// Checks that the plants and roads of other generators' runs are unchanged in locked rooms.
Status validateLockedRoomCells(const Level &generated, const Request &request)
{
    const Level &kept = request.kept;
    for (const GeneratorRun &run : kept.runs) {
        if (run.generator == kept.findRun(request.run)->generator)
            continue;
        const GeneratorRun *generatedRun = generated.findRun(run.id);
        for (const auto [layer, cells] : run.cells.asKeyValueRange()) {
            if (isGroundLayer(kept.findLayer(layer)->kind))
                continue;
            const Grid<Cell> generatedCells =
                generatedRun ? generatedRun->cells.value(layer) : Grid<Cell>();
            for (const QRect area : cells.findDifferences(generatedCells)) {
                for (const Room *room : kept.rooms.findIntersecting(area)) {
                    const auto isChanged = [&](QRect part) {
                        return cells.read(part) != generatedCells.read(part);
                    };
                    if (room->isLocked && std::ranges::any_of(room->getFloorRects(), isChanged))
                        return Error{Tr::tr("Plants or roads were changed in a locked room: %1.")
                                         .arg(getRoomLabel(*room))};
                }
            }
        }
    }
    return {};
}

// Checks that the level's identity, theme, materials and layers are unchanged or only extended.
Status validateLevelProperties(const Level &generated, const Level &kept)
{
    const auto makeChangeError = [](const QString &property, const QString &oldValue,
                                    const QString &newValue) {
        return Error{Tr::tr("The level property “%1” was changed from “%2” to “%3”.")
                         .arg(property, oldValue, newValue)};
    };
    if (generated.id != kept.id)
        return makeChangeError("id", QString::number(kept.id.value),
                               QString::number(generated.id.value));
    if (generated.name != kept.name)
        return makeChangeError("name", kept.name, generated.name);
    if (generated.theme != kept.theme)
        return makeChangeError("theme", kept.theme, generated.theme);
    if (generated.lastId < kept.lastId)
        return makeChangeError("lastId", QString::number(kept.lastId),
                               QString::number(generated.lastId));
    if (generated.materials.size() < kept.materials.size()
        || !generated.materials.isCompatibleWith(kept.materials))
        return Error{Tr::tr("Existing materials of the level were removed or renumbered.")};
    for (const Layer &layer : kept.layers) {
        if (const Layer *generatedLayer = generated.findLayer(layer.id);
            !generatedLayer || *generatedLayer != layer)
            return Error{Tr::tr("The layer “%1” was changed or removed.").arg(layer.name)};
    }
    return {};
}

} // namespace

Status validateGeneratorOutput(const Level &generated, const Request &request,
                               const QList<Tileset> &tilesets)
{
    Status status = checkIntegrity(generated, tilesets);
    if (status)
        status = validateLevelProperties(generated, request.kept);
    if (status)
        status = validateStore(generated, request, &Level::rooms);
    if (status)
        status = validateStore(generated, request, &Level::corridors);
    if (status)
        status = validateLockedRoomCells(generated, request);
    return status ? validateStore(generated, request, &Level::objects) : status;
}

} // namespace keepsmith::generators
