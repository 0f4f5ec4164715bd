#include "editor/rendering/LevelOverlays.h"
#include "editor/tools/ToolFactories.h"
#include "editor/tools/Toolbox.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/clipboard/ClipboardData.h"

namespace keepsmith::editor {

namespace {

// Switches to the select tool on button release. Switching in press() would destroy the paste tool
// during its own call.
class FinishPasteGesture final : public Gesture {
public:
    FinishPasteGesture(Toolbox &toolbox, QRect pastedArea)
        : m_toolbox(toolbox)
        , m_pastedArea(pastedArea)
    {
    }

    void move(const PointerState &) override {}

    void finish() override
    {
        // Selecting a tool clears the status bar, so the warning must come afterward.
        m_toolbox.selectTool(ToolId::Select);
        m_toolbox.getDocument().warnIfOutsideMap(m_pastedArea);
    }

private:
    Toolbox &m_toolbox;
    QRect m_pastedArea;
};

class PasteTool final : public Tool {
public:
    PasteTool(Toolbox &toolbox, Project clipboardData)
        : Tool(toolbox)
        , m_clipboardData(std::move(clipboardData))
        , m_bounds(getClipboardBounds(getSourceLevel()))
    {
        for (const Room *room : getSourceLevel().rooms.getAll())
            m_roomIds.insert(room->id);
    }

    QString getHint() const override
    {
        return Tr::tr("Click to place it; Shift+click places more. X and Y flip it, Z turns it, "
                      "Escape cancels.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const GridTransform transform = getPasteTransform(pointer);
        const Result<PasteResult> pasteResult = pasteClipboardData(
            getDocument().getProject(), getLevel().id, getRetargetedClipboardData(), transform);
        if (!getDocument().applyEdit(Tr::tr("Paste"), pasteResult
                                                          ? Result<Project>(pasteResult->project)
                                                          : pasteResult.error()))
            return nullptr;
        getDocument().setSelectedCells({});
        getDocument().setSelection(pasteResult->entities);
        if (!pointer.hasShift())
            return std::make_unique<FinishPasteGesture>(getToolbox(), transform.map(m_bounds));
        getDocument().warnIfOutsideMap(transform.map(m_bounds));
        return nullptr;
    }

    bool applyOrientation(Orientation orientation) override
    {
        m_orientation = m_orientation.composeWith(orientation);
        return true;
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (!pointer)
            return;
        const GridTransform transform = getPasteTransform(*pointer);
        const QRect area = transform.map(m_bounds);
        bool canPaste = true;
        if (area.width() * area.height() <= 256 * 256) {
            const Result<PasteResult> pasteResult = pasteClipboardData(
                getDocument().getProject(), getLevel().id, getRetargetedClipboardData(), transform);
            canPaste = bool(pasteResult);
            if (pasteResult)
                paintPastePreview(overlay, *pasteResult);
        }
        overlay.drawOutline(QRectF(area), canPaste ? Overlay::accentColor : Overlay::errorColor, 0,
                            Qt::DashLine);
    }

private:
    const Level &getSourceLevel() const { return m_clipboardData.levels.first(); }

    // Returns the clipboard data. If it has a single painted layer from a foreign map, that layer
    // is renamed so that it is pasted onto the current tile layer.
    Project getRetargetedClipboardData() const
    {
        Project retargetedData = m_clipboardData;
        QList<Layer> &layers = retargetedData.levels.first().layers;
        const auto isPainted = [](const Layer &layer) { return !layer.paint.isEmpty(); };
        if (getSourceLevel().source.isForeign
            && getDocument().getCurrentLayer().kind == LayerKind::Tiles
            && std::ranges::count_if(layers, isPainted) == 1)
            std::ranges::find_if(layers, isPainted)->name = getDocument().getCurrentLayer().name;
        return retargetedData;
    }

    GridTransform getPasteTransform(const PointerState &pointer) const
    {
        const GridTransform rotation{m_orientation};
        return findNearestFit(
            getLevel(), getSourceLevel(), m_roomIds,
            rotation.translateBy(pointer.getCell() - getCenterCell(rotation.map(m_bounds))));
    }

    void paintPastePreview(Overlay &overlay, const PasteResult &pasteResult) const
    {
        const Scene scene =
            getDocument().getState().updateFromProject(pasteResult.project).getScene(getLevel().id);
        overlay.drawScenePreview(getDocument().getScene(), scene);
        for (const ObjectId id : pasteResult.entities.includeContents(scene.getLevel()).objects)
            paintObject(overlay, scene, scene.getLevel().objects[id]);
    }

    Project m_clipboardData;
    QRect m_bounds;
    std::set<RoomId> m_roomIds;
    Orientation m_orientation;
};

} // namespace

std::unique_ptr<Tool> makePasteTool(Toolbox &toolbox, const Project &clipboardData)
{
    return std::make_unique<PasteTool>(toolbox, clipboardData);
}

} // namespace keepsmith::editor
