#include "tests/support/RandomEdits.h"

#include "generators/host/GeneratorInvocation.h"
#include "model/edits/clipboard/ClipboardData.h"
#include "model/edits/painting/FloodFill.h"
#include "model/formats/tiled/ThemeFile.h"
#include "tests/support/ProjectBuilder.h"

namespace keepsmith::test {

namespace {

const Error nothingToEditError{"The project has no entity of the type that the edit requires."};

Result<Project> getPastedProject(const Result<PasteResult> &pasteResult)
{
    return pasteResult ? Result<Project>(pasteResult->project) : pasteResult.error();
}

} // namespace

QStringList RandomEdits::getEditNames()
{
    return getEditTable().keys();
}

QString RandomEdits::pickEditName()
{
    // These edits are picked more often, so that levels accumulate content.
    static const QStringList additiveEditNames{"add room", "connect", "paint", "move",
                                               "add object"};
    return drawOneIn(3) ? pickItem(additiveEditNames) : pickItem(getEditNames());
}

Result<Project> RandomEdits::applyEdit(const QString &name, const Project &project,
                                       const Scene &scene)
{
    m_project = &project;
    m_scene = &scene;
    return getEditTable()[name](*this);
}

const RandomEdits::EditTable &RandomEdits::getEditTable()
{
    static const EditTable allEdits = [] {
        EditTable mergedEdits;
        for (const EditTable &categoryEdits : {makeRoomEdits(), makePaintEdits(), makeObjectEdits(),
                                               makeLayerEdits(), makeProjectEdits()})
            mergedEdits.insert(categoryEdits);
        return mergedEdits;
    }();
    return allEdits;
}

Result<Project> RandomEdits::replaceLevel(const Result<Level> &editResult) const
{
    return editResult ? Result<Project>(m_project->replaceLevel(*editResult)) : editResult.error();
}

template <typename T, typename EditFunction>
Result<Project> RandomEdits::editRandomEntity(const EntityStore<T> &store, EditFunction edit)
{
    return store.isEmpty() ? nothingToEditError : replaceLevel(edit(*pickItem(store.getAll())));
}

RandomEdits::EditTable RandomEdits::makeRoomEdits()
{
    EditTable edits;
    edits["add room"] = [](RandomEdits &self) {
        const CellSet floor = self.pickFloor();
        return self.replaceLevel(addRoom(self.getLevel(), floor,
                                         self.drawOneIn(5) ? RoomRole::Passage : RoomRole::Main));
    };
    edits["reshape"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().rooms, [&](const Room &room) {
            CellSet floor = getFloorCells(room);
            const QRect randomArea = self.pickArea(5);
            const QRect areaNearRoom(clampToRect(randomArea.topLeft(), room.getBounds()),
                                     randomArea.size());
            self.drawOneIn(2) ? floor.add(areaNearRoom) : floor.remove(areaNearRoom);
            return reshapeRoom(self.getLevel(), room.id, floor);
        });
    };
    edits["resize"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().rooms, [&](const Room &room) {
            const QRect bounds(room.getBounds().topLeft(), self.pickArea(10).size());
            return reshapeRoom(self.getLevel(), room.id, stretchFloor(room, bounds));
        });
    };
    edits["set role"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().rooms, [&](const Room &room) {
            return setRoomRole(self.getLevel(), room.id, RoomRole(room.isMain()));
        });
    };
    edits["name and unlock"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().rooms, [&](const Room &room) {
            const Level renamedLevel =
                setRoomTags(renameRoom(self.getLevel(), room.id, "Hall"), room.id, {"a", "b"});
            return setRoomLocked(renamedLevel, room.id, false);
        });
    };
    edits["move"] = [](RandomEdits &self) {
        const EntitySelection entities = self.pickEntities();
        const GridTransform transform = self.pickTransform(entities.getBounds(self.getLevel()));
        return self.replaceLevel(moveEntities(
            self.getLevel(), entities,
            findNearestFit(self.getLevel(), self.getLevel(), entities.rooms, transform)));
    };
    edits["remove"] = [](RandomEdits &self) {
        return self.replaceLevel(removeEntities(self.getLevel(), self.pickEntities()));
    };
    edits["connect"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().rooms, [&](const Room &room) {
            const RoomId otherRoomId = self.pickItem(self.getLevel().rooms.getAll())->id;
            return connectRooms(self.getLevel(), room.id, otherRoomId,
                                1 + self.drawIndex(self.drawOneIn(4) ? 9 : 3));
        });
    };
    edits["bend"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().corridors, [&](Corridor corridor) {
            const QPoint cell = self.pickCell();
            corridor.waypoints.insert(findWaypointInsertionIndex(corridor, cell), cell);
            return updateCorridor(self.getLevel(), corridor);
        });
    };
    edits["change door"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().corridors, [&](Corridor corridor) {
            corridor.width = 1 + self.drawIndex(9);
            (self.drawOneIn(2) ? corridor.from : corridor.to).door = {
                DoorState(self.drawIndex(4)), "gold", 1 + self.drawIndex(9)};
            return updateCorridor(self.getLevel(), corridor);
        });
    };
    return edits;
}

