#include "editor/tools/selection/HitTesting.h"

#include "editor/rendering/LevelOverlays.h"
#include "editor/rendering/ObjectRendering.h"
#include "model/edits/rooms/RoomEdits.h"
#include "model/level/Doorways.h"

#include <QPainterPath>

namespace keepsmith::editor {

namespace {

bool isObjectHit(const Level &level, const Object &object, const PointerState &pointer)
{
    const QPainterPath outline = pointer.renderContext.getObjectOutline(level, object);
    QPainterPathStroker stroker;
    stroker.setWidth(2 * pointer.hitRadius);
    return (object.shape != Shape::Polyline && outline.contains(pointer.position))
           || stroker.createStroke(outline).contains(pointer.position);
}

// Returns the smallest editable object under `pointer`, so that a large object never hides those
// inside it. Of objects with the same area, returns the one that is drawn last.
const Object *findObjectAt(const Level &level, const PointerState &pointer)
{
    auto objects = pointer.renderContext.findObjectsIn(
        level, expandRect(makeCellRect(pointer.getCell()), int(pointer.hitRadius)));
    std::erase_if(objects, [&](const Object *object) {
        const Layer &layer = *level.findLayer(object->layer);
        return !level.isVisible(layer) || level.isLocked(layer)
               || !isObjectHit(level, *object, pointer);
    });
    const auto getArea = [](const Object *object) {
        return object->area.width() * object->area.height();
    };
    const Object *pickedObject = nullptr;
    for (const Layer &layer : level.layers) {
        for (const Object *object : sortInDrawOrder(objects, layer, pointer.renderContext)) {
            if (!pickedObject || getArea(object) <= getArea(pickedObject))
                pickedObject = object;
        }
    }
    return pickedObject;
}

int getDistanceToCorridor(const Corridor &corridor, QPoint cell)
{
    int minDistance = std::numeric_limits<int>::max();
    for (const QRect segment : getRouteSegments(corridor.route))
        minDistance = std::min(minDistance, (clampToRect(cell, segment) - cell).manhattanLength());
    return minDistance;
}

void addEdgeHandles(QList<Handle> &handles, const QRectF &area, double hitRadius)
{
    // The handles of a small entity are spread out, so that it can still be seen and dragged.
    const QSizeF size = area.size().expandedTo(QSizeF(4, 4) * hitRadius);
    forEachCell({-1, -1, 3, 3}, [&](QPoint side) {
        if (!side.isNull())
            handles.append(
                {Handle::Kind::Edge,
                 area.center() + QPointF(side.x() * size.width(), side.y() * size.height()) / 2,
                 side});
    });
}

} // namespace

EntitySelection findEntityAt(const Level &level, const PointerState &pointer)
{
    if (const Object *object = findObjectAt(level, pointer))
        return {.objects = {object->id}};

    const QPoint cell = pointer.getCell();
    const Room *room = level.findRoomAt(cell);
    const auto corridors = level.corridors.findIntersecting(makeCellRect(cell));
    for (const Corridor *corridor : corridors) {
        if (std::ranges::any_of(getDoorways(level, *corridor), [&](const Doorway &doorway) {
                return doorway.cells.contains(cell);
            }))
            return {.corridors = {corridor->id}};
    }
    if (!corridors.empty() && !(room && room->isMain()))
        return {.corridors = {std::ranges::min(corridors, {}, [&](const Corridor *corridor) {
                                  return getDistanceToCorridor(*corridor, cell);
                              })->id}};
    return room ? EntitySelection{{room->id}} : EntitySelection();
}

QList<Handle> getHandles(const Level &level, const EntitySelection &entities, double hitRadius)
{
    QList<Handle> handles;
    if (entities.size() > 16)
        return handles; // So many handles would obscure the entities.
    for (const RoomId id : entities.rooms)
        addEdgeHandles(handles, level.rooms[id].getBounds(), hitRadius);
    for (const CorridorId id : entities.corridors) {
        const QList<QPoint> &waypoints = level.corridors[id].waypoints;
        for (int i = 0; i < waypoints.size(); ++i)
            handles.append({.kind = Handle::Kind::Waypoint,
                            .position = getCellCenter(waypoints[i]),
                            .corridor = id,
                            .index = i});
    }
    for (const ObjectId id : entities.objects) {
        const Object &object = level.objects[id];
        for (int i = 0; i < object.points.size(); ++i)
            handles.append({.kind = Handle::Kind::Corner,
                            .position = object.getTransform().map(object.points[i]),
                            .object = id,
                            .index = i});
        if (hasResizeHandles(object))
            addEdgeHandles(handles, object.area, hitRadius);
    }
    return handles;
}

std::optional<Handle> findHandleAt(const Level &level, const EntitySelection &entities,
                                   const PointerState &pointer)
{
    const QList<Handle> handles = getHandles(level, entities, pointer.hitRadius);
    const auto getDistance = [&](const Handle &handle) {
        return QLineF(handle.position, pointer.position).length();
    };
    const auto nearest = std::ranges::min_element(handles, {}, getDistance);
    return nearest != handles.end() && getDistance(*nearest) <= pointer.hitRadius * 1.2
               ? std::optional(*nearest)
               : std::nullopt;
}

bool hasResizeHandles(const Object &object)
{
    const bool isMarker = object.needsFloor() && object.type != ObjectType::spawner;
    return object.points.isEmpty() && object.shape != Shape::Point && object.rotation == 0
           && !isMarker;
}

void paintEntityOutlines(Overlay &overlay, const Project &project, const Level &level,
                         const EntitySelection &entities, QColor color)
{
    for (const RoomId id : entities.rooms) {
        if (level.rooms[id].getBounds().intersects(overlay.getVisibleCells()))
            overlay.drawOutline(getFloorCells(level.rooms[id]), color, 0.08);
    }
    for (const CorridorId id : entities.corridors)
        overlay.drawPolyline(getCenterLine(level.corridors[id]), color);
    for (const ObjectId id : entities.objects) {
        const Object &object = level.objects[id];
        overlay.drawOutline(overlay.getRenderContext().getObjectOutline(level, object), color);
        if (const Object *linkedPortal = project.findLinkedPortal(level, object);
            linkedPortal && object.linkedPortal.level == level.id)
            overlay.drawPolyline({{object.area.center(), linkedPortal->area.center()}}, color,
                                 Qt::DashLine);
    }
}

} // namespace keepsmith::editor
