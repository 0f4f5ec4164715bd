#include "editor/tools/ToolFactories.h"
#include "model/edits/painting/FloodFill.h"

namespace keepsmith::editor {

namespace {

void updateCellSelection(Document &document, const CellSet &cells, const PointerState &pointer)
{
    CellSet selectedCells = document.getSelectedCells();
    if (pointer.hasControl())
        selectedCells.remove(cells);
    else if (pointer.hasShift())
        selectedCells.add(cells);
    else
        selectedCells = cells;
    document.setSelection({});
    document.setSelectedCells(selectedCells);
}

class CellMarqueeDrag final : public Gesture {
public:
    CellMarqueeDrag(Document &document, const PointerState &pressPointer)
        : m_document(document)
        , m_pressPointer(pressPointer)
    {
    }

    void move(const PointerState &pointer) override
    {
        m_area = getDraggedArea(m_pressPointer.getCell(), pointer, maxLevelSize);
    }

    void finish() override
    {
        const bool isPlainClick =
            m_area == makeCellRect(m_pressPointer.getCell()) && !m_pressPointer.modifiers;
        updateCellSelection(m_document, isPlainClick ? CellSet() : CellSet(m_area), m_pressPointer);
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(QRectF(m_area), Overlay::accentColor, 0.15, Qt::DashLine);
        overlay.drawSizeLabel(m_area);
    }

private:
    Document &m_document;
    PointerState m_pressPointer;
    QRect m_area;
};

class CellSelectionTool final : public Tool {
public:
    CellSelectionTool(Toolbox &toolbox, ToolId toolId) : Tool(toolbox), m_toolId(toolId) {}

    QString getHint() const override
    {
        return m_toolId == ToolId::Wand
                   ? Tr::tr("Click to select the cells that are alike on “%1”. "
                            "Shift adds, Ctrl takes away.")
                         .arg(getDocument().getCurrentLayer().name)
                   : Tr::tr("Drag to select cells, to paint, copy or generate "
                            "only there. Shift adds, Ctrl takes away.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        if (m_toolId != ToolId::Wand)
            return std::make_unique<CellMarqueeDrag>(getDocument(), pointer);
        const auto findCells = [scene = getDocument().getScene(),
                                layer = getDocument().getCurrentLayer(),
                                pointer](Progress &progress) {
            progress.beginStage(Tr::tr("Selecting"));
            return findFloodFillCells(scene, layer, pointer.getCell(), &progress);
        };
        getDocument().getJobQueue().start(
            findCells,
            [&document = getDocument(), id = getLevel().id, pointer,
             stopToken = getDocument().getJobQueue().getStopToken()](const Result<CellSet> &cells) {
                if (!cells)
                    emit document.editRejected(cells.error().message);
                else if (document.getLevel().id == id && !stopToken.stop_requested())
                    updateCellSelection(document, *cells, pointer);
            });
        getDocument().getJobQueue().waitBriefly();
        return nullptr;
    }

private:
    ToolId m_toolId;
};

} // namespace

std::unique_ptr<Tool> makeCellSelectionTool(Toolbox &toolbox, ToolId toolId)
{
    return std::make_unique<CellSelectionTool>(toolbox, toolId);
}

} // namespace keepsmith::editor
