#include "model/edits/MapBounds.h"
#include "model/edits/ProjectEdits.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/internal/ManualPaint.h"
#include "model/edits/internal/RoomUpdates.h"
#include "model/edits/layers/LayerEdits.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/edits/rooms/RoomOwnership.h"
#include "model/grid/GridTopology.h"
#include "model/pathfinding/CorridorRouting.h"
#include "model/properties/ObjectReferences.h"

namespace keepsmith::model {

namespace {

// Inserts clipboard data into a level, and remaps its ids, materials and tileset indices.
class ClipboardPaster {
public:
    ClipboardPaster(Project project, LevelId levelId, const Project &clipboardData,
                    GridTransform transform)
        : m_project(std::move(project))
        , m_level(*m_project.findLevel(levelId))
        , m_clipboardData(clipboardData)
        , m_sourceLevel(clipboardData.levels.first())
        , m_transform(transform)
    {
    }

    Result<PasteResult> paste()
    {
        const QRect bounds = m_sourceLevel.getContentBounds();
        if (!bounds.isEmpty() && !maxDrawableBounds.contains(m_transform.map(bounds)))
            return makeOutOfBoundsError(m_transform.map(bounds));
        pasteRooms();
        pasteLevelPaint();
        pasteObjects();
        if (m_error)
            return *m_error;
        return PasteResult{m_project.replaceLevel(m_level), m_pastedEntities};
    }

private:
    void pasteRooms()
    {
        for (const Room *sourceEntity : m_sourceLevel.rooms.getAll()) {
            Room room = sourceEntity->applyTransform(m_transform);
            room.id = m_level.allocateId<Room>();
            m_newIds[sourceEntity->id.value] = room.id.value;
            room.isLocked = true;
            for (const auto &[layer, paint] : std::exchange(room.paint, {}).toStdMap())
                room.paint[findOrAddLayer(layer)].add(remapToTarget(paint), {});
            m_pastedEntities.rooms.insert(room.id);
            m_level.rooms.insertOrReplace(std::move(room));
        }
        std::set<CorridorId> blockedCorridors;
        for (const Corridor *sourceEntity : m_sourceLevel.corridors.getAll()) {
            Corridor corridor = sourceEntity->applyTransform(m_transform);
            corridor.id = m_level.allocateId<Corridor>();
            m_newIds[sourceEntity->id.value] = corridor.id.value;
            corridor.from.room = {m_newIds[corridor.from.room.value]};
            corridor.to.room = {m_newIds[corridor.to.room.value]};
            checkResult(storeCorridor(m_level, corridor));
            if (m_error)
                return;
            if (!hasClearRoute(m_level, corridor))
                blockedCorridors.insert(corridor.id);
        }
        checkResult(applyRoomConstraints(m_level, m_pastedEntities.rooms, blockedCorridors));
    }

    void pasteLevelPaint()
    {
        for (const Layer &layer : m_sourceLevel.layers) {
            if (layer.paint.isEmpty())
                continue;
            Paint paint;
            paint.add(remapToTarget(layer.paint), m_transform);
            if (m_level.projection && m_level.projection->isStaggered())
                paint.tiles = preserveStaggeredShape(layer.paint.tiles, paint.tiles);
            const LayerId targetLayer = findOrAddEditableLayer(layer.id);
            setMaterialCells(m_level, targetLayer,
                             clipToPaintableArea(m_level, CellSet::fromGrid(paint.cells)),
                             [&](QPoint cell) { return paint.cells.at(cell); });
            const auto pasteGrid = [&](auto grid) {
                const CellSet cells = clipToPaintableArea(m_level, CellSet::fromGrid(paint.*grid));
                setManualPaint(m_level, targetLayer, grid, cells, findOwnerRoom(m_level, cells),
                               [&](QPoint cell) { return (paint.*grid).at(cell); });
            };
            pasteGrid(&Paint::pins);
            pasteGrid(&Paint::tiles);
            if (!paint.getBounds().isEmpty())
                expandBounds(m_level,
                             expandRect(paint.getBounds(), isGroundLayer(layer.kind) ? 1 : 0));
        }
    }

    // Returns `transformedTiles` with the shape of `originalTiles`. A plain translation by an odd
    // number of staggered rows would distort the shape.
    Grid<Tile> preserveStaggeredShape(const Grid<Tile> &originalTiles,
                                      const Grid<Tile> &transformedTiles) const
    {
        const GridTopology sourceTopology(m_sourceLevel.projection);
        const GridTopology targetTopology(m_level.projection);
        const QPoint centerCell = getCenterCell(getClipboardBounds(m_sourceLevel));
        Grid<Tile> tiles;
        originalTiles.forEach([&](QPoint cell, Tile) {
            const QPoint targetCell =
                targetTopology.mapCellFrom(sourceTopology, cell, centerCell,
                                           m_transform.map(centerCell), m_transform.orientation);
            if (maxDrawableBounds.contains(targetCell))
                tiles.set(targetCell, transformedTiles.at(m_transform.map(cell)));
        });
        return tiles;
    }

