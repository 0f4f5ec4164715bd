#include "model/edits/painting/TerrainRoads.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/grid/GridTopology.h"
#include "model/pathfinding/RoadRouting.h"

namespace keepsmith::model {

Result<CellSet> findTerrainRoad(const Scene &scene, const TerrainBrush &brush, LayerId layer,
                                QPoint from, QPoint to)
{
    // findRoad() recognizes only material cells as roads, so the terrain's tiles are copied to the
    // road layer with an arbitrary material.
    Level level = scene.getLevel();
    Layer &roadLayer = *level.findLayer(level.getLayer(LayerKind::Roads).id);
    scene.getTiles(layer).forEachIn(expandRect(QRect::span(from, to), 32),
                                    [&](QPoint cell, Tile tile) {
                                        if (brush.getTraits().connectsCells && brush.isInTile(tile))
                                            roadLayer.paint.cells.set(cell, {Material::Floor});
                                    });
    const auto route = findRoad(level, scene.getPalette(), scene.getFooting(), roadLayer, from, to);
    if (!route) {
        return Error{Tr::tr("There is no route for a road from cell %1 to cell %2.")
                         .arg(formatCoordinates(from), formatCoordinates(to))};
    }
    const GridTopology topology(level.projection);
    CellSet cells;
    for (qsizetype i = 0; i < route->size(); ++i)
        cells.add(CellSet(topology.traceLine(route->value(i - 1, route->first()), route->at(i))));
    return cells;
}

bool canCutLink(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell, int side)
{
    const Grid<Tile> tiles = scene.getTiles(layer);
    return brush.getWangSet().kind == WangSet::Kind::Edge && brush.isInTile(tiles.at(cell))
           && brush.isInTile(
               tiles.at(GridTopology(scene.getProjection()).getNeighbor(cell, sideOffsets[side])));
}

bool isLinkCut(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell, int side)
{
    const std::optional<WangId> labels = brush.getLabels(scene.getTiles(layer).at(cell));
    return labels && (*labels)[2 * side] != brush.getLabel();
}

Result<Level> setLinkCut(const Scene &scene, const TerrainBrush &brush, LayerId layer, QPoint cell,
                         int side, bool isCut)
{
    if (brush.getWangSet().kind != WangSet::Kind::Edge) {
        return Error{Tr::tr("A link requires an edge set, and the Wang set “%1” is not one.")
                         .arg(brush.getWangSet().name)};
    }
    const QPoint neighbor =
        GridTopology(scene.getProjection()).getNeighbor(cell, sideOffsets[side]);
    if (!canCutLink(scene, brush, layer, cell, side)) {
        return Error{Tr::tr("A link requires a road in both cells %1 and %2.")
                         .arg(formatCoordinates(cell), formatCoordinates(neighbor))};
    }
    return paintTiles(scene.getLevel(), layer, CellSet(QList{cell, neighbor}), [&](QPoint endCell) {
        const Tile oldTile = scene.getTiles(layer).at(endCell);
        WangId labels = *brush.getLabels(oldTile);
        labels[2 * (endCell == cell ? side : side ^ 2)] =
            quint8(isCut ? brush.getTraits().outsideLabel : brush.getLabel());
        return labels == brush.getLabels(oldTile)
                   ? oldTile
                   : brush.pickTile(labels, scene.getLevel(), endCell);
    });
}

} // namespace keepsmith::model
