#include "model/formats/tiled/export/CollisionLayers.h"

#include "model/formats/common/CollisionShapes.h"

namespace keepsmith::model::tiled {

Grid<Tile> makeCollisionTiles(const Scene &scene)
{
    Tile solidTile = scene.getMarkerTile("collision");
    if (!solidTile && !scene.getFooting().isEmpty())
        solidTile = {findTilesetIndex(scene.getTilesets(), scene.getTheme().tilesets.first()), 0};
    Grid<Tile> tiles;
    for (const QRect chunk : scene.getFooting().getChunkRects()) {
        Patch<Tile> patch(chunk);
        scene.getFooting().forEachIn(chunk, [&](QPoint cell, Footing footing) {
            if (footing == Footing::Solid)
                patch[cell] = solidTile;
        });
        tiles.write(patch);
    }
    return tiles;
}

QList<Object> makeCollisionObjects(const Scene &scene, CollisionShapes shapes, int firstId,
                                   Progress &progress)
{
    QList<Object> objects;
    const auto addObject = [&](Shape shape) -> Object & {
        return objects.emplaceBack(Object{.id = {firstId++}, .type = "collision", .shape = shape});
    };
    if (shapes == CollisionShapes::None)
        return objects;
    if (scene.getProjection().isStaggered()) {
        // Staggered cells are not squares in object coordinates, so they are not merged: each cell
        // gets its own polygon.
        makeCollisionTiles(scene).forEach([&](QPoint cell, Tile) {
            QPolygonF outline = scene.getProjection().getCellOutline(cell);
            outline.erase(std::unique(outline.begin(), outline.end()) - 1, outline.end());
            addObject(Shape::Polygon).setOutline(outline);
        });
    } else if (shapes == CollisionShapes::Rectangles) {
        for (const QRect area : mergeCollisionRectangles(scene.getFooting()))
            addObject(Shape::Rectangle).area = area;
    } else {
        for (const QPolygon &outline : mergeCollisionPolygons(scene.getFooting(), progress))
            addObject(Shape::Polygon).setOutline(outline);
    }
    return objects;
}

} // namespace keepsmith::model::tiled
