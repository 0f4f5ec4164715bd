#include "editor/tools/Tool.h"

#include "editor/tools/Toolbox.h"

namespace keepsmith::editor {

void Tool::paint(Overlay &overlay, const std::optional<PointerState> &pointer) const
{
    if (pointer)
        overlay.drawPolyline(
            overlay.getRenderContext().projection.getCellOutline(pointer->getCell()),
            Overlay::accentColor);
}

Document &Tool::getDocument() const
{
    return m_toolbox.getDocument();
}

const ToolOptions &Tool::getOptions() const
{
    return m_toolbox.getOptions();
}

void Tool::paintEditPreview(Overlay &overlay, const Result<Level> &editedLevel) const
{
    if (editedLevel)
        overlay.drawScenePreview(getDocument().getScene(),
                                 getDocument().getScene().updateFromLevel(*editedLevel));
}

QRect getDraggedArea(QPoint anchor, const PointerState &pointer, int maxSideLength, bool isSquare)
{
    QPoint delta =
        clampToRect(pointer.getCell() - anchor, expandRect(makeCellRect({}), maxSideLength - 1));
    if (isSquare) {
        const int sideLength = std::max(std::abs(delta.x()), std::abs(delta.y()));
        delta = {delta.x() < 0 ? -sideLength : sideLength,
                 delta.y() < 0 ? -sideLength : sideLength};
    }
    return QRect::span(anchor, anchor + delta) & maxDrawableBounds;
}

const Layer *findTopLayerAt(const Scene &scene, QPoint cell, bool (*acceptsKind)(LayerKind))
{
    const Layer *topLayer = nullptr;
    for (const Layer &layer : scene.getLevel().layers) {
        if ((!acceptsKind || acceptsKind(layer.kind)) && scene.getLevel().isVisible(layer)
            && scene.getTiles(layer.id).at(cell))
            topLayer = &layer;
    }
    return topLayer;
}

} // namespace keepsmith::editor
