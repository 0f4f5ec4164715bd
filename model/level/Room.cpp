#include "model/level/Room.h"

#include "model/base/Hash.h"

namespace keepsmith::model {

namespace {

bool isInAnyRect(const Room::RectList &areas, QPoint cell)
{
    return std::ranges::any_of(areas, [&](QRect area) { return area.contains(cell); });
}

} // namespace

Room Room::fromFloorRect(QRect floorRect)
{
    return {.position = floorRect.topLeft(),
            .shape = {QRect({}, floorRect.size())},
            .seed = hashCell(floorRect.topLeft(), 1)};
}

QRect Room::getBounds() const
{
    return getBoundingRect(shape).translated(position);
}

bool Room::hasFloorAt(QPoint cell) const
{
    return isInAnyRect(getFloorRects(), cell);
}

bool Room::contains(QPoint cell) const
{
    return isInAnyRect(getFootprint(), cell);
}

bool Room::contains(QRect area) const
{
    const RectList footprint = getFootprint();
    bool isCovered = expandRect(getBounds(), 1).contains(area);
    if (isCovered)
        forEachCell(area,
                    [&](QPoint cell) { isCovered = isCovered && isInAnyRect(footprint, cell); });
    return isCovered;
}

Room Room::applyTransform(GridTransform transform) const
{
    Room room = *this;
    room.position = transform.map(position);
    if (transform.orientation == Orientation())
        return room;
    const GridTransform localTransform{transform.orientation, {}};
    for (QRect &rect : room.shape)
        rect = localTransform.map(rect);
    for (Paint &layerPaint : room.paint)
        layerPaint.add(std::exchange(layerPaint, {}), localTransform);
    return room;
}

Room::RectList Room::expandFloorRects(int margin) const
{
    RectList areas;
    for (const QRect rect : shape)
        areas.append(expandRect(rect.translated(position), margin));
    return areas;
}

} // namespace keepsmith::model
