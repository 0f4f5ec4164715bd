#include "tests/support/ProjectBuilder.h"

#include "model/edits/ProjectEdits.h"

namespace keepsmith::test {

RoomId ProjectBuilder::addRoom(QRect floorBounds, RoomRole role)
{
    applyEdit(model::addRoom(getLevel(), CellSet(floorBounds), role));
    return {getLevel().lastId};
}

CorridorId ProjectBuilder::connectRooms(RoomId from, RoomId to, int width)
{
    applyEdit(model::connectRooms(getLevel(), from, to, width));
    return {getLevel().lastId};
}

void ProjectBuilder::setDoor(CorridorId id, const Door &door)
{
    Corridor corridor = getLevel().corridors[id];
    corridor.to.door = door;
    applyEdit(updateCorridor(getLevel(), corridor));
}

void ProjectBuilder::moveRoom(RoomId room, QPoint offset)
{
    applyEdit(moveEntities(getLevel(), {{room}}, GridTransform::makeTranslation(offset)));
}

void ProjectBuilder::rotateRoom(RoomId room, Orientation orientation)
{
    applyEdit(
        moveEntities(getLevel(), {{room}},
                     GridTransform::makeCentered(getLevel().rooms[room].getBounds(), orientation)));
}

void ProjectBuilder::paintCells(const QString &material, QRect cells)
{
    applyEdit(paintMaterial(getLevel(), project.getTheme(getLevel()), material, CellSet(cells)));
}

void ProjectBuilder::eraseRect(LayerKind kind, QRect cells)
{
    applyEdit(eraseCells(getLevel(), getLayerId(kind), CellSet(cells)));
}

ObjectId ProjectBuilder::addObject(const Object &object)
{
    applyEdit(model::addObject(getLevel(), object));
    return {getLevel().lastId};
}

ObjectId ProjectBuilder::addObject(const QString &type, QPoint cell, const Properties &properties)
{
    return addObject({.type = type, .area = makeCellRect(cell), .properties = properties});
}

LayerId ProjectBuilder::addLayer(LayerKind kind, const QString &name)
{
    applyEdit(model::addLayer(getLevel(), kind, name));
    return {getLevel().lastId};
}

LevelId ProjectBuilder::addLevel(const QString &name)
{
    applyEdit(model::addLevel(project, name, {16, 12}));
    return currentLevel = project.levels.last().id;
}

} // namespace keepsmith::test
