#include "model/edits/LevelEdits.h"

#include "model/base/Tr.h"
#include "model/edits/MapBounds.h"
#include "model/edits/tilesets/Terrain.h"

namespace keepsmith::model {

namespace {

Grid<Tile> cropTiles(Grid<Tile> tiles, QRect cropBounds)
{
    const QRect tileBounds = tiles.getBounds();
    if (tileBounds.right() > cropBounds.right())
        tiles.fill(
            QRect(QPoint(cropBounds.right() + 1, tileBounds.top()), tileBounds.bottomRight()), {});
    if (tileBounds.bottom() > cropBounds.bottom())
        tiles.fill(
            QRect(QPoint(tileBounds.left(), cropBounds.bottom() + 1), tileBounds.bottomRight()),
            {});
    return tiles;
}

} // namespace

Result<Level> resizeLevel(Level level, QSize size)
{
    const QRect oldBounds = level.bounds;
    level.bounds.setSize(size);
    if (!maxLevelBounds.contains(level.bounds))
        return makeOutOfBoundsError(level.bounds);
    for (Layer &layer : level.layers) {
        if (isFiniteMap(level))
            layer.paint.tiles = cropTiles(layer.paint.tiles, level.bounds);
    }
    Level measuredLevel = level;
    if (level.source.isForeign)
        measuredLevel.objects = {}; // Objects may lie outside an imported map.
    // Floor on the edge of a finite map has walls outside the map, which must not expand it.
    level.bounds |=
        measuredLevel.getContentBounds() & (isFiniteMap(level) ? oldBounds : maxLevelBounds);
    return level;
}

Level fitToContents(Level level)
{
    if (const QRect contentBounds = level.getContentBounds(); !contentBounds.isNull())
        level.bounds = contentBounds;
    return level;
}

Level shuffleVariants(Level level)
{
    ++level.seed;
    return level;
}

Result<Level> setProjection(Level level, const GridProjection &projection)
{
    if (projection.cellSize.isEmpty()) {
        return Error{Tr::tr("The cell size must be at least 1 × 1 pixels, got %1 × %2.")
                         .arg(projection.cellSize.width())
                         .arg(projection.cellSize.height())};
    }
    if (!projection.getPixelTransform().isInvertible()) {
        return Error{Tr::tr("The grid projection maps a cell of %1 × %2 pixels to an area of 0.")
                         .arg(projection.cellSize.width())
                         .arg(projection.cellSize.height())};
    }
    level.projection = projection;
    return level;
}

Result<Level> setProjectionKind(const Project &project, const Scene &scene,
                                GridProjection::Kind kind)
{
    using Kind = GridProjection::Kind;
    Level level = scene.getLevel();
    GridProjection projection = scene.getProjection();
    projection.kind = kind;
    // A map with its own tilesets keeps its cell size. Otherwise the cell size is derived from the
    // theme's widest tiles.
    if (level.source.tilesets.isEmpty()) {
        level.projection.reset();
        if (kind == Kind::Square)
            return level;
        const auto getTileset = [&](const QString &name) -> const Tileset & {
            return project.tilesets[findTilesetIndex(project.tilesets, name)];
        };
        const auto getTileWidth = [&](const QString &name) {
            return getTileset(name).tileSize.width();
        };
        const Tileset &widestTileset =
            getTileset(std::ranges::max(scene.getTheme().tilesets, {}, getTileWidth));
        const bool isDiamond = kind == Kind::Isometric || kind == Kind::Staggered;
        const int width = widestTileset.tileSize.width();
        const bool hasIsometricTiles = widestTileset.tiled["grid"]["orientation"] == "isometric"
                                       || widestTileset.tileSize.height() != width;
        projection.cellSize = !isDiamond          ? widestTileset.tileSize
                              : hasIsometricTiles ? QSize(width, std::max(1, width / 2))
                                                  : QSize(2 * width, width);
    }
    if (kind == Kind::Hexagonal && projection.hexSideLength == 0)
        projection.hexSideLength = projection.cellSize.height() / 2;
    return setProjection(level, projection);
}

} // namespace keepsmith::model
