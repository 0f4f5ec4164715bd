#include "editor/tools/ToolFactories.h"
#include "editor/tools/Toolbox.h"
#include "editor/tools/selection/DragGestures.h"
#include "model/edits/rooms/CorridorEdits.h"

namespace keepsmith::editor {

namespace {

class SelectTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        const EntitySelection &entities = getDocument().getSelection();
        if (!entities.corridors.empty())
            return Tr::tr("Drag the corridor to bend it. Double-click a waypoint to remove it.");
        if (!entities.isEmpty())
            return Tr::tr("Drag to move, or pull a handle to resize. X and Y flip, Z turns, L "
                          "locks. Escape cancels.");
        return Tr::tr("Drag a room, corridor or object. Shift+click selects more. Space+drag pans, "
                      "Ctrl+wheel zooms.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        EntitySelection selection = getDocument().getSelection();
        if (const std::optional<Handle> handle = findHandleAt(getLevel(), selection, pointer))
            return beginHandleDrag(getDocument(), pointer, *handle);
        const EntitySelection hit = findEntityAt(getLevel(), pointer);
        if (hit.isEmpty())
            return beginMarqueeDrag(getDocument(), pointer);
        if (pointer.hasShift() || pointer.hasControl()) {
            selection.contains(hit) ? selection.remove(hit) : selection.add(hit);
            getDocument().setSelection(selection);
            return nullptr;
        }
        getDocument().setSelectedCells({});
        if (!hit.corridors.empty()) {
            getDocument().setSelection(hit);
            return beginCorridorDrag(getDocument(), pointer, *hit.corridors.begin());
        }
        if (!selection.contains(hit))
            getDocument().setSelection(hit);
        return beginSelectionDrag(getDocument(), pointer, hit);
    }

    bool doubleClick(const PointerState &pointer) override
    {
        const std::optional<Handle> handle =
            findHandleAt(getLevel(), getDocument().getSelection(), pointer);
        if (handle && handle->kind == Handle::Kind::Waypoint) {
            Corridor corridor = getLevel().corridors[handle->corridor];
            corridor.waypoints.remove(handle->index);
            getDocument().applyEdit(Tr::tr("Remove waypoint"),
                                    updateCorridor(getLevel(), corridor));
            return true;
        }
        return followPortal(findEntityAt(getLevel(), pointer));
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        const EntitySelection &selection = getDocument().getSelection();
        if (pointer && !findHandleAt(getLevel(), selection, *pointer)) {
            if (const EntitySelection hit = findEntityAt(getLevel(), *pointer);
                !selection.contains(hit))
                paintEntityOutlines(overlay, getDocument().getProject(), getLevel(), hit,
                                    QColor(255, 255, 255, 150));
        }
        for (const Handle &handle :
             getHandles(getLevel(), selection,
                        PointerState::hitRadiusInPixels / overlay.getCellPixelSize()))
            overlay.drawHandle(handle.position);
    }

    Qt::CursorShape getCursor(const PointerState &pointer) const override
    {
        const std::optional<Handle> handle =
            findHandleAt(getLevel(), getDocument().getSelection(), pointer);
        if (!handle)
            return Qt::ArrowCursor;
        const QPoint sides = handle->side;
        if (sides.x() == 0)
            return sides.y() == 0 ? Qt::SizeAllCursor : Qt::SizeVerCursor;
        if (sides.y() == 0)
            return Qt::SizeHorCursor;
        return sides.x() == sides.y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }

private:
    bool followPortal(const EntitySelection &hit)
    {
        if (hit.objects.empty()
            || !getDocument().getProject().findLinkedPortal(
                getLevel(), getLevel().objects[*hit.objects.begin()]))
            return false;
        const ObjectReference linkedPortal = getLevel().objects[*hit.objects.begin()].linkedPortal;
        getDocument().setCurrentLevel(linkedPortal.level);
        getDocument().setSelection({.objects = {linkedPortal.object}});
        emit getToolbox().revealRequested(
            getLevel().objects[linkedPortal.object].getCellBounds().topLeft());
        return true;
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Toolbox &toolbox)
{
    return std::make_unique<SelectTool>(toolbox);
}

} // namespace keepsmith::editor
