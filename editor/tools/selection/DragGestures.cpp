#include "editor/tools/selection/DragGestures.h"

#include "editor/document/SelectionCommands.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/edits/rooms/CorridorEdits.h"
#include "model/edits/rooms/RoomEdits.h"

namespace keepsmith::editor {

namespace {

// Previews a function of the original level and the pointer, once the pointer has moved beyond the
// drag threshold.
class EditDrag final : public Gesture {
public:
    using EditFunction = std::function<Result<Level>(const Level &, const PointerState &)>;

    EditDrag(Document &document, const QString &name, const PointerState &pressPointer,
             EditFunction applyDrag, std::optional<EntitySelection> clickedEntities = {})
        : m_document(document)
        , m_transaction(document.beginEdit(name))
        , m_pressPointer(pressPointer)
        , m_applyDrag(std::move(applyDrag))
        , m_clickedEntities(std::move(clickedEntities))
    {
    }

    void move(const PointerState &pointer) override
    {
        m_hasMoved = m_hasMoved
                     || QLineF(m_pressPointer.position, pointer.position).length()
                            > m_pressPointer.hitRadius * 0.6;
        if (m_hasMoved)
            m_transaction.preview(m_applyDrag(m_transaction.getOriginalLevel(), pointer));
    }

    void finish() override
    {
        m_transaction.commit();
        if (!m_hasMoved && m_clickedEntities)
            m_document.setSelection(*m_clickedEntities);
    }

    void paint(Overlay &overlay) const override
    {
        if (const EntitySelection &entities = m_document.getSelection();
            m_hasMoved && !m_clickedEntities && entities.corridors.empty())
            overlay.drawSizeLabel(entities.getBounds(m_document.getLevel()));
    }

private:
    Document &m_document;
    EditTransaction m_transaction;
    PointerState m_pressPointer;
    EditFunction m_applyDrag;
    std::optional<EntitySelection> m_clickedEntities;
    bool m_hasMoved = false;
};

class EntityMarqueeDrag final : public Gesture {
public:
    EntityMarqueeDrag(Document &document, const PointerState &pressPointer)
        : m_document(document)
        , m_pressPointer(pressPointer)
    {
    }

    void move(const PointerState &pointer) override
    {
        m_area = QRectF(m_pressPointer.position, pointer.position).normalized();
    }

