#include "model/edits/MapBounds.h"

#include "model/base/Tr.h"
#include "model/edits/EntityLimits.h"

namespace keepsmith::model {

namespace {

bool exceedsFiniteMap(const Level &level, QRect area)
{
    return isFiniteMap(level) && !area.isEmpty() && !level.bounds.contains(area);
}

QString formatMapSize(const Level &level)
{
    return QStringLiteral("%1 × %2").arg(level.bounds.width()).arg(level.bounds.height());
}

} // namespace

bool isFiniteMap(const Level &level)
{
    return level.source.isForeign && !level.source.tiled["infinite"].toBool();
}

QRect getPaintableArea(const Level &level)
{
    return isFiniteMap(level) ? level.bounds : maxDrawableBounds;
}

CellSet clipToPaintableArea(const Level &level, const CellSet &cells)
{
    if (!isFiniteMap(level) || !exceedsFiniteMap(level, cells.getBounds()))
        return cells;
    return cells.intersect(CellSet(level.bounds & cells.getBounds()));
}

void expandBounds(Level &level, QRect area)
{
    if (!isFiniteMap(level))
        level.bounds |= area;
}

Status checkFitsInMap(const Level &level, QRect area)
{
    if (!exceedsFiniteMap(level, area))
        return {};
    return Error{Tr::tr("Rooms with their walls, and corridors, must fit in the map's %1 cells. "
                        "Resize the map first.")
                     .arg(formatMapSize(level))};
}

std::optional<QString> makeOutsideAreaWarning(const Level &level, QRect area)
{
    if (!exceedsFiniteMap(level, area))
        return std::nullopt;
    return Tr::tr("The edit extends outside the map's %1 cells. No cells are painted there.")
        .arg(formatMapSize(level));
}

std::optional<QString> makeOutsideObjectWarning(const Level &before, const Level &after)
{
    if (!isFiniteMap(after))
        return std::nullopt;
    for (const Object *changedObject : after.objects.findDifferences(before.objects)) {
        const Object *oldObject = before.objects.find(changedObject->id);
        const Object *newObject = after.objects.find(changedObject->id);
        if (newObject && exceedsFiniteMap(after, newObject->getCellBounds())
            && (!oldObject || oldObject->getCellBounds() != newObject->getCellBounds())) {
            return Tr::tr("Object %1 extends outside the map's %2 cells.")
                .arg(QString::number(newObject->id.value), formatMapSize(after));
        }
    }
    return std::nullopt;
}

Error makeOutOfBoundsError(const QRectF &area)
{
    return {Tr::tr("Cell coordinates must be between %1 and %2, got %3.")
                .arg(maxDrawableBounds.left())
                .arg(maxDrawableBounds.right())
                .arg(formatExtent(area))};
}

} // namespace keepsmith::model
