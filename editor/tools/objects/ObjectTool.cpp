#include "editor/rendering/LevelOverlays.h"
#include "editor/tools/ToolFactories.h"
#include "editor/tools/objects/ObjectPlacement.h"
#include "model/edits/objects/ObjectEdits.h"

namespace keepsmith::editor {

namespace {

// Adds an object. A click adds the prototype unchanged. A drag sets its size or, for a marker, its
// position.
class ObjectDrag final : public Gesture {
public:
    ObjectDrag(Document &document, Object prototype, QPoint anchor)
        : m_document(document)
        , m_transaction(document.beginEdit(
              prototype.type == ObjectType::spawner ? Tr::tr("Add spawner") : Tr::tr("Add object")))
        , m_object(std::move(prototype))
        , m_anchor(anchor)
    {
    }

    void move(const PointerState &pointer) override
    {
        if (m_object.shape == Shape::Point)
            m_object.area.moveTopLeft(pointer.getSnappedPosition());
        else if (!isSizedByDrag())
            m_object.area = makeCellRect(pointer.getCell());
        else if (pointer.getCell() != m_anchor || m_object.shape != Shape::Text)
            m_object.area = getDraggedArea(m_anchor, pointer, maxObjectSize, pointer.hasShift());
        m_transaction.preview(placeObject(m_transaction.getOriginalLevel(),
                                          m_document.getCurrentLayer().id, m_object));
    }

    void finish() override
    {
        if (m_document.getLevel() != m_transaction.getOriginalLevel())
            selectNewObject(m_document);
        m_transaction.commit();
    }

    void paint(Overlay &overlay) const override
    {
        if (isSizedByDrag() && m_object.shape != Shape::Point)
            overlay.drawSizeLabel(m_object.getCellBounds());
    }

private:
    bool isSizedByDrag() const
    {
        return m_object.type.isEmpty() || m_object.type == ObjectType::spawner;
    }

    Document &m_document;
    EditTransaction m_transaction;
    Object m_object;
    QPoint m_anchor;
};

class ObjectTool final : public Tool {
public:
    ObjectTool(Toolbox &toolbox, ToolId toolId) : Tool(toolbox), m_toolId(toolId) {}

    QString getHint() const override
    {
        if (m_toolId == ToolId::Spawner)
            return Tr::tr("Drag out a spawner's area, then set it up in Properties.");
        if (drawsOutline())
            return Tr::tr("Click each corner. Double-click, right-click or Enter finishes. Ctrl "
                          "places freely.");
        return getObjectType().isEmpty() && getShape() != Shape::Point
                   ? Tr::tr("Drag to draw the object.")
                   : Tr::tr("Click to place the object.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        if (drawsOutline()) {
            if (m_points.isEmpty() || m_points.last() != pointer.getSnappedPosition())
                m_points.append(pointer.getSnappedPosition());
            return nullptr;
        }
        if (getShape() == Shape::Tile && !getOptions().getFirstTile()) {
            emit getDocument().editRejected(Tr::tr("Choose a tile in the Tiles panel first."));
            return nullptr;
        }
        return std::make_unique<ObjectDrag>(getDocument(), makePrototypeAt(pointer),
                                            pointer.getCell());
    }

    bool doubleClick(const PointerState &) override { return confirm(); }

    bool confirm() override
    {
        if (m_points.isEmpty() || !drawsOutline())
            return false;
        Object object{.shape = getShape()};
        object.setOutline(m_points);
        // If the edit is rejected, keep the vertices so that the user can confirm again after
        // fixing the cause.
        if (getDocument().applyEdit(
                Tr::tr("Add object"),
                placeObject(getLevel(), getDocument().getCurrentLayer().id, object))) {
            m_points.clear();
            selectNewObject(getDocument());
        }
        return true;
    }

    bool cancel() override { return !std::exchange(m_points, {}).isEmpty(); }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (drawsOutline()) {
            QPolygonF points = m_points;
            if (pointer)
                points.append(pointer->getSnappedPosition());
            overlay.drawPolyline(points, Overlay::accentColor);
            for (const QPointF point : points)
                overlay.drawHandle(point);
        } else if (pointer && makePrototypeAt(*pointer).hasValidShapeData()) {
            overlay.getPainter().setOpacity(0.7);
            paintObject(overlay, getDocument().getScene(), makePrototypeAt(*pointer));
            overlay.getPainter().setOpacity(1);
        }
    }

private:
    QString getObjectType() const
    {
        return m_toolId == ToolId::Spawner ? ObjectType::spawner : getOptions().objectType;
    }
    Shape getShape() const
    {
        return getObjectType().isEmpty() ? getOptions().objectShape : Shape::Rectangle;
    }
    bool drawsOutline() const
    {
        return getShape() == Shape::Polygon || getShape() == Shape::Polyline;
    }

    Object makePrototypeAt(const PointerState &pointer) const
    {
        Object object = makeObject(getObjectType(), makeCellRect(pointer.getCell()));
        object.shape = getShape();
        if (getShape() == Shape::Point)
            object.area = {pointer.getSnappedPosition(), QSizeF(0, 0)};
        if (getShape() == Shape::Tile)
            object.tile = getOptions().getFirstTile();
        if (getShape() == Shape::Text) {
            object.text = Tr::tr("Text");
            object.area.setWidth(6);
        }
        return object;
    }

    ToolId m_toolId;
    QPolygonF m_points;
};

} // namespace

std::unique_ptr<Tool> makeObjectTool(Toolbox &toolbox, ToolId toolId)
{
    return std::make_unique<ObjectTool>(toolbox, toolId);
}

} // namespace keepsmith::editor