    void finish() override
    {
        EntitySelection entities =
            m_pressPointer.hasShift() ? m_document.getSelection() : EntitySelection();
        if (!m_area.isEmpty())
            entities.add(findSelectableEntities(m_document.getLevel(),
                                                getCoveredCells(m_area) & maxLevelBounds));
        m_document.setSelection(entities);
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(m_area, Overlay::accentColor, 0.12, Qt::DashLine);
    }

private:
    Document &m_document;
    PointerState m_pressPointer;
    QRectF m_area;
};

// Moves the `sides` of `area` by `delta`, keeping each changed dimension between `minSize` and
// `maxSize`. See Handle::side for the encoding of `sides`.
QRectF moveRectSides(QRectF area, QPoint sides, QPointF delta, double minSize, double maxSize)
{
    if (sides.x() != 0) {
        const double width = std::clamp(area.width() + sides.x() * delta.x(), minSize, maxSize);
        sides.x() > 0 ? area.setWidth(width) : area.setLeft(area.right() - width);
    }
    if (sides.y() != 0) {
        const double height = std::clamp(area.height() + sides.y() * delta.y(), minSize, maxSize);
        sides.y() > 0 ? area.setHeight(height) : area.setTop(area.bottom() - height);
    }
    return area;
}

// Moves the same `sides` of every selected room and object by the same `delta`.
Result<Level> resizeEntities(const Level &originalLevel, const EntitySelection &entities,
                             QPoint sides, QPointF delta, bool isUnsnapped)
{
    Result<Level> level = originalLevel;
    for (const RoomId id : entities.rooms) {
        const Room &room = originalLevel.rooms[id];
        const QRect bounds =
            moveRectSides(room.getBounds(), sides, delta.toPoint(), 1, maxRoomSize).toRect();
        if (level && level->rooms.find(id))
            level = reshapeRoom(*std::move(level), id, stretchFloor(room, bounds));
    }
    for (const ObjectId id : entities.objects) {
        if (!level || !hasResizeHandles(originalLevel.objects[id]))
            continue;
        Object object = level->objects[id];
        object.resize(moveRectSides(object.area, sides, isUnsnapped ? delta : delta.toPoint(),
                                    isUnsnapped ? 0.25 : 1, maxObjectSize));
        level = updateObject(*std::move(level), object);
    }
    return level;
}

Result<Level> moveObjectVertex(const Level &level, const Handle &handle, QPointF position)
{
    Object object = level.objects[handle.object];
    QPolygonF outline = object.getTransform().map(object.points);
    outline[handle.index] = position;
    object.rotation = 0;
    object.setOutline(outline);
    return updateObject(level, object);
}

} // namespace

std::unique_ptr<Gesture> beginSelectionDrag(Document &document, const PointerState &pressPointer,
                                            const EntitySelection &clickedEntities)
{
    const EntitySelection entities = document.getSelection();
    const auto applyDrag = [=](const Level &level, const PointerState &pointer) -> Result<Level> {
        QPoint delta = (pointer.position - pressPointer.position).toPoint();
        if (pointer.hasShift())
            (std::abs(delta.x()) < std::abs(delta.y()) ? delta.rx() : delta.ry()) = 0;
        return moveEntities(
            level, entities,
            findNearestFit(level, level, entities.rooms, GridTransform::makeTranslation(delta)));
    };
    const QString name = entities.rooms.empty()
                             ? Tr::tr("Move object(s)", nullptr, int(entities.objects.size()))
                             : Tr::tr("Move room(s)", nullptr, int(entities.rooms.size()));
    return std::make_unique<EditDrag>(document, name, pressPointer, applyDrag, clickedEntities);
}

std::unique_ptr<Gesture> beginHandleDrag(Document &document, const PointerState &pressPointer,
                                         const Handle &handle)
{
    const EntitySelection entities = document.getSelection();
    const auto applyDrag = [=](const Level &level, const PointerState &pointer) {
        if (handle.kind == Handle::Kind::Edge)
            return resizeEntities(level, entities, handle.side,
                                  pointer.position - pressPointer.position, pointer.hasControl());
        if (handle.kind == Handle::Kind::Corner)
            return moveObjectVertex(level, handle, pointer.getSnappedPosition());
        Corridor corridor = level.corridors[handle.corridor];
        corridor.waypoints[handle.index] = pointer.getCell();
        return updateCorridor(level, corridor);
    };
    const QString name =
        handle.kind == Handle::Kind::Waypoint ? Tr::tr("Bend corridor") : Tr::tr("Resize");
    return std::make_unique<EditDrag>(document, name, pressPointer, applyDrag);
}

std::unique_ptr<Gesture> beginCorridorDrag(Document &document, const PointerState &pressPointer,
                                           CorridorId id)
{
    const auto applyDrag = [=](const Level &level, const PointerState &pointer) {
        Corridor corridor = level.corridors[id];
        corridor.waypoints.insert(findWaypointInsertionIndex(corridor, pressPointer.getCell()),
                                  pointer.getCell());
        return updateCorridor(level, corridor);
    };
    return std::make_unique<EditDrag>(document, Tr::tr("Bend corridor"), pressPointer, applyDrag);
}

std::unique_ptr<Gesture> beginMarqueeDrag(Document &document, const PointerState &pressPointer)
{
    return std::make_unique<EntityMarqueeDrag>(document, pressPointer);
}

} // namespace keepsmith::editor
