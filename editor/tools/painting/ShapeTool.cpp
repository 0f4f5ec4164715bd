#include "editor/tools/ToolFactories.h"
#include "editor/tools/painting/PaintOperation.h"

namespace keepsmith::editor {

namespace {

class ShapeDrag final : public Gesture {
public:
    ShapeDrag(Document &document, PaintOperation operation, const ToolOptions &options,
              QPoint anchor)
        : m_document(document)
        , m_transaction(document.beginEdit(getEditName()))
        , m_shape{std::move(operation), options.shapeKind, options.isFilled, anchor, anchor}
    {
    }

    void move(const PointerState &pointer) override
    {
        const QRect area =
            getDraggedArea(m_shape.anchor, pointer, maxLevelSize, pointer.hasShift());
        m_shape.end = area.topLeft() + area.bottomRight() - m_shape.anchor;
        if (std::exchange(m_area, area) != area)
            m_transaction.preview(isTooLargeToPreview()
                                      ? m_transaction.getOriginalLevel()
                                      : m_shape.apply(m_transaction.getOriginalLevel()));
    }

    void finish() override
    {
        m_transaction.commit();
        if (isTooLargeToPreview()) {
            m_document.applyInBackground(
                getEditName(),
                [shape = m_shape](const Project &project, const Scene &scene, Progress &) {
                    return shape.paintOperation.isValidFor(project) ? shape.apply(scene.getLevel())
                                                                    : Progress::cancellation();
                },
                m_document.makeOutsideMapReporter(m_area));
        } else {
            m_document.warnIfOutsideMap(m_area);
        }
        m_shape.paintOperation.selectTargetLayer(m_document);
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(QRectF(m_area), Overlay::accentColor, isTooLargeToPreview() ? 0.2 : 0,
                            Qt::DashLine);
        overlay.drawSizeLabel(m_area);
    }

private:
    struct ShapeOperation {
        PaintOperation paintOperation;
        ShapeKind kind;
        bool isFilled;
        QPoint anchor;
        QPoint end;

        Result<Level> apply(const Level &level) const
        {
            if (kind == ShapeKind::Line)
                return paintOperation.apply(level, paintOperation.getStrokeCells(anchor, end));
            const QRect area = QRect::span(anchor, end);
            const CellSet cells =
                kind == ShapeKind::Ellipse ? CellSet::makeEllipse(area) : CellSet(area);
            return paintOperation.apply(level, isFilled ? cells : getBorderCells(cells));
        }
    };

    // Returns the cells that have a diagonal neighbor outside `cells`. Testing diagonals keeps a
    // ring of road or wall 4-connected.
    static CellSet getBorderCells(const CellSet &cells)
    {
        CellSet borderCells;
        cells.forEach([&](QPoint cell) {
            for (const QPoint cornerOffset : cornerOffsets) {
                if (!cells.contains(cell + cornerOffset))
                    borderCells.add(makeCellRect(cell));
            }
        });
        return borderCells;
    }

    static QString getEditName() { return Tr::tr("Paint shape"); }
    // A large shape is too slow to repaint on every pointer move, so finish() paints it in the
    // background.
    bool isTooLargeToPreview() const
    {
        return m_shape.kind != ShapeKind::Line && m_area.width() * m_area.height() > 256 * 256;
    }

    Document &m_document;
    EditTransaction m_transaction;
    ShapeOperation m_shape;
    QRect m_area;
};

class ShapeTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr("Drag to paint a shape. Shift keeps its sides equal.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const Result<PaintOperation> operation = PaintOperation::fromOptions(
            ToolId::Shape, getOptions(), getDocument(), pointer.getCell());
        if (operation)
            return std::make_unique<ShapeDrag>(getDocument(), *operation, getOptions(),
                                               pointer.getCell());
        emit getDocument().editRejected(operation.error().message);
        return nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(Toolbox &toolbox)
{
    return std::make_unique<ShapeTool>(toolbox);
}

} // namespace keepsmith::editor