RandomEdits::EditTable RandomEdits::makePaintEdits()
{
    EditTable edits;
    edits["paint"] = [](RandomEdits &self) {
        const Theme &theme = self.m_scene->getTheme();
        const QString material = self.pickItem(theme.materials).name;
        const CellSet cells = self.pickCells();
        return self.replaceLevel(
            paintMaterial(self.getLevel(), theme, material, cells, self.pickLayer()));
    };
    edits["fill"] = [](RandomEdits &self) {
        const Theme &theme = self.m_scene->getTheme();
        const MaterialStyle style = self.pickItem(theme.materials);
        const CellSet cells = findFloodFillCells(
            *self.m_scene, getLayerForMaterial(self.getLevel(), style), self.pickCell());
        return self.replaceLevel(paintMaterial(self.getLevel(), theme, style.name, cells));
    };
    edits["erase"] = [](RandomEdits &self) {
        const CellSet cells = self.pickCells();
        return self.replaceLevel(eraseCells(self.getLevel(), self.pickLayer(), cells));
    };
    edits["route and cut a road"] = [](RandomEdits &self) {
        const QPoint from = self.pickCell();
        const Result<Level> routedLevel = routeRoad(*self.m_scene, "road", from, self.pickCell());
        if (!routedLevel)
            return self.replaceLevel(routedLevel);
        const Result<Level> cutLevel =
            setLinkCut(*routedLevel, routedLevel->getLayer(LayerKind::Roads).id, from,
                       self.drawIndex(4), true);
        return self.replaceLevel(cutLevel ? cutLevel : routedLevel);
    };
    edits["paint tiles"] = [](RandomEdits &self) -> Result<Project> {
        const Layer *layer = findBy(self.getLevel().layers, &Layer::kind, LayerKind::Tiles);
        if (!layer)
            return self.replaceLevel(addLayer(self.getLevel(), LayerKind::Tiles, "Decals"));
        return self.replaceLevel(paintTiles(self.getLevel(), layer->id, self.pickCells(),
                                            [&](QPoint) { return self.pickTile(); }));
    };
    edits["pin"] = [](RandomEdits &self) {
        const QPoint cell = self.pickCell();
        const Tile tile = self.drawOneIn(8) ? Tile() : self.pickTile();
        return self.replaceLevel(pinTile(
            *self.m_scene, self.getLevel().getLayer(LayerKind(self.drawIndex(3))).id, cell, tile));
    };
    return edits;
}