    void pasteObjects()
    {
        for (const Object *sourceObject : m_sourceLevel.objects.getAll()) {
            Object object = sourceObject->applyTransform(m_transform);
            object.layer = sourceObject->room ? findOrAddLayer(object.layer)
                                              : findOrAddEditableLayer(object.layer);
            object.tile = remapToTarget(object.tile);
            Result<Level> result = addObject(m_level, object);
            if (!checkResult(result))
                return;
            m_level = *std::move(result);
            m_newIds[sourceObject->id.value] = m_level.lastId;
            if (!sourceObject->room)
                m_pastedEntities.objects.insert({m_level.lastId});
        }
        for (const Object *sourceObject : m_sourceLevel.objects.getAll())
            remapReferences(m_level.objects[{m_newIds[sourceObject->id.value]}]);
    }

    // Points the references of the pasted `object` at the copies of their targets. A portal whose
    // counterpart was not copied is unlinked. A property whose target was not copied keeps it in
    // the source level, and is cleared in any other, where that id has another meaning.
    void remapReferences(Object object)
    {
        const bool isSourceLevel =
            m_level.id == m_sourceLevel.id && m_level.source.file == m_sourceLevel.source.file;
        bool hasChanged = remapObjectReferences(
            object.properties, [&](int id) { return m_newIds.value(id, isSourceLevel ? id : 0); });
        if (object.linkedPortal != ObjectReference()) {
            const bool isPair = object.linkedPortal.level == m_sourceLevel.id
                                && m_sourceLevel.objects.find(object.linkedPortal.object);
            object.linkedPortal =
                isPair ? ObjectReference{m_level.id, {m_newIds[object.linkedPortal.object.value]}}
                       : ObjectReference();
            hasChanged = true;
        }
        if (hasChanged)
            m_level.objects.insertOrReplace(std::move(object));
    }

    // Calls findOrAddLayer(), and records an error if the layer is locked or hidden. A room's
    // contents are exempt from this check, as they are when the room moves.
    LayerId findOrAddEditableLayer(LayerId id)
    {
        const LayerId targetLayer = findOrAddLayer(id);
        checkResult(checkEditable(m_level, *m_level.findLayer(targetLayer)));
        return targetLayer;
    }

    // Returns the target layer that corresponds to the source layer `id`.
    LayerId findOrAddLayer(LayerId id)
    {
        const Layer &sourceLayer = *m_sourceLevel.findLayer(id);
        for (const Layer &layer : std::as_const(m_level.layers)) {
            if (layer.kind == sourceLayer.kind && layer.name == sourceLayer.name)
                return layer.id;
        }
        if (sourceLayer.kind <= LayerKind::Objects
            && m_sourceLevel.getLayer(sourceLayer.kind).id == id)
            return m_level.getLayer(sourceLayer.kind).id;
        Result<Level> result = addLayer(m_level, sourceLayer.kind, sourceLayer.name);
        if (!checkResult(result))
            return m_level.layers.first().id;
        m_level = *std::move(result);
        return {m_level.lastId};
    }

    Paint remapToTarget(const Paint &paint)
    {
        Paint result;
        paint.cells.forEach([&](QPoint cell, Cell value) {
            result.cells.set(cell, {remapToTarget(value.material), value.cutSides});
        });
        paint.pins.forEach([&](QPoint cell, const Pin &pin) {
            result.pins.set(cell, {remapToTarget(pin.tile),
                                   {remapToTarget(pin.pattern.material), pin.pattern.labels}});
        });
        paint.tiles.forEach(
            [&](QPoint cell, Tile tile) { result.tiles.set(cell, remapToTarget(tile)); });
        return result;
    }

    Material remapToTarget(Material material)
    {
        const std::optional<Material> targetMaterial =
            m_level.materials.add(m_sourceLevel.materials.getName(material));
        if (!targetMaterial)
            m_error = MaterialNames::makeLimitError();
        return targetMaterial.value_or(Material::None);
    }

    Tile remapToTarget(Tile tile)
    {
        if (!tile)
            return tile;
        const auto [it, isNew] = m_newTilesetIndices.try_emplace(tile.getTilesetIndex());
        if (isNew) {
            const Result<int> tilesetIndex =
                findOrAddTileset(m_project, m_clipboardData.tilesets[tile.getTilesetIndex()]);
            it->second = checkResult(tilesetIndex) ? *tilesetIndex : 0;
        }
        return Tile(it->second, tile.getId()).copyWithFlags(tile.getFlags());
    }

    // Returns whether `result` has a value. Records the first error, which paste() returns.
    template <typename T>
    bool checkResult(const Result<T> &result)
    {
        if (!result && !m_error)
            m_error = result.error();
        return bool(result);
    }

    Project m_project;
    Level m_level;
    const Project &m_clipboardData;
    const Level &m_sourceLevel;
    GridTransform m_transform;
    QHash<int, int> m_newIds; // By source id. Rooms, corridors and objects share one sequence.
    std::map<int, int> m_newTilesetIndices;
    EntitySelection m_pastedEntities;
    std::optional<Error> m_error;
};

} // namespace

Result<PasteResult> pasteClipboardData(Project project, LevelId levelId,
                                       const Project &clipboardData, GridTransform transform)
{
    return ClipboardPaster(std::move(project), levelId, clipboardData, transform).paste();
}

} // namespace keepsmith::model
