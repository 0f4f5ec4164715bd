#include "editor/tools/ToolFactories.h"
#include "editor/tools/painting/PaintOperation.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/level/Composition.h"

namespace keepsmith::editor {

namespace {

class PinTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr("Click to pin the chosen tile over the automatic one. Shift+click unpins. "
                      "Right-click picks a tile.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        getDocument().applyEdit(pointer.hasShift() ? Tr::tr("Unpin tile") : Tr::tr("Pin tile"),
                                computePinEdit(pointer));
        return nullptr;
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (pointer)
            paintEditPreview(overlay, computePinEdit(*pointer));
        for (const Layer &layer : getLevel().layers) {
            forEachManualCell(getLevel(), layer, &Paint::pins, overlay.getVisibleCells(),
                              [&](QPoint cell, const Pin &) {
                                  overlay.drawOutline(QRectF(makeCellRect(cell)),
                                                      Overlay::highlightColor);
                              });
        }
        Tool::paint(overlay, pointer);
    }

private:
    Result<Level> computePinEdit(const PointerState &pointer) const
    {
        if (!pointer.hasShift() && !getOptions().getFirstTile())
            return Error{Tr::tr("Choose a tile in the Tiles panel first.")};
        const Layer *layer =
            findTopLayerAt(getDocument().getScene(), pointer.getCell(), isMaterialLayer);
        if (!layer) {
            return Error{Tr::tr("There is no automatic tile in cell (%1, %2).")
                             .arg(pointer.getCell().x())
                             .arg(pointer.getCell().y())};
        }
        if (const Status status = checkEditable(getLevel(), *layer); !status)
            return status.error();
        return pinTile(getDocument().getScene(), layer->id, pointer.getCell(),
                       pointer.hasShift() ? Tile() : getOptions().getFirstTile());
    }
};

} // namespace

std::unique_ptr<Tool> makePinTool(Toolbox &toolbox)
{
    return std::make_unique<PinTool>(toolbox);
}

} // namespace keepsmith::editor