RandomEdits::EditTable RandomEdits::makeObjectEdits()
{
    EditTable edits;
    edits["add object"] = [](RandomEdits &self) {
        return self.replaceLevel(addObject(self.getLevel(), self.pickObject()));
    };
    edits["change object"] = [](RandomEdits &self) {
        return self.editRandomEntity(self.getLevel().objects, [&](Object object) {
            object.resize(self.pickArea(3));
            object.properties["weight"] = self.drawIndex(100) / 7.0;
            return updateObject(self.getLevel(), object);
        });
    };
    edits["link portals"] = [](RandomEdits &self) {
        const Level levelWithFirstPortal = unwrapOrAbort(
            addObject(self.getLevel(), makeObject("portal", makeCellRect(self.pickCell()))));
        const Level levelWithBothPortals = unwrapOrAbort(
            addObject(levelWithFirstPortal, makeObject("portal", makeCellRect(self.pickCell()))));
        return linkPortals(self.m_project->replaceLevel(levelWithBothPortals),
                           {levelWithFirstPortal.id, {levelWithFirstPortal.lastId}},
                           {levelWithBothPortals.id, {levelWithBothPortals.lastId}});
    };
    return edits;
}

RandomEdits::EditTable RandomEdits::makeLayerEdits()
{
    EditTable edits;
    edits["add layer"] = [](RandomEdits &self) {
        const auto kind = LayerKind(self.drawIndex(8));
        return self.replaceLevel(addLayer(
            self.getLevel(), kind, "More " + layerKindNames.getName(kind), self.pickLayer()));
    };
    edits["change layer"] = [](RandomEdits &self) {
        Layer layer = self.pickItem(self.getLevel().layers);
        layer.isVisible = !self.drawOneIn(3);
        layer.opacity = self.drawIndex(11) / 10.0;
        return self.replaceLevel(updateLayer(self.getLevel(), layer));
    };
    edits["move layer"] = [](RandomEdits &self) {
        const LayerId layer = self.pickLayer();
        const LayerId group = self.pickItem(self.getLevel().layers).group;
        return self.replaceLevel(moveLayer(self.getLevel(), layer, group, self.drawIndex(8) - 1));
    };
    edits["group layer"] = [](RandomEdits &self) {
        return self.replaceLevel(groupLayer(self.getLevel(), self.pickLayer(), "Group"));
    };
    edits["remove layer"] = [](RandomEdits &self) {
        return self.replaceLevel(removeLayer(self.getLevel(), self.pickLayer()));
    };
    return edits;
}

RandomEdits::EditTable RandomEdits::makeProjectEdits()
{
    EditTable edits;
    edits["paste things"] = [](RandomEdits &self) {
        const EntitySelection entities = self.pickEntities();
        const Project clipboardData = copyEntities(*self.m_project, self.getLevel(), entities);
        const GridTransform transform =
            findNearestFit(self.getLevel(), clipboardData.levels.first(), entities.rooms,
                           self.pickTransform(entities.getBounds(self.getLevel())));
        return getPastedProject(
            pasteClipboardData(*self.m_project, self.getLevel().id, clipboardData, transform));
    };
    edits["paste cells"] = [](RandomEdits &self) {
        const CellSet cells = self.pickCells();
        return getPastedProject(pasteClipboardData(*self.m_project, self.getLevel().id,
                                                   copyCells(*self.m_project, *self.m_scene, cells),
                                                   self.pickTransform(cells.getBounds())));
    };
    edits["save prefab"] = [](RandomEdits &self) {
        return savePrefab(*self.m_project, self.getLevel(), self.pickEntities(), "Prefab");
    };
    edits["place prefab"] = [](RandomEdits &self) -> Result<Project> {
        if (self.m_project->prefabs.isEmpty())
            return nothingToEditError;
        const Level &prefab = self.m_project->prefabs.first();
        return getPastedProject(pasteClipboardData(*self.m_project, self.getLevel().id,
                                                   copyPrefab(*self.m_project, prefab),
                                                   self.pickTransform(getClipboardBounds(prefab))));
    };
    edits["switch theme"] = [](RandomEdits &self) {
        return switchTheme(*self.m_project, self.getLevel().id,
                           self.pickItem(getBuiltInThemeNames()));
    };
    edits["generate"] = [](RandomEdits &self) {
        generators::GeneratorInvocation invocation{
            unwrapOrAbort(generators::GeneratorRegistry::loadInstalled().findGenerator("rooms")),
            {{"count", 1 + self.drawIndex(25)}},
            quint32(self.drawIndex(1000))};
        if (self.drawOneIn(2))
            invocation.selection = expandRect(self.pickArea(20), 8);
        Progress progress;
        return self.replaceLevel(
            rerunGenerator(invocation, *self.m_project, self.getLevel(), progress));
    };
    return edits;
}

