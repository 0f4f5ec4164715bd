#include "generators/api/Survey.h"

#include "model/base/Tr.h"
#include "model/edits/regeneration/GeneratedContent.h"
#include "model/level/Composition.h"

namespace keepsmith {

Status checkSurveySize(QRect area)
{
    if (qint64(area.width()) * area.height() <= maxSurveyCells)
        return {};
    return Error{
        Tr::tr("The area of %1x%2 cells exceeds the generator's maximum area of 6000x6000.")
            .arg(area.width())
            .arg(area.height())};
}

Result<Survey> Survey::of(const Level &level, const Theme &theme, QRect area)
{
    if (const Status status = checkSurveySize(area); !status)
        return status.error();
    area = expandRect(area, 1);
    const Palette palette(theme, level.materials);
    Survey survey{.palette = palette,
                  .ground = composeLayer(level, palette, level.getLayer(LayerKind::Floor), area),
                  .roads = Patch<Cell>(area),
                  .plants = Patch<Cell>(area),
                  .isSpared = Patch<quint8>(area),
                  .hasObject = Patch<quint8>(area)};

    std::vector<Patch<Cell>> overlays;
    for (const Layer &layer : level.layers) {
        if (!isMaterialLayer(layer.kind) || isGroundLayer(layer.kind))
            continue;
        const Patch<Cell> &cells = overlays.emplace_back(composeLayer(level, palette, layer, area));
        Patch<Cell> &mergedCells = layer.kind == LayerKind::Roads ? survey.roads : survey.plants;
        forEachCell(area, [&](QPoint cell) {
            if (cells[cell] != Cell())
                mergedCells[cell] = cells[cell];
        });
    }
    survey.footing = computeFooting(area, palette, survey.ground, overlays);

    for (const RoomId id : findProtectedRooms(level)) {
        for (const QRect part : level.rooms[id].getFootprint())
            survey.isSpared.fill(part, 1);
    }
    for (const Object *object : level.objects.findIntersecting(area)) {
        if (object->needsFloor() || object->type == ObjectType::site)
            survey.hasObject.fill(object->getCellBounds(), 1);
    }
    return survey;
}

bool Survey::isFloor(QPoint cell) const
{
    const MaterialStyle *style = palette[ground[cell].material];
    return isWalkable(cell) && style->layer == LayerKind::Floor && !style->isSolid;
}

bool Survey::isHouse(const Room &room) const
{
    const QRect outerBounds = expandRect(room.getBounds(), 2) & footing.getArea();
    const auto isOpenGround = [&](QPoint cell) {
        const MaterialStyle *style = palette[ground[cell].material];
        return style && style->layer == LayerKind::Floor && !style->isWalled;
    };
    return room.isMain() && !outerBounds.isEmpty()
           && (isOpenGround(outerBounds.topLeft()) || isOpenGround(outerBounds.bottomRight()));
}

bool canBlock(const Patch<Footing> &footing, QPoint cell)
{
    // Count the groups of open sides. Two sides are in one group if an open corner connects them.
    const auto isOpen = [&](QPoint offset) { return footing[cell + offset] == Footing::Walkable; };
    int groupCount = 0;
    for (int side = 0; side < 4; ++side) {
        groupCount += isOpen(sideOffsets[side])
                      && !(isOpen(cornerOffsets[side]) && isOpen(sideOffsets[(side + 1) % 4]));
    }
    return groupCount <= 1;
}

} // namespace keepsmith
