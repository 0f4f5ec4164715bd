#include "model/edits/objects/ObjectEdits.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/MapBounds.h"
#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/simulation/Spawner.h"

namespace keepsmith::model {

namespace {

Status checkObject(const Level &level, const Object &object)
{
    if (const Status status = checkObjectShape(object); !status)
        return Error{Tr::tr("Invalid object: %1").arg(status.error().message)};
    if (!object.isWithinLimits())
        return makeOutOfBoundsError(computeRotatedBounds(object));
    if (const Status status = checkObjectLayer(level, object); !status)
        return Error{Tr::tr("Invalid object: %1").arg(status.error().message)};
    if (object.type == ObjectType::spawner && object.tiled.isEmpty()) {
        if (const Result<simulation::Spawner> spawner = simulation::parseSpawner(object); !spawner)
            return Error{Tr::tr("Invalid spawner: %1").arg(spawner.error().message)};
    }
    return {};
}

Properties getDefaultObjectProperties(const QString &type)
{
    if (type == ObjectType::spawner)
        return {{"faction", QString("red")}, {"count", 10}};
    if (type == ObjectType::key)
        return {{"key", QString("gold")}};
    return {};
}

Result<Level> storeObject(Level level, Object object)
{
    // Imported objects get no default properties, because the map's own game defines their types.
    Properties properties =
        object.tiled.isEmpty() ? getDefaultObjectProperties(object.type) : Properties();
    properties.insert(object.properties);
    object.properties = properties;
    if (const Status status = checkObject(level, object); !status)
        return status.error();

    lockRoom(level, object.room);
    object.room = findOwnerRoom(level, object.getCellBounds());
    object.origin = {};
    lockRoom(level, object.room);
    // Objects may lie outside an imported map. A door needs one more cell for its adjacent walls.
    if (!level.source.isForeign || object.toDoor())
        expandBounds(level, expandRect(object.getCellBounds(), object.toDoor() ? 1 : 0));
    level.objects.insertOrReplace(std::move(object));
    return level;
}

} // namespace

Object makeObject(const QString &type, const QRectF &area)
{
    return {.type = type, .area = area, .properties = getDefaultObjectProperties(type)};
}

Result<Level> addObject(Level level, Object object)
{
    object.id = level.allocateId<Object>();
    object.room = {};
    if (!object.layer)
        object.layer = level.getLayer(LayerKind::Objects).id;
    return storeObject(std::move(level), std::move(object));
}

Result<Level> updateObject(Level level, Object object)
{
    if (object == level.objects[object.id])
        return level;
    return storeObject(std::move(level), std::move(object));
}

Result<Project> linkPortals(Project project, ObjectReference firstPortal,
                            ObjectReference secondPortal)
{
    for (const auto &[source, target] :
         {std::pair(firstPortal, secondPortal), std::pair(secondPortal, firstPortal)}) {
        const Level *level = project.findLevel(source.level);
        const Object *object = level ? level->objects.find(source.object) : nullptr;
        if (!object) {
            return Error{Tr::tr("Cannot link object %1: it does not exist in level %2.")
                             .arg(source.object.value)
                             .arg(source.level.value)};
        }
        if (object->type != ObjectType::portal) {
            return Error{Tr::tr("Cannot link object %1: its type must be “portal”, got “%2”.")
                             .arg(QString::number(source.object.value), object->type)};
        }
        if (source == target)
            return Error{Tr::tr("Cannot link portal %1 to itself.").arg(source.object.value)};
        Object portal = *object;
        portal.linkedPortal = target;
        const Result<Level> updatedLevel = updateObject(*level, portal);
        if (!updatedLevel)
            return updatedLevel.error();
        project = project.replaceLevel(*updatedLevel);
    }
    return project;
}

} // namespace keepsmith::model
