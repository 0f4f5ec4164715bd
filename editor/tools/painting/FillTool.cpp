#include "editor/tools/ToolFactories.h"
#include "editor/tools/painting/PaintOperation.h"
#include "model/edits/MapBounds.h"
#include "model/edits/painting/FloodFill.h"

namespace keepsmith::editor {

namespace {

class FillTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr(
            "Click to fill the cells that are alike. Shift+click fills the whole selection.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        Result<PaintOperation> operation = PaintOperation::fromOptions(
            ToolId::Fill, getOptions(), getDocument(), pointer.getCell());
        const CellSet selectedCells =
            pointer.hasShift() ? getDocument().getSelectedCells() : CellSet();
        if (selectedCells.isEmpty() && !getLevel().bounds.contains(pointer.getCell()))
            operation = Error{makeOutsideAreaWarning(getLevel(), makeCellRect(pointer.getCell()))
                                  .value_or(Tr::tr("A fill stays within the level. Paint out there "
                                                   "first, and the level grows."))};
        if (!operation) {
            emit getDocument().editRejected(operation.error().message);
            return nullptr;
        }
        const auto applyFill =
            [operation = *operation, selectedCells, startCell = pointer.getCell()](
                const Project &project, const Scene &scene, Progress &progress) -> Result<Level> {
            if (!operation.isValidFor(project))
                return Progress::cancellation();
            progress.beginStage(Tr::tr("Filling"));
            const Layer *targetLayer = operation.findTargetLayer(scene.getLevel());
            const Layer &referenceLayer =
                targetLayer ? *targetLayer : scene.getLevel().getLayer(LayerKind::Floor);
            return operation.apply(scene.getLevel(),
                                   selectedCells.isEmpty()
                                       ? findFloodFillCells(scene, referenceLayer, startCell,
                                                            &progress, operation.getTerrainBrush())
                                       : selectedCells);
        };
        getDocument().applyInBackground(
            Tr::tr("Fill"), applyFill,
            getDocument().makeOutsideMapReporter(selectedCells.getBounds()));
        operation->selectTargetLayer(getDocument());
        return nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Toolbox &toolbox)
{
    return std::make_unique<FillTool>(toolbox);
}

} // namespace keepsmith::editor
