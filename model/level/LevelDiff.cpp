#include "model/level/LevelDiff.h"

#include "model/level/Zones.h"

namespace keepsmith::model {

namespace {

// The distance in cells over which a changed cell can affect tiles. A tile depends on its
// neighbors, and on the ground each neighbor may be a wall derived from its own neighbors.
constexpr int overlayInfluenceRadius = 1;
constexpr int groundInfluenceRadius = 2;

// Returns the cell grids of `layer`, except those of rooms. Paint has the key -1, terrain 0, and a
// generator run its id, because ids determine the stacking order.
QMap<int, Grid<Cell>> collectCellGrids(const Level &level, const Layer &layer)
{
    QMap<int, Grid<Cell>> grids{{-1, layer.paint.cells}, {0, layer.terrain}};
    for (const GeneratorRun &run : level.runs) {
        if (run.cells.contains(layer.id))
            grids[run.id.value] = run.cells[layer.id];
    }
    return grids;
}

} // namespace

QList<QRect> findChangedAreas(const Level &before, const Level &after)
{
    QList<QRect> areas;
    const auto addAreas = [&](const auto &rects, int radius) {
        for (const QRect rect : rects)
            areas.append(expandRect(rect, radius));
    };

    for (const Room *room : before.rooms.findDifferences(after.rooms))
        addAreas(room->getFootprint(), maxCorridorRadius + groundInfluenceRadius);
    for (const Corridor *corridor : before.corridors.findDifferences(after.corridors))
        addAreas(corridor->getFootprint(), groundInfluenceRadius);
    for (const Object *object : before.objects.findDifferences(after.objects)) {
        if (object->toDoor())
            addAreas(object->getFootprint(), groundInfluenceRadius);
    }

    const auto compareLayer = [&](const Layer &oldLayer, const Layer &newLayer) {
        const QMap<int, Grid<Cell>> oldGrids = collectCellGrids(before, oldLayer);
        QMap<int, Grid<Cell>> newGrids = collectCellGrids(after, newLayer);
        const int radius =
            isGroundLayer(newLayer.kind) ? groundInfluenceRadius : overlayInfluenceRadius;
        for (const auto [key, grid] : oldGrids.asKeyValueRange())
            addAreas(grid.findDifferences(newGrids.take(key)), radius);
        for (const Grid<Cell> &grid : std::as_const(newGrids))
            addAreas(grid.findDifferences({}), radius);
        addAreas(oldLayer.paint.pins.findDifferences(newLayer.paint.pins), 0);
        addAreas(oldLayer.paint.tiles.findDifferences(newLayer.paint.tiles), 0);
    };
    for (const Layer &newLayer : after.layers) {
        const Layer *oldLayer = before.findLayer(newLayer.id);
        compareLayer(oldLayer ? *oldLayer : Layer(), newLayer);
    }
    for (const Layer &oldLayer : before.layers) {
        if (!after.findLayer(oldLayer.id))
            compareLayer(oldLayer, Layer());
    }
    return areas;
}

QList<QRect> mergeAreasByChunk(const QList<QRect> &areas)
{
    ChunkMap<QRect> boundsByChunk;
    for (const QRect area : areas) {
        forEachCell(getChunkRange(area),
                    [&](QPoint key) { boundsByChunk.getMutable(key) |= area & getChunkRect(key); });
    }
    QList<QRect> rects;
    boundsByChunk.forEach([&](QPoint, QRect rect) { rects.append(rect); });
    return rects;
}

} // namespace keepsmith::model
