#include "editor/rendering/LevelOverlays.h"
#include "editor/tools/ToolFactories.h"
#include "editor/tools/objects/ObjectPlacement.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/objects/ObjectEdits.h"

namespace keepsmith::editor {

namespace {

// Both portals are added on the second click, so that a pair is one undo step.
class PortalTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return m_firstEndpoint
                   ? Tr::tr("Click where it leads, in this level or another. Escape cancels.")
                   : Tr::tr("Click to place a portal, or click one that is there to lead it "
                            "somewhere else.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const Endpoint clickedEndpoint{getLevel().id, pointer.getCell()};
        if (!m_firstEndpoint || !getDocument().getProject().findLevel(m_firstEndpoint->level))
            m_firstEndpoint = clickedEndpoint;
        else if (getDocument().applyEdit(Tr::tr("Add portals"),
                                         addLinkedPortals(*m_firstEndpoint, clickedEndpoint)))
            m_firstEndpoint.reset();
        return nullptr;
    }

    bool cancel() override { return std::exchange(m_firstEndpoint, std::nullopt).has_value(); }
    void leaveLevel() override {} // The second portal may be in another level.

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        QPolygonF endpoints;
        if (m_firstEndpoint && m_firstEndpoint->level == getLevel().id)
            endpoints.append(getCellCenter(m_firstEndpoint->cell));
        if (pointer)
            endpoints.append(getCellCenter(pointer->getCell()));
        overlay.drawPolyline(endpoints, Overlay::accentColor, Qt::DashLine);
        for (const QPointF endpoint : std::as_const(endpoints))
            paintObject(
                overlay, getDocument().getScene(),
                makeObject(ObjectType::portal, {endpoint - getCellCenter({}), QSizeF(1, 1)}));
    }

private:
    struct Endpoint {
        LevelId level;
        QPoint cell;
    };

    // Returns the portal at `endpoint`, after adding one to `project` if there is none.
    Result<ObjectReference> findOrAddPortal(Project &project, Endpoint endpoint) const
    {
        const Level &level = *project.findLevel(endpoint.level);
        for (const Object *object : level.objects.findIntersecting(makeCellRect(endpoint.cell))) {
            if (object->type != ObjectType::portal)
                continue;
            if (const Status status = checkEditable(level, *level.findLayer(object->layer));
                !status)
                return status.error();
            return ObjectReference{endpoint.level, object->id};
        }
        const LayerId layer =
            endpoint.level == getLevel().id ? getDocument().getCurrentLayer().id : LayerId();
        const Result<Level> editedLevel =
            placeObject(level, layer, makeObject(ObjectType::portal, makeCellRect(endpoint.cell)));
        if (!editedLevel)
            return editedLevel.error();
        project = project.replaceLevel(*editedLevel);
        return ObjectReference{endpoint.level, {editedLevel->lastId}};
    }

    Result<Project> addLinkedPortals(Endpoint firstEndpoint, Endpoint secondEndpoint) const
    {
        Project project = getDocument().getProject();
        const Result<ObjectReference> firstPortal = findOrAddPortal(project, firstEndpoint);
        const Result<ObjectReference> secondPortal =
            firstPortal ? findOrAddPortal(project, secondEndpoint) : firstPortal;
        if (!secondPortal)
            return secondPortal.error();
        return linkPortals(project, *firstPortal, *secondPortal);
    }

    std::optional<Endpoint> m_firstEndpoint;
};

} // namespace

std::unique_ptr<Tool> makePortalTool(Toolbox &toolbox)
{
    return std::make_unique<PortalTool>(toolbox);
}

} // namespace keepsmith::editor
