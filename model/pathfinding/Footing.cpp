#include "model/pathfinding/Footing.h"

#include "model/level/Composition.h"
#include "model/level/LevelDiff.h"

namespace keepsmith::model {

template class Grid<Footing>;

Patch<Footing> computeFooting(QRect area, const Palette &palette, const Patch<Cell> &ground,
                              std::span<const Patch<Cell>> overlays)
{
    Patch<Footing> footing(area);
    std::array<Footing, maxMaterials> footingByMaterial{};
    for (int materialIndex = 0; materialIndex < palette.getMaterialNames().size();
         ++materialIndex) {
        if (const MaterialStyle *style = palette[Material(materialIndex)])
            footingByMaterial[materialIndex] = style->isSolid ? Footing::Solid : Footing::Walkable;
    }
    for (QPoint rowStart = area.topLeft(); rowStart.y() <= area.bottom(); ++rowStart.ry()) {
        const Cell *const row = &ground[rowStart];
        std::transform(row, row + area.width(), &footing[rowStart],
                       [&](Cell cell) { return footingByMaterial[int(cell.material)]; });
    }
    forEachCell(overlays.empty() ? QRect() : area, [&](QPoint cell) {
        bool isBlocked = false;
        bool isBridged = false;
        for (const Patch<Cell> &overlay : overlays) {
            if (const MaterialStyle *style = palette[overlay[cell].material]) {
                isBlocked |= style->isSolid;
                isBridged |= style->isBridge;
            }
        }
        if (isBlocked)
            footing[cell] = Footing::Solid;
        else if (isBridged && palette.isBridgeable(ground[cell].material))
            footing[cell] = Footing::Walkable;
    });
    return footing;
}

Grid<Footing> computeLevelFooting(const Level &level, const Palette &palette)
{
    Grid<Footing> footing;
    for (const QRect area : mergeAreasByChunk(findChangedAreas(Level(), level))) {
        const auto overlays = composeOverlays(level, palette, area);
        const Patch<Cell> ground =
            composeLayer(level, palette, level.getLayer(LayerKind::Floor), area);
        footing.write(computeFooting(area, palette, ground, overlays));
    }
    return footing;
}

namespace {

std::optional<QPoint> findWalkableCellInRect(const Grid<Footing> &footing, QRect area)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (footing.at({x, y}) == Footing::Walkable)
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<QPoint> findWalkableCell(const Grid<Footing> &footing, const Object &object)
{
    return findWalkableCellInRect(footing, object.getCellBounds());
}

std::optional<QPoint> findWalkableCell(const Grid<Footing> &footing, const Room &room)
{
    for (const QRect rect : room.getFloorRects()) {
        if (const std::optional<QPoint> cell = findWalkableCellInRect(footing, rect))
            return cell;
    }
    return std::nullopt;
}

} // namespace keepsmith::model
