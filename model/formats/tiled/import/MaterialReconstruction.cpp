#include "model/formats/tiled/import/MaterialReconstruction.h"

#include "model/autotiling/Autotiler.h"
#include "model/autotiling/TileMaterialIndex.h"
#include "model/base/Tr.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/grid/CellSet.h"
#include "model/level/Composition.h"
#include "model/level/Zones.h"

namespace keepsmith::model {

namespace {

// Moves the cells of `grid` that `room` covers from `levelPaint` to the room's paint. If
// `skipsConnectedCells` is true, cells that are connected to a cell outside the room stay, such as
// a road that leaves the room.
template <typename T>
void movePaintToRoom(Room &room, LayerId layer, Paint &levelPaint, Grid<T> Paint::*grid,
                     bool skipsConnectedCells)
{
    Grid<T> &source = levelPaint.*grid;
    CellSet roomCells;
    QList<QPoint> pendingCells;
    source.forEachIn(expandRect(room.getBounds(), 2), [&](QPoint cell, const T &) {
        if (room.contains(cell))
            roomCells.add(makeCellRect(cell));
        else if (skipsConnectedCells)
            pendingCells.append(cell);
    });
    while (!pendingCells.isEmpty()) {
        const QPoint cell = pendingCells.takeLast();
        for (const QPoint offset : sideOffsets) {
            if (roomCells.contains(cell + offset)) {
                roomCells.remove(makeCellRect(cell + offset));
                pendingCells.append(cell + offset);
            }
        }
    }
    roomCells.forEach([&](QPoint cell) {
        (room.paint[layer].*grid).set(cell - room.position, source.at(cell));
        source.set(cell, {});
    });
}

class MaterialReconstructor {
public:
    MaterialReconstructor(const Project &project, Level level,
                          const QMap<LayerId, Grid<Tile>> &tiles, const Grid<Tile> &collisionTiles,
                          Progress &progress)
        : m_project(project)
        , m_level(std::move(level))
        , m_tiles(tiles)
        , m_collisionTiles(collisionTiles)
        , m_progress(progress)
        , m_autotiler(project.getTheme(m_level), m_level.materials, project.tilesets)
        , m_palette(m_autotiler.getPalette())
        , m_materialIndex(m_palette, project.tilesets)
    {
        m_level.materials = m_palette.getMaterialNames();
        CellSet chunks;
        const auto addChunks = [&](const QList<QRect> &areas) {
            for (const QRect area : areas)
                chunks.add(getChunkRange(area));
        };
        for (const Grid<Tile> &grid : tiles)
            addChunks(grid.getChunkRects());
        for (const Room *room : m_level.rooms.getAll())
            addChunks({expandRect(room->getBounds(), 1)});
        chunks.forEach(
            [&](QPoint key) { m_chunkAreas.append(getChunkRect(key) & maxDrawableBounds); });
    }

    Result<ReconstructedLevel> reconstruct()
    {
        m_progress.beginStage(Tr::tr("Reading the tiles' materials"), m_chunkAreas.size() * 3);
        const QList<Layer> layers = m_level.layers;
        // Paint walls on empty cells last, because most of them are derived from the floor.
        for (const bool isWallPass : {false, true})
            forEachArea([&](QRect area) { paintGround(area, isWallPass); });
        forEachArea([&](QRect area) {
            for (const Layer &layer : layers) {
                if (isMaterialLayer(layer.kind) && !isGroundLayer(layer.kind))
                    paintOverlay(layer, area);
            }
        });

        const Scene scene(m_project, m_level, &m_progress);
        if (m_progress.isCancelled())
            return Progress::cancellation();
        for (const Layer &layer : layers) {
            if (isMaterialLayer(layer.kind))
                addUnmatchedTileLayer(layer, pinDifferences(scene, layer));
        }
        Grid<Tile> unmatchedTiles = m_collisionTiles;
        scene.getFooting().forEach([&](QPoint cell, Footing footing) {
            if (footing == Footing::Solid)
                unmatchedTiles.set(cell, {});
        });
        addUnmatchedTileLayer({.name = "Collision", .isVisible = false}, unmatchedTiles);
        assignPaintToRooms();
        return ReconstructedLevel{m_level, m_addedLayerNames};
    }

private:
    template <typename Visit>
    void forEachArea(Visit visit)
    {
        for (const QRect area : std::as_const(m_chunkAreas)) {
            if (!m_progress.isCancelled() && !area.isEmpty())
                visit(area);
            m_progress.advance();
        }
    }

    Patch<Tile> readLayerTiles(LayerKind kind, QRect area) const
    {
        return m_tiles.value(m_level.getLayer(kind).id).read(area);
    }

    void paintGround(QRect area, bool isWallPass)
    {
        Layer &floor = *m_level.findLayer(m_level.getLayer(LayerKind::Floor).id);
        const Patch<Cell> composedCells = composeLayer(m_level, m_palette, floor, area);
        const Patch<Zone> zones = computeZones(m_level, area);
        const Patch<Tile> floorTiles = readLayerTiles(LayerKind::Floor, area);
        const Patch<Tile> wallTiles = readLayerTiles(LayerKind::Walls, area);
        const Patch<Tile> doorTiles = readLayerTiles(LayerKind::Doors, area);
        const Patch<Tile> roadTiles = readLayerTiles(LayerKind::Roads, area);
        const Patch<Tile> collisionTiles = m_collisionTiles.read(area);
        forEachCell(area, [&](QPoint cell) {
            const Material currentMaterial = composedCells[cell].material;
            Material targetMaterial =
                m_materialIndex.findMaterial(LayerKind::Doors, doorTiles[cell], currentMaterial);
            if (targetMaterial == Material::None)
                targetMaterial = m_materialIndex.findMaterial(LayerKind::Walls, wallTiles[cell],
                                                              currentMaterial);
            // A bridge makes water walkable, so the collision layer does not identify the material
            // under a road.
            if (targetMaterial == Material::None)
                targetMaterial = m_materialIndex.findMaterial(
                    LayerKind::Floor, floorTiles[cell], currentMaterial,
                    collisionTiles[cell] || roadTiles[cell]);
            const bool isWall =
                targetMaterial == Material::Wall && currentMaterial == Material::None;
            if (targetMaterial == currentMaterial || isWall != isWallPass
                || (targetMaterial == Material::None && currentMaterial == Material::Wall))
                return;
            // Outside rooms and corridors, store the material as terrain, so that they can be moved
            // over it.
            const bool isTerrain = zones[cell] == Zone::Empty && targetMaterial != Material::None;
            (isTerrain ? floor.terrain : floor.paint.cells)
                .set(cell, {targetMaterial == Material::None ? Material::Erased : targetMaterial});
        });
    }

