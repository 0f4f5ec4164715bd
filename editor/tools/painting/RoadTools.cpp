#include "editor/tools/ToolFactories.h"
#include "editor/tools/painting/PaintOperation.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/painting/TerrainRoads.h"

namespace keepsmith::editor {

namespace {

Result<Level> paintRoutedRoad(const Scene &scene, const PaintOperation &operation,
                              const QString &roadMaterial, QPoint from, QPoint to, LayerId layer)
{
    if (!operation.getTerrainBrush())
        return routeRoad(scene, roadMaterial, from, to, layer);
    const Layer *tileLayer = operation.findTargetLayer(scene.getLevel());
    const Result<CellSet> cells = findTerrainRoad(scene, *operation.getTerrainBrush(),
                                                  tileLayer ? tileLayer->id : LayerId(), from, to);
    return cells ? operation.apply(scene.getLevel(), *cells) : cells.error();
}

class RouteTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return m_startCell
                   ? Tr::tr(
                         "Click where the road ends. Shift+click goes on from there. Escape stops.")
                   : Tr::tr("Click where a road begins. It finds its way around walls, and "
                            "follows other roads.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        const QPoint to = pointer.getCell();
        const Result<PaintOperation> operation =
            PaintOperation::fromOptions(ToolId::Route, getOptions(), getDocument(), to);
        if (!operation) {
            emit getDocument().editRejected(operation.error().message);
        } else if (!m_startCell) {
            m_startCell = to;
        } else {
            const auto applyRoute =
                [from = *m_startCell, to, roadMaterial = getOptions().road, operation = *operation,
                 layer = getDocument().getCurrentLayer().id](
                    const Project &project, const Scene &scene, Progress &progress) {
                    progress.beginStage(Tr::tr("Finding a way"));
                    return operation.isValidFor(project)
                               ? paintRoutedRoad(scene, operation, roadMaterial, from, to, layer)
                               : Progress::cancellation();
                };
            const QRect routeBounds = QRect::span(*m_startCell, to);
            m_startCell = pointer.hasShift() ? std::optional(to) : std::nullopt;
            getDocument().applyInBackground(Tr::tr("Route road"), applyRoute,
                                            getDocument().makeOutsideMapReporter(routeBounds));
            operation->selectTargetLayer(getDocument());
        }
        return nullptr;
    }

    bool cancel() override { return std::exchange(m_startCell, std::nullopt).has_value(); }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        // In cells. Over a longer distance, pathfinding would noticeably delay every pointer move.
        constexpr int maxPreviewDistance = 120;

        if (m_startCell && pointer) {
            const QPoint to = pointer->getCell();
            const Result<PaintOperation> operation =
                PaintOperation::fromOptions(ToolId::Route, getOptions(), getDocument(), to);
            const Result<Level> previewLevel =
                operation && (to - *m_startCell).manhattanLength() <= maxPreviewDistance
                    ? paintRoutedRoad(getDocument().getScene(), *operation, getOptions().road,
                                      *m_startCell, to, getDocument().getCurrentLayer().id)
                    : Result<Level>(Error());
            paintEditPreview(overlay, previewLevel);
            if (!previewLevel)
                overlay.drawPolyline({{getCellCenter(*m_startCell), getCellCenter(to)}},
                                     previewLevel.error().message.isEmpty() ? Overlay::accentColor
                                                                            : Overlay::errorColor,
                                     Qt::DashLine);
        }
        if (m_startCell)
            overlay.drawDot(getCellCenter(*m_startCell), Overlay::accentColor);
        Tool::paint(overlay, pointer);
    }

private:
    std::optional<QPoint> m_startCell;
};

class CutTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr("Click between two road cells to keep them apart, or to join them again.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        getDocument().applyEdit(isLinkCutAt(pointer) ? Tr::tr("Join roads") : Tr::tr("Cut link"),
                                toggleLinkAt(pointer));
        return nullptr;
    }

    void paint(Overlay &overlay, const std::optional<PointerState> &pointer) const override
    {
        if (!pointer)
            return;
        const Result<Level> result = toggleLinkAt(*pointer);
        paintEditPreview(overlay, result);
        const QPointF sideOffset = sideOffsets[findNearestSide(*pointer)];
        const QPointF edgeCenter = getCellCenter(pointer->getCell()) + sideOffset / 2;
        overlay.drawPolyline(
            {{edgeCenter - sideOffset.transposed() / 2, edgeCenter + sideOffset.transposed() / 2}},
            result ? Overlay::highlightColor : Overlay::accentColor);
    }

private:
    // Returns the index into sideOffsets of the cell edge nearest to `pointer`.
    static int findNearestSide(const PointerState &pointer)
    {
        const QPointF offset = pointer.position - getCellCenter(pointer.getCell());
        const auto projectOntoSide = [&](QPoint sideOffset) {
            return QPointF::dotProduct(offset, sideOffset);
        };
        return int(std::ranges::max_element(sideOffsets, {}, projectOntoSide)
                   - sideOffsets.begin());
    }

    const Layer &getRoadLayerAt(QPoint cell) const
    {
        const Layer *topLayer = findTopLayerAt(getDocument().getScene(), cell, [](LayerKind kind) {
            return kind == LayerKind::Roads;
        });
        return topLayer ? *topLayer : getLevel().getLayer(LayerKind::Roads);
    }

    // Returns the road terrain and its layer, or nullopt unless that terrain is on both sides of
    // the edge nearest to `pointer`.
    std::optional<std::pair<TerrainBrush, LayerId>>
    findRoadTerrainAt(const PointerState &pointer) const
    {
        const Result<PaintOperation> operation = PaintOperation::fromOptions(
            ToolId::Cut, getOptions(), getDocument(), pointer.getCell());
        const Layer *layer = operation && operation->getTerrainBrush()
                                 ? operation->findTargetLayer(getLevel())
                                 : nullptr;
        if (!layer
            || !canCutLink(getDocument().getScene(), *operation->getTerrainBrush(), layer->id,
                           pointer.getCell(), findNearestSide(pointer)))
            return std::nullopt;
        return std::pair(*operation->getTerrainBrush(), layer->id);
    }

    bool isLinkCutAt(const PointerState &pointer) const
    {
        if (const auto terrain = findRoadTerrainAt(pointer))
            return isLinkCut(getDocument().getScene(), terrain->first, terrain->second,
                             pointer.getCell(), findNearestSide(pointer));
        return isLinkCut(getDocument().getScene(), getRoadLayerAt(pointer.getCell()),
                         pointer.getCell(), findNearestSide(pointer));
    }

    Result<Level> toggleLinkAt(const PointerState &pointer) const
    {
        if (const auto terrain = findRoadTerrainAt(pointer))
            return setLinkCut(getDocument().getScene(), terrain->first, terrain->second,
                              pointer.getCell(), findNearestSide(pointer), !isLinkCutAt(pointer));
        const Layer &layer = getRoadLayerAt(pointer.getCell());
        if (const Status status = checkEditable(getLevel(), layer); !status)
            return status.error();
        return setLinkCut(getLevel(), layer.id, pointer.getCell(), findNearestSide(pointer),
                          !isLinkCutAt(pointer));
    }
};

} // namespace

std::unique_ptr<Tool> makeRouteTool(Toolbox &toolbox)
{
    return std::make_unique<RouteTool>(toolbox);
}

std::unique_ptr<Tool> makeCutTool(Toolbox &toolbox)
{
    return std::make_unique<CutTool>(toolbox);
}

} // namespace keepsmith::editor
