#include "editor/tools/ToolFactories.h"
#include "editor/tools/Toolbox.h"
#include "model/edits/painting/TerrainBrush.h"

namespace keepsmith::editor {

namespace {

// Returns the terrain to pick from `tile`. Prefers the Wang set of `currentTerrain`, then terrains
// that are not a background, then the terrain with the most labels in the tile.
std::optional<Terrain> findTerrainInTile(const QList<Tileset> &tilesets, Tile tile,
                                         const std::optional<Terrain> &currentTerrain)
{
    std::optional<Terrain> bestTerrain;
    std::array<int, 3> bestRank{};
    for (const Terrain &terrain :
         tile ? getTerrains(tilesets[tile.getTilesetIndex()]) : QList<Terrain>()) {
        const TerrainBrush brush(tilesets, terrain);
        if (!brush.isInTile(tile))
            continue;
        const std::array rank{
            1 + int(currentTerrain && currentTerrain->setIndex == terrain.setIndex),
            int(!brush.getTraits().isBackground),
            int(std::ranges::count(*brush.getLabels(tile), terrain.label))};
        if (rank > bestRank) {
            bestRank = rank;
            bestTerrain = terrain;
        }
    }
    return bestTerrain;
}

// A click picks the topmost material, terrain or tile. A drag picks the tiles of one layer as a
// stamp.
class PickerDrag final : public Gesture {
public:
    PickerDrag(Toolbox &toolbox, QPoint anchor) : m_toolbox(toolbox), m_anchor(anchor) {}

    void move(const PointerState &pointer) override
    {
        m_area = getDraggedArea(m_anchor, pointer, 64);
        m_forcesStamp = pointer.hasShift();
    }

    void finish() override
    {
        Document &document = m_toolbox.getDocument();
        const Scene scene = document.getScene();
        const Layer *layer = findTopLayerAt(scene, m_anchor);
        if (m_area != makeCellRect(m_anchor) && document.getCurrentLayer().kind == LayerKind::Tiles)
            layer = scene.getLevel().findLayer(document.getCurrentLayer().id);
        if (!layer)
            return;
        document.setCurrentLayer(layer->id);
        if (m_toolbox.getCurrentTool() == ToolId::Eraser)
            return;

        if (isMaterialLayer(layer->kind) && m_area == makeCellRect(m_anchor)
            && m_toolbox.getCurrentTool() != ToolId::Pin) {
            m_toolbox.selectMaterial(scene.getPalette().getMaterialNames().getName(
                scene.getCell(*layer, m_anchor).material));
            return;
        }
        const Grid<Tile> tiles = scene.getTiles(layer->id);
        if (m_area == makeCellRect(m_anchor) && !m_forcesStamp
            && m_toolbox.getCurrentTool() != ToolId::Pin
            && m_toolbox.getCurrentTool() != ToolId::Object) {
            if (const auto terrain =
                    findTerrainInTile(document.getProject().tilesets, tiles.at(m_anchor),
                                      m_toolbox.getOptions().terrain))
                return m_toolbox.selectTerrain(*terrain);
        }
        // Prepend an empty row or column, so that the stamp keeps its shape on a staggered grid.
        QPoint padding;
        if (const GridProjection &projection = scene.getProjection();
            m_area != makeCellRect(m_anchor) && projection.isShifted(m_area.topLeft()))
            padding = projection.staggersColumns ? QPoint(1, 0) : QPoint(0, 1);
        Patch<Tile> stamp(QRect(QPoint(), m_area.bottomRight() - m_area.topLeft() + padding));
        forEachCell(m_area, [&](QPoint cell) {
            stamp[cell - m_area.topLeft() + padding] = tiles.at(cell);
        });
        m_toolbox.selectStamp(stamp);
    }

    void paint(Overlay &overlay) const override
    {
        overlay.drawOutline(QRectF(m_area), Overlay::highlightColor, 0.2);
    }

private:
    Toolbox &m_toolbox;
    QPoint m_anchor;
    QRect m_area;
    bool m_forcesStamp = false;
};

class PickerTool final : public Tool {
public:
    using Tool::Tool;

    QString getHint() const override
    {
        return Tr::tr(
            "Click to pick a material or terrain. Drag, or Shift+click, to pick tiles as a stamp.");
    }

    std::unique_ptr<Gesture> press(const PointerState &pointer) override
    {
        return std::make_unique<PickerDrag>(getToolbox(), pointer.getCell());
    }
};

} // namespace

std::unique_ptr<Tool> makePickerTool(Toolbox &toolbox)
{
    return std::make_unique<PickerTool>(toolbox);
}

} // namespace keepsmith::editor