    void paintOverlay(const Layer &sourceLayer, QRect area)
    {
        Layer &layer = *m_level.findLayer(sourceLayer.id);
        const Patch<Tile> tiles = m_tiles.value(layer.id).read(expandRect(area, 1));
        const Patch<Zone> zones = computeZones(m_level, area);
        const auto findMaterialAt = [&](QPoint cell) {
            return m_materialIndex.findMaterial(layer.kind, tiles[cell]);
        };
        forEachCell(area, [&](QPoint cell) {
            Cell value{findMaterialAt(cell)};
            if (value.material == Material::None)
                return;
            for (int side = 0; side < 4; ++side) {
                const QPoint neighbor = cell + sideOffsets[side];
                if (m_materialIndex.isOpenTowards(tiles[cell], value.material, side)
                    || !m_materialIndex.canJoin(value.material, findMaterialAt(neighbor))
                    || m_materialIndex.isOpenTowards(tiles[neighbor], findMaterialAt(neighbor),
                                                     side ^ 2))
                    continue;
                value.cutSides |= 1 << side;
            }
            const bool isTerrain = layer.kind == LayerKind::Plants && zones[cell] == Zone::Empty;
            (isTerrain ? layer.terrain : layer.paint.cells).set(cell, value);
        });
    }

    // Pins the map's tile wherever `scene` has a different one. Returns the tiles of the cells that
    // have no autotile pattern and therefore cannot be pinned.
    Grid<Tile> pinDifferences(const Scene &scene, const Layer &layer)
    {
        const Grid<Tile> targetTiles = m_tiles.value(layer.id);
        const Grid<Tile> currentTiles = scene.getTiles(layer.id);
        Grid<Pin> &pins = m_level.findLayer(layer.id)->paint.pins;
        Grid<Tile> unmatchedTiles;
        for (const QRect area : targetTiles.findDifferences(currentTiles)) {
            const Patch<Cell> cells =
                composeLayer(scene.getLevel(), m_palette, *scene.getLevel().findLayer(layer.id),
                             expandRect(area, 1));
            forEachCell(area, [&](QPoint cell) {
                if (targetTiles.at(cell) == currentTiles.at(cell))
                    return;
                if (const Pattern pattern = m_autotiler.getPattern(layer.kind, cells, cell);
                    pattern != Pattern())
                    pins.set(cell, {targetTiles.at(cell), pattern});
                else
                    unmatchedTiles.set(cell, targetTiles.at(cell));
            });
        }
        return unmatchedTiles;
    }

    void addUnmatchedTileLayer(const Layer &sourceLayer, const Grid<Tile> &tiles)
    {
        const QString name = sourceLayer.name + " (other tiles)";
        const Result<Level> newLevel = addLayer(m_level, LayerKind::Tiles, name, sourceLayer.id);
        if (tiles.isEmpty() || !newLevel)
            return;
        m_level = *newLevel;
        Layer &layer = *m_level.findLayer({m_level.lastId});
        layer.paint.tiles = tiles;
        layer.isVisible = sourceLayer.isVisible;
        layer.opacity = sourceLayer.opacity;
        layer.renderSettings = sourceLayer.renderSettings;
        m_addedLayerNames.append(name);
    }

    void assignPaintToRooms()
    {
        const EntityStore<Room> rooms = m_level.rooms;
        for (const Room *originalRoom : rooms.getAll()) {
            Room room = *originalRoom;
            for (Layer &layer : m_level.layers) {
                movePaintToRoom(room, layer.id, layer.paint, &Paint::cells,
                                layer.kind == LayerKind::Roads);
                movePaintToRoom(room, layer.id, layer.paint, &Paint::tiles, true);
                movePaintToRoom(room, layer.id, layer.paint, &Paint::pins, false);
            }
            if (!room.paint.isEmpty())
                m_level.rooms.insertOrReplace(std::move(room));
        }
    }

    const Project &m_project;
    Level m_level;
    const QMap<LayerId, Grid<Tile>> &m_tiles;
    const Grid<Tile> &m_collisionTiles;
    Progress &m_progress;
    Autotiler m_autotiler;
    const Palette &m_palette;
    TileMaterialIndex m_materialIndex;
    QList<QRect> m_chunkAreas; // The chunks that contain tiles or rooms.
    QStringList m_addedLayerNames;
};

} // namespace

Result<ReconstructedLevel> reconstructMaterials(const Project &project, Level level,
                                                const QMap<LayerId, Grid<Tile>> &tiles,
                                                const Grid<Tile> &collisionTiles,
                                                Progress &progress)
{
    return MaterialReconstructor(project, std::move(level), tiles, collisionTiles, progress)
        .reconstruct();
}

} // namespace keepsmith::model
