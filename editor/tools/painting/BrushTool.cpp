#include "editor/tools/ToolFactories.h"
#include "editor/tools/painting/PaintOperation.h"

namespace keepsmith::editor {

namespace {

class BrushStroke final : public Gesture {
public:
    BrushStroke(Document &document, const QString &name, PaintOperation operation, QPoint &lastCell,
                bool isErasing)
        : m_document(document)
        , m_transaction(document.beginEdit(name))
        , m_operation(std::move(operation))
        , m_lastCell(lastCell)
        , m_isErasing(isErasing)
    {
    }

    void move(const PointerState &pointer) override
    {
        if (pointer.getCell() == m_lastCell && !m_cells.isEmpty())
            return;
        // Reapply the whole stroke, because its full extent determines which room owns its tiles.
        m_cells.add(m_operation.getStrokeCells(std::exchange(m_lastCell, pointer.getCell()),
                                               pointer.getCell()));
        m_transaction.preview(m_operation.apply(m_transaction.getOriginalLevel(), m_cells));
    }

    void finish() override
    {
        if (m_isErasing && m_document.getLevel() == m_transaction.getOriginalLevel()) {
            emit m_document.editRejected(
                Tr::tr("“%1” has nothing to erase there. Right-click something to go to its layer.")
                    .arg(m_document.getCurrentLayer().name));
        }
        m_transaction.commit();
        m_operation.selectTargetLayer(m_document);
        if (!m_isErasing)
            m_document.warnIfOutsideMap(m_cells.getBounds());
        // In many Wang sets, a road cell without neighbors is drawn as plain ground.
        const TerrainBrush *terrainBrush = m_operation.getTerrainBrush();
        if (terrainBrush && terrainBrush->getTraits().connectsCells
            && m_cells.getBounds() == makeCellRect(m_lastCell)
            && m_document.getLevel().bounds.contains(m_lastCell)
            && !terrainBrush->isInTile(
                m_document.getScene().getTiles(m_document.getCurrentLayer().id).at(m_lastCell)))
            emit m_document.editRejected(
                Tr::tr("This terrain has no tile for a cell on its own. Drag across two or more."));
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(m_operation.getBrushCells(m_lastCell),
                            m_isErasing ? Overlay::errorColor : Overlay::accentColor);
    }

private:
    Document &m_document;
    EditTransaction m_transaction;
    PaintOperation m_operation;
    QPoint &m_lastCell;
    bool m_isErasing;
    CellSet m_cells;
};

class BrushTool final : public Tool {
public:
    BrushTool(Toolbox &toolbox, ToolId toolId) : Tool(toolbox), m_toolId(toolId) {}

    QString getHint() const override
    {
        if (m_toolId == ToolId::Eraser)
            return Tr::tr("Drag to erase on “%1”. Right-click something to go to its layer.")
                .arg(getDocument().getCurrentLayer().name);
        if (m_toolId == ToolId::Road)
            return Tr::tr("Drag to lay a road; it joins by itself. Shift+click draws a line.");
        return Tr::tr("Drag to paint. Shift+click draws a line. Right-click picks.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const QPoint startCell = getStrokeStart(pointer);
        const Result<PaintOperation> operation =
            PaintOperation::fromOptions(m_toolId, getOptions(), getDocument(), startCell);
        if (!operation) {
            emit getDocument().editRejected(operation.error().message);
            return nullptr;
        }
        const QString name = m_toolId == ToolId::Eraser ? Tr::tr("Erase")
                             : m_toolId == ToolId::Road ? Tr::tr("Lay road")
                                                        : Tr::tr("Paint");
        return std::make_unique<BrushStroke>(getDocument(), name, *operation,
                                             m_lastCell.emplace(startCell),
                                             m_toolId == ToolId::Eraser);
    }

    void leaveLevel() override { m_lastCell.reset(); }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (!pointer)
            return;
        const Result<PaintOperation> operation = PaintOperation::fromOptions(
            m_toolId, getOptions(), getDocument(), getStrokeStart(*pointer));
        const CellSet cells =
            operation ? operation->getStrokeCells(getStrokeStart(*pointer), pointer->getCell())
                      : CellSet(makeCellRect(pointer->getCell()));
        if (operation)
            paintEditPreview(overlay, operation->apply(getLevel(), cells));
        overlay.drawOutline(cells, operation && m_toolId != ToolId::Eraser ? Overlay::accentColor
                                                                           : Overlay::errorColor);
    }

private:
    QPoint getStrokeStart(const PointerState &pointer) const
    {
        return pointer.hasShift() && m_lastCell ? *m_lastCell : pointer.getCell();
    }

    ToolId m_toolId;
    std::optional<QPoint> m_lastCell; // The cell where the last stroke ended.
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(Toolbox &toolbox, ToolId toolId)
{
    return std::make_unique<BrushTool>(toolbox, toolId);
}

} // namespace keepsmith::editor
