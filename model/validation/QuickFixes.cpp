#include "model/validation/QuickFixes.h"

#include "model/base/Tr.h"
#include "model/edits/TransformEdits.h"
#include "model/edits/objects/ObjectEdits.h"
#include "model/edits/painting/PaintEdits.h"
#include "model/edits/rooms/CorridorEdits.h"

namespace keepsmith::model {

namespace {

template <typename Edit>
Problem::Fix makeLevelFix(LevelId id, const QString &name, const Edit &edit)
{
    return {name, [id, edit](const Project &project) -> Result<Project> {
                const Result<Level> level = edit(*project.findLevel(id), project);
                if (!level)
                    return level.error();
                return project.replaceLevel(*level);
            }};
}

} // namespace

Problem::Fix makeMoveObjectFix(const QString &name, ObjectReference object, QPoint to)
{
    return makeLevelFix(object.level, name, [=](const Level &level, const Project &) {
        const QPoint from = getCenterCell(level.objects[object.object].getCellBounds());
        return moveEntities(level, {.objects = {object.object}},
                            GridTransform::makeTranslation(to - from));
    });
}

Problem::Fix makeRemoveObjectFix(const QString &name, ObjectReference object)
{
    return makeLevelFix(object.level, name, [=](const Level &level, const Project &) {
        return removeEntities(level, {.objects = {object.object}});
    });
}

Problem::Fix makeAddKeyFix(LevelId levelId, const QString &key, QPoint cell)
{
    return makeLevelFix(levelId, Tr::tr("Add the key"),
                        [=](const Level &oldLevel, const Project &) {
                            return addObject(oldLevel, {.type = ObjectType::key,
                                                        .area = makeCellRect(cell),
                                                        .properties = {{"key", key}}});
                        });
}

Problem::Fix makeConnectRoomsFix(LevelId levelId, RoomId from, RoomId to)
{
    return makeLevelFix(
        levelId, Tr::tr("Connect the room"),
        [=](const Level &oldLevel, const Project &) { return connectRooms(oldLevel, from, to); });
}

Problem::Fix makeEraseFix(LevelId levelId, LayerId layer, const CellSet &cells)
{
    return makeLevelFix(
        levelId, Tr::tr("Erase it there"),
        [=](const Level &oldLevel, const Project &) { return eraseCells(oldLevel, layer, cells); });
}

Problem::Fix makeTunnelFix(LevelId levelId, QPoint from, QPoint to)
{
    return makeLevelFix(
        levelId, Tr::tr("Dig a way there"), [=](const Level &oldLevel, const Project &project) {
            const QPoint cornerCell(to.x(), from.y());
            CellSet pathCells(QRect::span(from, cornerCell));
            pathCells.add(QRect::span(cornerCell, to));

            // Only cells that are not walkable change, so that walkable ground keeps its material.
            const Scene scene(project, oldLevel);
            Level clearedLevel = oldLevel;
            CellSet floorCells;
            pathCells.forEach([&](QPoint cell) {
                for (const Layer &layer : oldLevel.layers) {
                    if (!isMaterialLayer(layer.kind)
                        || scene.getFooting().at(cell) == Footing::Walkable)
                        continue;
                    const MaterialStyle *style =
                        scene.getPalette()[scene.getCell(layer, cell).material];
                    if (isGroundLayer(layer.kind) && (!style || style->isSolid))
                        floorCells.add(makeCellRect(cell));
                    else if (style && style->isSolid)
                        clearedLevel =
                            eraseCells(clearedLevel, layer.id, CellSet(makeCellRect(cell)));
                }
            });
            return paintMaterial(clearedLevel, scene.getTheme(),
                                 oldLevel.materials.getName(Material::Floor), floorCells);
        });
}

} // namespace keepsmith::model
