#include "editor/tools/painting/PaintOperation.h"

#include "model/base/Hash.h"
#include "model/base/Tr.h"
#include "model/edits/MapBounds.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/grid/GridTopology.h"
#include "model/level/Composition.h"

namespace keepsmith::editor {

namespace {

// Returns the id of `currentLayer` if it is a tile layer, or else the topmost tile layer, or a null
// id.
LayerId selectTileLayer(const Level &level, const Layer &currentLayer)
{
    if (currentLayer.kind == LayerKind::Tiles)
        return currentLayer.id;
    const auto topLayer = std::ranges::find_last(level.layers, LayerKind::Tiles, &Layer::kind);
    return topLayer.empty() ? LayerId() : topLayer.front().id;
}

// On a staggered grid, the first row of a stamp is never the shifted one.
GridTopology makeStampTopology(std::optional<GridProjection> projection)
{
    if (projection)
        projection->staggersEven = false;
    return GridTopology(projection);
}

// Returns the selected terrain whose edges the eraser repairs. Ground terrains are skipped, because
// repairing them would paint another Wang color instead of erasing.
std::optional<TerrainBrush> findEraserTerrainBrush(const QList<Tileset> &tilesets,
                                                   const ToolOptions &options)
{
    for (const std::optional<Terrain> &terrain : {options.terrain, options.roadTerrain}) {
        if (!terrain || !terrain->findWangSet(tilesets))
            continue;
        if (TerrainBrush brush(tilesets, *terrain);
            brush.getTraits().connectsCells || brush.getTraits().outsideLabel == 0)
            return brush;
    }
    return std::nullopt;
}

// Returns about one in five of the walkable floor cells without roads in `cells`. No two of them
// are diagonal neighbors, so trees never enclose a cell.
CellSet selectScatterCells(const Level &level, const Theme &theme, const CellSet &cells)
{
    // The seed differs from that of variant selection, or scattered plants would use only the first
    // variants.
    constexpr quint32 seed = 0x5ca77e2;
    const Palette palette(theme, level.materials);
    CellSet scatterCells;
    for (const QRect chunk : cells.getChunkRects()) {
        const Patch<Cell> floorCells =
            composeLayer(level, palette, level.getLayer(LayerKind::Floor), chunk);
        const Patch<Cell> roadCells =
            composeLayer(level, palette, level.getLayer(LayerKind::Roads), chunk);
        cells.forEachIn(chunk, [&](QPoint cell) {
            const auto hasLowerHash = [&](QPoint offset) {
                return hashCell(cell, seed) < hashCell(cell + offset, seed);
            };
            const MaterialStyle *style = palette[floorCells[cell].material];
            if (style && style->layer == LayerKind::Floor && !style->isSolid
                && roadCells[cell] == Cell() && std::ranges::all_of(cornerOffsets, hasLowerHash))
                scatterCells.add(makeCellRect(cell));
        });
    }
    return scatterCells;
}

} // namespace

Result<PaintOperation> PaintOperation::fromOptions(ToolId toolId, const ToolOptions &options,
                                                   const Document &document, QPoint anchor)
{
    const Level &level = document.getLevel();
    const Layer &currentLayer = document.getCurrentLayer();
    const bool isRoad = toolId == ToolId::Road || toolId == ToolId::Route || toolId == ToolId::Cut;
    PaintOperation operation;
    operation.m_brushSize = isRoad ? 1 : options.brushSize;
    operation.m_mask = document.getSelectedCells();
    operation.m_anchor = anchor;
    operation.m_projection = level.projection;
    const QList<Tileset> &tilesets = document.getProject().tilesets;
    if (const auto &terrain = isRoad ? options.roadTerrain : options.terrain;
        terrain && terrain->findWangSet(tilesets) && (isRoad || !options.usesStamp))
        operation.m_terrainBrush.emplace(tilesets, *terrain);

    if (toolId == ToolId::Eraser) {
        if (!currentLayer.hasTiles())
            return Error{
                Tr::tr("“%1” has no cells to erase. Choose another layer.").arg(currentLayer.name)};
        operation.m_kind = Kind::Eraser;
        operation.m_layerId = currentLayer.id;
        operation.m_terrainBrush = findEraserTerrainBrush(tilesets, options);
    } else if (operation.m_terrainBrush) {
        operation.m_kind = Kind::Terrain;
        operation.m_tilesets = tilesets;
        operation.m_layerId = currentLayer.kind == LayerKind::Tiles
                                  ? currentLayer.id
                                  : operation.m_terrainBrush->findBestLayer(level);
        if (!operation.m_layerId)
            operation.m_layerId = selectTileLayer(level, currentLayer);
    } else if (options.usesStamp && !isRoad) {
        std::ranges::copy_if(options.stamp.getValues(), std::back_inserter(operation.m_randomTiles),
                             [](Tile tile) { return bool(tile); });
        if (operation.m_randomTiles.empty())
            return Error{Tr::tr("Choose some tiles in the Tiles panel first.")};
        if (!options.isRandom) {
            operation.m_stamp = options.stamp;
            operation.m_anchor = GridTopology(level.projection)
                                     .mapCellFrom(makeStampTopology(level.projection), {},
                                                  getCenterCell(options.stamp.getArea()), anchor);
        }
        operation.m_kind = Kind::Stamp;
        operation.m_tilesets = tilesets;
        operation.m_layerId = selectTileLayer(level, currentLayer);
    } else {
        operation.m_material = isRoad ? options.road : options.material;
        operation.m_theme = document.getScene().getTheme();
        const MaterialStyle *style = operation.m_theme.findMaterial(operation.m_material);
        if (!style)
            return operation.m_theme.makeUnknownMaterialError(operation.m_material);
        operation.m_isScattering = options.isRandom && style->layer == LayerKind::Plants;
        operation.m_layerId = getLayerForMaterial(level, *style, currentLayer.id).id;
    }
    if (const Layer *layer = operation.findTargetLayer(level)) {
        if (const Status status = checkEditable(level, *layer); !status)
            return status.error();
    }
    return operation;
}

CellSet PaintOperation::getBrushCells(QPoint cell) const
{
    if (m_stamp.getValues().size() > 1) {
        const GridTopology stampTopology = makeStampTopology(m_projection);
        const GridTopology levelTopology(m_projection);
        QList<QPoint> cells;
        forEachCell(m_stamp.getArea(), [&](QPoint stampCell) {
            cells.append(levelTopology.mapCellFrom(stampTopology, stampCell,
                                                   getCenterCell(m_stamp.getArea()), cell));
        });
        return CellSet(cells);
    }
    const QRect area(0, 0, m_brushSize, m_brushSize);
    return CellSet::makeEllipse(area.translated(cell - getCenterCell(area)));
}

CellSet PaintOperation::getStrokeCells(QPoint from, QPoint to) const
{
    CellSet cells;
    for (const QPoint cell :
         GridTopology(m_terrainBrush ? m_projection : std::nullopt).traceLine(from, to))
        cells.add(getBrushCells(cell));
    return cells;
}

Result<Level> PaintOperation::apply(Level level, CellSet cells) const
{
    if (!m_mask.isEmpty())
        cells = cells.intersect(m_mask);
    cells = clipToPaintableArea(level, cells);
    if (m_isScattering)
        cells = selectScatterCells(level, m_theme, cells);
    if (m_kind == Kind::Material)
        return paintMaterial(std::move(level), m_theme, m_material, cells, m_layerId);
    if (m_kind == Kind::Eraser) {
        if (!findTargetLayer(level))
            return level;
        if (m_terrainBrush && findTargetLayer(level)->kind == LayerKind::Tiles)
            level = m_terrainBrush->erase(level, m_layerId, cells);
        return eraseCells(std::move(level), m_layerId, cells);
    }

    const Result<LayerId> layer = ensureTileLayer(level, m_layerId);
    if (!layer)
        return layer.error();
    if (m_kind == Kind::Terrain)
        return m_terrainBrush->paint(level, *layer, cells);
    CellSet(cells).forEach([&](QPoint cell) {
        if (!getTileAt(cell))
            cells.remove(makeCellRect(cell));
    });
    return paintTiles(std::move(level), *layer, cells,
                      [this](QPoint cell) { return getTileAt(cell); });
}

bool PaintOperation::isValidFor(const Project &project) const
{
    return project.tilesets.mid(0, m_tilesets.size()) == m_tilesets;
}

void PaintOperation::selectTargetLayer(Document &document) const
{
    document.setCurrentLayer(
        m_layerId ? m_layerId : selectTileLayer(document.getLevel(), document.getCurrentLayer()));
}

Tile PaintOperation::getTileAt(QPoint cell) const
{
    if (m_stamp.getValues().empty())
        return m_randomTiles[hashCell(cell, hashCell(m_anchor, 0)) % m_randomTiles.size()];
    const auto wrapCoordinate = [](int value, int period) {
        return (value % period + period) % period;
    };
    const QPoint offset =
        makeStampTopology(m_projection).mapCellFrom(GridTopology(m_projection), cell, m_anchor, {});
    return m_stamp[{wrapCoordinate(offset.x(), m_stamp.getArea().width()),
                    wrapCoordinate(offset.y(), m_stamp.getArea().height())}];
}

} // namespace keepsmith::editor