// Half of the returned cells are inside or adjacent to a room, if the level has one.
QPoint RandomEdits::pickCell()
{
    const QRect area = getLevel().rooms.isEmpty() || drawOneIn(2)
                           ? QRect(-24, -24, 48, 48)
                           : expandRect(pickItem(getLevel().rooms.getAll())->getBounds(), 1);
    return area.topLeft() + QPoint{drawIndex(area.width()), drawIndex(area.height())};
}

QRect RandomEdits::pickArea(int maxSize)
{
    return {pickCell(), QSize{1 + drawIndex(maxSize), 1 + drawIndex(maxSize)}};
}

CellSet RandomEdits::pickCells()
{
    if (!drawOneIn(3))
        return CellSet(pickArea(drawOneIn(2) ? 2 : 9));
    const QPoint from = pickCell();
    return CellSet(rasterizeLine(from, pickCell()));
}

CellSet RandomEdits::pickFloor()
{
    const QRect bounds = pickArea(9);
    return makePresetFloor(RoomPreset(drawIndex(4)), bounds);
}

Orientation RandomEdits::pickOrientation()
{
    return drawOneIn(2) ? Orientation() : Orientation{drawOneIn(2), drawOneIn(2), drawOneIn(2)};
}

GridTransform RandomEdits::pickTransform(QRect bounds)
{
    const GridTransform centeredTransform = GridTransform::makeCentered(bounds, pickOrientation());
    return centeredTransform.translateBy(QPoint{drawIndex(25) - 12, drawIndex(25) - 12});
}

EntitySelection RandomEdits::pickEntities()
{
    EntitySelection entities;
    const auto pickIds = [this](auto &ids, const auto &store, int maxCount) {
        for (int count = drawIndex(maxCount + 1); count > 0 && !store.isEmpty(); --count)
            ids.insert(pickItem(store.getAll())->id);
    };
    pickIds(entities.rooms, getLevel().rooms, 3);
    pickIds(entities.corridors, getLevel().corridors, 1);
    pickIds(entities.objects, getLevel().objects, 1);
    return entities;
}

Tile RandomEdits::pickTile()
{
    return {drawIndex(m_project->tilesets.size()), drawIndex(100), pickOrientation()};
}

Object RandomEdits::pickObject()
{
    static const QStringList types{"", "spawner", "key", "monster", "start", "exit"};
    Object object{.type = pickItem(types), .shape = Shape(drawIndex(7))};
    const QRectF area =
        QRectF(pickArea(2)).translated(drawOneIn(2) ? QPointF() : QPointF(0.25, 0.1));
    if (object.shape == Shape::Polygon)
        object.setOutline(QPolygonF({area.topLeft(), area.topRight(), area.bottomLeft()}));
    else if (object.shape == Shape::Polyline)
        object.setOutline(QPolygonF({area.topLeft(), area.topRight()}));
    else
        object.resize(area);
    object.tile = object.shape == Shape::Tile ? pickTile() : Tile();
    object.rotation = drawOneIn(3) ? drawIndex(24) * 15 : 0;
    return object;
}

} // namespace keepsmith::test
